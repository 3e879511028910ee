"""Turning a whole picture into pixels with no display. Pillow is loaded on first use."""

from __future__ import annotations

from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING

from fishy._plane import Matrix
from fishy.image._cache import Cache
from fishy.image._model.color import RGBA
from fishy.image._model.layout import Picture, Quad, Stamp, check_size, lay_out

if TYPE_CHECKING:
    from PIL import Image as Pillow

_FRAMES_TO_SETTLE = 20
_LEAST_BUDGET, _MOST_BUDGET = 8_000_000, 100_000_000


_bitmaps: Cache[Stamp, Pillow.Image] = Cache(_LEAST_BUDGET)  # bytes


def _bitmap_of(stamp: Stamp) -> Pillow.Image:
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
    return _paint(Pillow.new("RGBA", size, background), quads)


class Reel:
    """Renders one frame of a film after another, each as `render` would on white.

    It keeps the backdrop, which is the lowest quads if they have stayed put for some frames.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._backdrop: tuple[list[Quad], Pillow.Image] | None = None
        self._still: list[Quad] = []  # what all frames have begun with, since it last settled
        self._frames = 0

    def frame(self, picture: Picture, matrix: Matrix) -> Pillow.Image:
        """Return an RGB bitmap of a picture, as an upright matrix lays it over white."""
        from PIL import Image as Pillow

        quads = quads_of(picture, self._size, matrix)
        self._still = quads[: len(list(takewhile(bool, map(eq, quads, self._still))))]
        if self._backdrop is None or quads[: len(self._backdrop[0])] != self._backdrop[0]:
            self._backdrop = ([], Pillow.new("RGB", self._size, "white"))
            self._frames = 0
        if self._frames % _FRAMES_TO_SETTLE == 0:
            below, pixels = self._backdrop
            if len(self._still) > len(below):
                self._backdrop = (self._still, _paint(pixels.copy(), self._still[len(below) :]))
            self._still = quads
        self._frames += 1
        below, pixels = self._backdrop
        return _paint(pixels.copy(), quads[len(below) :])


def _paint(pixels: Pillow.Image, quads: list[Quad]) -> Pillow.Image:
    """Paint some quads on an RGB or RGBA bitmap, and return it."""
    from PIL import Image as Pillow

    for paint, left, top, right, bottom, u, v in quads:
        box, size = (left, top, right, bottom), (right - left, bottom - top)
        if isinstance(paint, Stamp):
            layer = _bitmap_of(paint)
            layer = layer if layer.size == size else layer.crop((u, v, u + size[0], v + size[1]))
        elif paint[3] == 255:
            pixels.paste(paint, box)
            continue
        else:
            layer = Pillow.new("RGBA", size, paint)
        if pixels.mode == "RGB":  # over opaque pixels this rounds as compositing does, in one call
            pixels.paste(layer, box, layer)
        else:
            pixels.alpha_composite(layer, (left, top))
    return pixels
