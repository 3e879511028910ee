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

_LEAST_STAGE = 160  # points. On a narrower phone the panels shrink, and not the game alone
_PAPER = rectangle(1, 1, "solid", "white")


class PageFrontEnd:
    """Shows the engine's pictures on the canvas, but only when they change."""

    controls: tuple[Control, ...] = ()
    closing = "pause"

    def __init__(self, host: Host, paper: Size, on_close: Callable[[], None]) -> None:
        self.speaker = Speaker(host.audio)
        self._painter, self._paper, self._on_close = Painter(host.surface), paper, on_close
        self._pixels, self._ratio = paper, 1.0
        self._layout, self._matrix = Layout(paper, paper), Matrix()
        self._drawn: tuple[Image, Image] | None = None

    def resize(self, width: int, height: int, ratio: float) -> None:
        """Note that the canvas is now empty, with so many pixels, and `ratio` to a point."""
        self._pixels, self._ratio, self._drawn = (max(width, 1), max(height, 1)), ratio, None

    def make_room(self, room: Room) -> Layout:
        """Shrink the stage, since a page cannot grow. If that is not enough, shrink the panels."""
        width, height = (side / self._ratio for side in self._pixels)
        least_width = max(room.least[0], room.side + _LEAST_STAGE * bool(room.side))
        zoom = max(1, least_width / width, room.least[1] / height)
        width, height = max(round(width * zoom), 1), max(round(height * zoom), 1)
        self._layout = Layout((width, height), (width - room.side, max(height - room.strip, 1)))
        return self._layout

    def show(self, picture: Image, overlay: Image, title: str) -> None:
        """Show a picture fitted to the stage, and an overlay the size of the whole canvas."""
        if self._drawn and self._drawn[0] is picture and self._drawn[1] is overlay:
            return
        self._drawn = (picture, overlay)
        (width, height), (whole, stage) = self._pixels, (self._layout.whole, self._layout.stage)
        across, down = width / whole[0], height / whole[1]
        frame = max(round(stage[0] * across), 1), max(round(stage[1] * down), 1)
        self._matrix, paper = letterbox(picture, self._paper, frame)
        self._painter.paint([
            (_PAPER, scaling(width, height), paper),
            (picture, self._matrix, paper),
            (overlay, scaling(across, down), (0, 0, width, height)),
        ])  # fmt: skip

    def sound(self, tones: frozenset[Tone], voices: Mapping[Voice, float]) -> None:
        """Sound these and no others."""
        self.speaker.sound(tones, voices)

    def close(self) -> None:
        """Do the nearest thing to closing, since a page cannot close itself."""
        self._on_close()

    def locate(self, x: float, y: float) -> tuple[tuple[int, int], tuple[float, float]]:
        """Return where a place on the canvas is, in the picture and among the panels."""
        ((across, down),) = self._matrix.inverse().apply([(x, y)])
        scale = self._layout.whole[0] / self._pixels[0]
        return (floor(across), floor(down)), (x * scale, y * scale)
