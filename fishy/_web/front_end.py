"""The page as the engine sees it."""

from collections.abc import Callable, Mapping
from math import floor

from fishy._engine import Layout, Room, Size
from fishy._plane import Matrix, scaling
from fishy._web.host import Host
from fishy._web.painter import Painter
from fishy._web.speaker import Speaker
from fishy.image import Image, rectangle
from fishy.image.internal import letterbox
from fishy.universe import Control, Tone
from fishy.universe.internal import Voice

_PAPER = rectangle(1, 1, "solid", "white")


class PageFrontEnd:
    """Shows the engine's pictures on the canvas, but only when they change.

    The panels are no pictures here. They are the page's own text: see `status.py`.
    """

    controls: tuple[Control, ...] = ()
    closing = "pause"

    def __init__(self, host: Host, paper: Size, on_close: Callable[[], None]) -> None:
        self.speaker = Speaker(host.audio)
        self._painter, self._paper, self._on_close = Painter(host.surface), paper, on_close
        self._pixels, self._matrix = paper, Matrix()
        self._drawn: Image | None = None

    def resize(self, width: int, height: int) -> None:
        """Note that the canvas is now empty, with so many pixels."""
        self._pixels, self._drawn = (max(width, 1), max(height, 1)), None

    def make_room(self, room: Room) -> Layout:
        """Leave the whole canvas to the game."""
        return Layout(self._pixels, self._pixels)

    def show(self, picture: Image, overlay: Image, title: str) -> None:
        """Show a picture fitted to the canvas."""
        if picture is not self._drawn:
            self._drawn = picture
            self._matrix, paper = letterbox(picture, self._paper, self._pixels)
            self._painter.paint(
                [(_PAPER, scaling(*self._pixels), paper), (picture, self._matrix, paper)]
            )

    def sound(self, tones: frozenset[Tone], voices: Mapping[Voice, float]) -> None:
        """Sound these and no others."""
        self.speaker.sound(tones, voices)

    def close(self) -> None:
        """Do the nearest thing to closing, since a page cannot close itself."""
        self._on_close()

    def locate(self, x: float, y: float) -> tuple[int, int]:
        """Return which of the picture's pixels is at a place on the canvas."""
        ((across, down),) = self._matrix.inverse().apply([(x, y)])
        return floor(across), floor(down)
