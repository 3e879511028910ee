"""Turning a whole picture into pixels with no display. Pillow is loaded on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fishy._plane import Matrix
from fishy.image._cache import Cache
from fishy.image._model.color import RGBA
from fishy.image._model.layout import Picture, Quad, Stamp, check_size, lay_out

if TYPE_CHECKING:
    from PIL import Image as Pillow

_LEAST_BUDGET, _MOST_BUDGET = 8_000_000, 100_000_000


_bitmaps: Cache[Stamp, Pillow.Image] = Cache(_LEAST_BUDGET)  # bytes


def bitmap_of(stamp: Stamp) -> Pillow.Image:
    """Return a stamp's pixels, which are painted only if they are not at hand."""
    if (bitmap := _bitmaps.get(stamp)) is not None:
        return bitmap
    from fishy.image._painting.pillow import rasterise

    bitmap = rasterise(stamp.image, stamp.matrix, stamp.width, stamp.height)
    # The objects round the pixels count too.
    return _bitmaps.keep(stamp, bitmap, 4 * stamp.width * stamp.height + 2000)


def quads_of(image: Picture, size: tuple[int, int], matrix: Matrix) -> list[Quad]:
    """Return the quads that show a picture on a bitmap of some size, and make room for them."""
    check_size(*size)
    # Room for the stamps of the next frame of a film, which cover it a few times at most.
    _bitmaps.budget = min(max(10 * size[0] * size[1], _LEAST_BUDGET), _MOST_BUDGET)
    return lay_out(image, matrix, (0, 0, *size))


def render(
    image: Picture, size: tuple[int, int], matrix: Matrix, background: RGBA = (0, 0, 0, 0)
) -> Pillow.Image:
    """Return an RGBA bitmap of the picture, as an upright matrix lays it over a background."""
    from PIL import Image as Pillow

    quads = quads_of(image, size, matrix)
    pixels = Pillow.new("RGBA", size, background)
    for paint, left, top, right, bottom, u, v in quads:
        width, height = right - left, bottom - top
        if isinstance(paint, Stamp):
            pixels.alpha_composite(bitmap_of(paint), (left, top), (u, v, u + width, v + height))
        elif paint[3] == 255:
            pixels.paste(paint, (left, top, right, bottom))
        else:
            pixels.alpha_composite(Pillow.new("RGBA", (width, height), paint), (left, top))
    return pixels
