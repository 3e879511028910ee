"""Finding out whether shapes touch along a side.

Two smooth edges that share a pixel each cover part of it, and together still let some background
through. Such shapes need a patch, which is dear, so it is worth looking first.
"""

from math import hypot

from fishy.image import Image
from fishy.image.internal import Mark, Shape, apply, corners, marks_of

# Sides are sorted by their direction and their distance from the origin. The odd steps keep round
# numbers from lying just where rounding noise would decide.
_DIRECTIONS, _DISTANCES = 97.3137, 2.71828


def is_flat_sided(shape: Shape) -> bool:
    """Has a shape straight sides that another could lie against, with more than a line behind?"""
    return shape[0] in ("rectangle", "polygon", "rounded", "bitmap") and not shape[2]


def layers_touch(image: Image) -> bool:
    """Do two layers of a picture touch along a side?"""
    if image._has_seams is None and image._depth():
        image._has_seams = _may_touch(image) and _do_touch(image)
    return bool(image._has_seams)


def _may_touch(image: Image) -> bool:
    flat, slants = 0, set()  # rectangles can touch only if their sides slant alike
    for part, _, _ in image._layers():
        change, shape = part._change, part._shape
        if change:
            shape = part._own_layers[0][0]._shape
        if shape is None or is_flat_sided(shape):
            flat += 1
            if shape and shape[0] != "polygon":
                xx, xy = change[:2] if change else (1, 0)
                slants.add(round(abs(xx * xy) / (xx * xx + xy * xy or 1) * 1000))
    return flat > 1 and flat > len(slants)


def _do_touch(image: Image) -> bool:
    marks = marks_of(image, (1, 0, 0, 0, 1, 0))  # a level bitmap goes to whole pixels instead
    if have_seams([mark for mark in marks if mark[0][0] != "bitmap" or mark[1][1]]):
        return True
    pending = [image]  # nor do any within it, which spares a fold from asking at each step
    while pending:
        if not (part := pending.pop())._shape and part._depth():
            part._has_seams = False
            pending += [inner for inner, _, _ in part._layers()]
    return False


def have_seams(marks: list[Mark]) -> bool:
    """Does a side of one mark lie against a side of another?"""
    seen: dict[tuple[int, int, int], list[tuple[float, float, int]]] = {}
    for index, (shape, matrix, _) in enumerate(marks):
        if not (is_flat_sided(shape) and shape[1][3]):
            continue
        ring = apply(matrix, shape[5] if shape[0] == "polygon" else corners(shape[3], shape[4]))
        area, (x0, y0) = 0.0, ring[-1]
        for x1, y1 in ring:
            area += x0 * y1 - x1 * y0
            x0, y0 = x1, y1
        if (
            area < 0
        ):  # so that all go round the same way, and sides that touch run against each other
            ring.reverse()
        x0, y0 = ring[-1]
        for x1, y1 in ring:
            if 0 < (length := hypot(x1 - x0, y1 - y0)) < 1e100:
                u, v = (x1 - x0) / length, (y1 - y0) / length
                a, b = round(u * _DIRECTIONS), round(v * _DIRECTIONS)
                distance, start = round((x0 * v - y0 * u) * _DISTANCES), x0 * u + y0 * v
                for low, high, other in seen.get((-a, -b, -distance), ()):
                    if other != index and min(-low, start + length) - max(-high, start) > 0.01:
                        return True
                seen.setdefault((a, b, distance), []).append((start, start + length, index))
            x0, y0 = x1, y1
    return False
