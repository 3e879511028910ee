"""What takes Pillow's place where there is none, as in a web page."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Protocol

from fishy.image._model.color import RGBA


class StandIn(Protocol):
    """Gives the answers that Pillow would, to all that a running game can ask."""

    def font(self, source: str | bytes) -> Any:
        """Return a font at the size for measuring, with `getlength`, `getbbox` and `getmetrics`."""

    def has(self, source: str | bytes, letter: str) -> bool:
        """Does a font have a letter?"""

    def picture(self, path: Path) -> tuple[int, int, bytes]:
        """Return the width, the height and the RGBA bytes of a picture file."""

    def pixel(self, image: Any, x: int, y: int) -> RGBA:
        """Return one pixel of a picture."""

    def pixels(self, image: Any) -> bytes:
        """Return all of a picture's pixels, as RGBA bytes."""

    def are_alike(self, one: Any, other: Any) -> bool:
        """Do two pictures of one size look the same?"""


current: StandIn | None = None


def use_instead_of_pillow(stand_in: StandIn | None) -> None:
    """Put all questions to a stand-in from now on."""
    global current
    current = stand_in
