"""Rendering one frame of a film after another. Each has the pixels that `render` gives on white."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from operator import eq
from typing import TYPE_CHECKING

from fishy._plane import Matrix
from fishy.image._model.layout import Picture, Quad, Stamp
from fishy.image._painting.render import bitmap_of, quads_of

if TYPE_CHECKING:
    from PIL import Image as Pillow

_FRAMES_TO_SETTLE = 20


class Reel:
    """Keeps the backdrop, which is the lowest quads if they have stayed put for some frames."""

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
                self._backdrop = (self._still, _painted(pixels, self._still[len(below) :]))
            self._still = quads
        self._frames += 1
        below, pixels = self._backdrop
        return _painted(pixels, quads[len(below) :])


def _painted(under: Pillow.Image, quads: Sequence[Quad]) -> Pillow.Image:
    from PIL import Image as Pillow

    # Over opaque pixels, pasting through a mask rounds just as compositing does, in one call.
    pixels = under.copy()
    for paint, left, top, right, bottom, u, v in quads:
        size = (right - left, bottom - top)
        if isinstance(paint, Stamp):
            layer = bitmap_of(paint)
            layer = layer if layer.size == size else layer.crop((u, v, u + size[0], v + size[1]))
        elif paint[3] == 255:
            pixels.paste(paint[:3], (left, top, right, bottom))
            continue
        else:
            layer = Pillow.new("RGBA", size, paint)
        pixels.paste(layer, (left, top, right, bottom), layer)
    return pixels
