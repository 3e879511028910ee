"""A frame: dark bars, white paper between them, and pictures on top."""

from __future__ import annotations

from collections.abc import Sequence

from fishy._plane import Clip, Matrix
from fishy.image import Image
from fishy.image.internal import RGBA
from fishy.window._painter.gl.batch import Batch, around
from fishy.window._painter.gl.device import Device, Surface
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.placer import Placer
from fishy.window._painter.walker import walk

_BARS: RGBA = (16, 18, 24, 255)
_PAPER: RGBA = (255, 255, 255, 255)

Placed = tuple[Image, Matrix, Clip]
"""A picture, the upright matrix that puts it in the frame, and the box that it shows in."""


class Renderer:
    """Draws into the current OpenGL context."""

    def __init__(self) -> None:
        self._device = Device()
        self._offscreen = Offscreen(self._device)
        self._shown: Sequence[Placed] = ()
        self._placer: Placer = Placer(
            self._device, self._offscreen, lambda *job: walk(self._placer, *job)
        )

    def draw(self, size: tuple[int, int], paper: Clip, pictures: Sequence[Placed]) -> None:
        """Fill a framebuffer of this size. The first picture lies on the paper."""
        self._device.begin()
        self._placer.begin()
        batch, bars = Batch(Surface(0, *size), _PAPER, paper), around(paper, (0, 0, *size))
        self._offscreen.begin(batch)
        for image, matrix, clip in pictures:
            walk(self._placer, [(image, 0, 0)], matrix, clip, False)
            # The paper's colour fills the whole frame at first, since that is quickest.
            while bars:
                batch.fill(bars.pop(), _BARS)
        self._placer.end()
        self._device.aim(batch.surface)
        self._shown = pictures  # only now, while OpenGL is busy, are the last ones freed
