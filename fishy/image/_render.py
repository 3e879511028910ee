"""Turning a whole picture into pixels with no display."""

from __future__ import annotations

from collections import OrderedDict

from PIL import Image as Pillow

from fishy.image._canvas import rasterise
from fishy.image._color import RGBA
from fishy.image._geometry import Matrix
from fishy.image._layout import Picture, Stamp, lay_out

PIXEL_LIMIT = 8192 * 8192
_LEAST_BUDGET, _MOST_BUDGET = 5_000_000, 100_000_000


class TooLargeError(ValueError):
    """A picture has more pixels than the limit."""


class _Bitmaps:
    """The bitmaps of the stamps most recently used, up to a number of bytes."""

    def __init__(self) -> None:
        self.budget = _LEAST_BUDGET
        self._spent = 0
        self._kept: OrderedDict[Stamp, Pillow.Image] = OrderedDict()

    def __call__(self, stamp: Stamp) -> Pillow.Image:
        bitmap = self._kept.pop(stamp, None)
        if bitmap is None:
            bitmap = rasterise(stamp.image, stamp.matrix, stamp.width, stamp.height)
            self._spent += self._cost(stamp)
        self._kept[stamp] = bitmap
        while self._spent > self.budget:
            self._spent -= self._cost(self._kept.popitem(last=False)[0])
        return bitmap

    @staticmethod
    def _cost(stamp: Stamp) -> int:
        return 4 * stamp.width * stamp.height + 2000  # the objects round the pixels count too


bitmap_of = _Bitmaps()


def check_size(width: int, height: int) -> None:
    """Refuse to make more pixels than the limit."""
    if width * height > PIXEL_LIMIT:
        raise TooLargeError(
            f"A picture of {width:,} × {height:,} pixels is past the limit of {PIXEL_LIMIT:,} "
            "(8192 × 8192). Scale it down or crop it first."
        )


def render(
    image: Picture, size: tuple[int, int], matrix: Matrix, background: RGBA = (0, 0, 0, 0)
) -> Pillow.Image:
    """Return an RGBA bitmap of the picture, as an upright matrix lays it over a background."""
    check_size(*size)
    pixels = Pillow.new("RGBA", size, background)
    # Room for the stamps of the next frame of a film, which cover it a few times at most.
    bitmap_of.budget = min(max(10 * size[0] * size[1], _LEAST_BUDGET), _MOST_BUDGET)
    for paint, left, top, right, bottom, u, v in lay_out(image, matrix, (0, 0, *size)):
        width, height = right - left, bottom - top
        if isinstance(paint, Stamp):
            pixels.alpha_composite(bitmap_of(paint), (left, top), (u, v, u + width, v + height))
        elif paint[3] == 255:
            pixels.paste(paint, (left, top, right, bottom))
        else:
            pixels.alpha_composite(Pillow.new("RGBA", (width, height), paint), (left, top))
    return pixels
