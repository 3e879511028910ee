"""Answering for Pillow, from what the export measured and decoded with it."""

import json
from functools import cache
from pathlib import Path
from struct import Struct

from fishy._web.pixels import Pixels
from fishy._web.plan import MEASURED, fingerprint
from fishy._web.shapes import family_of
from fishy.image.internal import NotAPictureError

PICTURE_SIZE = Struct("<II")
"""What comes before a decoded picture's bytes."""


class MeasuredFont:
    """For each letter of a font: how far it moves the pen, and reaches left and right of it.

    Its methods have Pillow's names, and give the very numbers that Pillow gave.
    """

    def __init__(self, table: str) -> None:
        data = json.loads(table)
        self.letters: dict[str, list[float]] = data["letters"]
        self._other: list[float] = data["other"]
        self._metrics: list[int] = data["metrics"]

    def getlength(self, letter: str) -> float:
        return self.letters.get(letter, self._other)[0]

    def getbbox(self, letter: str, stroke_width: float) -> tuple[float, float, float, float]:
        _, left, right = self.letters.get(letter, self._other)
        start = left - stroke_width
        return start, 0, start + (right - left + 2 * stroke_width), 0

    def getmetrics(self) -> list[int]:
        return self._metrics


class Measured(Pixels):
    """The stand-in for Pillow."""

    folder = Path(MEASURED)

    def font(self, source: str | bytes) -> MeasuredFont:
        """Return a font at the size for measuring."""
        return _font_in(self.folder / family_of(source))

    def has(self, source: str | bytes, letter: str) -> bool:
        """Does a font have a letter?"""
        return letter in self.font(source).letters

    def picture(self, path: Path) -> tuple[int, int, bytes]:
        """Return the width, the height and the RGBA bytes of a picture file."""
        decoded = self.folder / f"{fingerprint(path.read_bytes())}.rgba"
        if not decoded.exists():
            raise NotAPictureError
        data = decoded.read_bytes()
        width, height = PICTURE_SIZE.unpack_from(data)
        return width, height, data[PICTURE_SIZE.size :]


@cache
def _font_in(table: Path) -> MeasuredFont:
    if not table.exists():
        raise OSError("unknown file format")
    return MeasuredFont(table.read_text("utf-8"))
