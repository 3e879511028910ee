"""What Python asks of the page's JavaScript. `static/worker.js` makes the object that answers."""

from array import array
from collections.abc import Awaitable
from typing import Protocol


class Surface(Protocol):
    """The canvas. It draws pieces, each a shape or a sprite, which it knows by their numbers."""

    def define(self, pieces: str, figures: "array[float]") -> None:
        """Number some new pieces, given as JSON. A bare kind takes the next eight `figures`."""

    def bitmap(self, number: int, width: int, height: int, data: bytes) -> None:
        """Learn the bitmap of a piece that is about to be defined."""

    def forget(self) -> None:
        """Drop every piece and bitmap, and count from 0 again."""

    def paint(self, steps: "array[float]") -> None:
        """Draw a frame."""

    def ink(self, text: str, side: int, samples: bytearray) -> None:
        """Fill a square of RGBA samples with the ink of a text and its matrix, given as JSON."""


class AudioOutput(Protocol):
    """The loudspeaker. What it plays is known by a number until it is stopped."""

    def tone(self, number: int, samples: bytes) -> None:
        """Play 16-bit stereo samples over and over."""

    def sound(self, number: int, path: str, start: float, volume: float, loop: bool) -> None:
        """Play one of the page's files, from so many seconds in."""

    def stop(self, number: int) -> None:
        """Stop a tone or a sound."""


class Shelf(Protocol):
    """The game's part of the browser's storage. If that is blocked, it lasts for the visit."""

    address: str
    """The page's, within its site."""

    def read(self) -> str:
        """Return every text by its name, as JSON."""

    def write(self, changes: str) -> None:
        """Store some texts by their names, given as JSON. Null removes one."""


class Wire(Protocol):
    """A WebSocket to the server that handed out the page."""

    key: str
    """That of this tab's seat at the server, or "" if it has had none."""

    def open(self, line: object) -> None:
        """Connect, and call the line's `opened`, `arrived` and `closed`."""

    def redial(self) -> None:
        """Abandon the socket, and connect again."""

    def send(self, text: str) -> None:
        """Send a text."""

    def close(self) -> None:
        """Close it."""


class Host(Protocol):
    """The page."""

    surface: Surface
    audio: AudioOutput
    shelf: Shelf
    wire: Wire

    def ask(self, question: str) -> Awaitable[str] | str | None:
        """Put a question to the player.

        Some browsers cannot wait for the answer. They return None, and make their call again.
        """

    def give_up(self, why: str) -> None:
        """End this Python, and tell the player why."""

    def report(self, entry: str) -> None:
        """Add to the studio's log, given JSON."""

    def tell(self, status: str) -> None:
        """Bring the title, the buttons, the panels and the pad up to date, given JSON."""
