"""The tight box of `rotate`: the smallest that holds all the figures of a turned picture."""

from fishy._plane import Affine, Box, apply, box_around, clamp, corners, then
from fishy.image._geometry.outlines import bounds_of
from fishy.image._model.group import Transformed
from fishy.image._model.hull import parts_of, reach_of
from fishy.image._model.image import Image


def tight_box(image: Image, matrix: Affine) -> tuple[Box, int]:
    """Return the box round the figures, within whatever crops them, and how many they are."""
    if image._shape:
        return bounds_of(image._shape, matrix), 1
    if type(image) is Transformed and (shape := image._own_layers[0][0]._shape):
        return bounds_of(shape, then(image._change, matrix)), 1
    boxes, figures = [], 0
    pending: list[tuple[Image, Affine, Box | None]] = [(image, matrix, None)]
    while pending:
        image, matrix, limit = pending.pop()
        if image._shape:
            box = bounds_of(image._shape, matrix)
        elif reach := reach_of(image):
            figures += reach.figures
            matrix = then(reach.matrix, matrix)
            pending += [(part, then(its, matrix), limit) for part, its in reach.contents()[2]]
            boxes += [clamp(box, limit) if limit else box for box in reach.boxes(matrix)]
            continue
        elif _is_filled(image):
            box = box_around(apply(matrix, corners(image._w, image._h)))
        else:
            if image._crops:
                box = box_around(apply(matrix, corners(image._w, image._h)))
                limit = clamp(box, limit) if limit else box
            pending += [(part, its, limit) for part, its in parts_of(image, matrix)]
            continue
        boxes.append(clamp(box, limit) if limit else box)
        figures += 1
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms)), figures


def _is_filled(image: Image) -> bool:
    """Does a picture count as its whole box, as a scene on a plain background does?"""
    if not image._depth():
        return True
    if not image._crops:
        return False
    lowest, x, y = image._layers()[0]
    is_box = lowest._shape is not None and lowest._shape[0] in ("rectangle", "bitmap")
    return is_box and (x, y, lowest._w, lowest._h) == (0, 0, image._w, image._h)
