"""Bitmaps as quads, from the atlas."""

from math import ceil

from fishy._plane import Clip
from fishy.image.internal import Shape, shrunk
from fishy.window._painter.gl.atlas import Atlas, Slot
from fishy.window._painter.gl.batch import LARGE, MANY_PIXELS, TEXTURE, Form, record, stamp
from fishy.window._painter.gl.shaders import BITMAP


def upright_forms(atlas: Atlas, shape: Shape, across: float, down: float) -> list[Form]:
    """Return the forms of a bitmap that is not turned, stretched to fill whole pixels."""
    if across == 1 == down:
        return [stamp(*slot, *box[:2]) for box, slot in _pieces(atlas, shape, 1)]
    across, down = abs(across), abs(down)
    size = whole_pixels(shape[3] * across) / across, whole_pixels(shape[4] * down) / down
    return bitmap_forms(atlas, shape, max(across, down), size)


def bitmap_forms(atlas: Atlas, shape: Shape, zoom: float, size: tuple[float, float]) -> list[Form]:
    """Return the forms of a bitmap at any scale and turn, stretched to a size."""
    pieces = _pieces(atlas, shape, 1 << (int(1 / zoom) >> 1).bit_length())  # no pixel is skipped
    *_, right, bottom = pieces[-1][0]
    across, down = size[0] / right, size[1] / bottom
    run = BITMAP | LARGE if size[0] * size[1] * zoom * zoom > MANY_PIXELS else BITMAP
    forms: list[Form] = []
    for (left, top, right, bottom), (page, source) in pieces:
        box = (left * across, top * down, right * across, bottom * down)
        quad = record(*box, *source, 0, 0, 0, 0, 255, 255, 255, 255, BITMAP)
        forms.append((run | page.texture * TEXTURE, (b"", quad)))
    return forms


def whole_pixels(length: float) -> int:
    """Return how many pixels a tile takes. Rounding up, tiles that touch leave no gap."""
    return ceil(abs(length) - 1e-6) or 1


def _pieces(atlas: Atlas, shape: Shape, factor: int) -> list[tuple[Clip, Slot]]:
    """Return a shrunk bitmap's box and its slot, or several if no texture can be so large."""
    pieces: list[tuple[Clip, Slot]] | None = atlas.kept.get((shape, factor))
    if pieces is None:
        pixels, step = shrunk(shape, factor), atlas.largest
        boxes = [
            (x, y, min(x + step, pixels.width), min(y + step, pixels.height))
            for y in range(0, pixels.height, step)
            for x in range(0, pixels.width, step)
        ]
        pieces = atlas.kept[shape, factor] = [(box, atlas.put(pixels.crop(box))) for box in boxes]
    return pieces
