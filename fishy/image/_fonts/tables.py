"""Tables of the sizes of letters: made with Pillow, and read in a page, which has none."""

import json
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from fishy.image._fonts.faces import NO_LETTER, font_at
from fishy.image._fonts.metrics import MEASURING_SIZE
from fishy.image._fonts.pieces import joined_forms

_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF")


class MeasuredFont:
    """For each letter of a font: how far it moves the pen, and reaches left and right of it.

    Its methods have Pillow's names, and give the very numbers that Pillow gave.
    """

    def __init__(self, table: str) -> None:
        data = json.loads(table)
        self.letters: dict[str, list[float]] = data["letters"]
        self._other: list[float] = data["other"]
        self._metrics: list[int] = data["metrics"]
        self._name: list[str] = data["name"]

    @staticmethod
    def table_of(contents: bytes) -> bytes | None:
        """Return a font file's table, if it is a font."""
        try:
            return _table(contents) if contents.startswith(_FONT_MARKS) else None
        except OSError:
            return None

    def getlength(self, letter: str) -> float:
        return self.letters.get(letter, self._other)[0]

    def getbbox(self, letter: str, stroke_width: float) -> tuple[float, float, float, float]:
        _, left, right = self.letters.get(letter, self._other)
        start = left - stroke_width
        return start, 0, start + (right - left + 2 * stroke_width), 0

    def getmetrics(self) -> list[int]:
        return self._metrics

    def getname(self) -> list[str]:
        return self._name


@lru_cache(maxsize=4)
def _table(source: bytes) -> bytes:
    whole = font_at(source, MEASURING_SIZE)

    def widths(letter: str) -> tuple[float, float, float]:
        font = font_at(source, MEASURING_SIZE, letter)
        left, _, right, _ = font.getbbox(letter)
        return font.getlength(letter), left, right

    own = [*map(chr, sorted({32, *_codes(source)}))]
    letters = {letter: widths(letter) for letter in [*own, *joined_forms(own)]}
    table: dict[str, object] = {"letters": letters, "other": widths(NO_LETTER)}
    table |= {"metrics": whole.getmetrics(), "name": whole.getname()}
    return json.dumps(table, separators=(",", ":")).encode()


def _codes(source: bytes) -> Iterable[int]:
    """Return the code points that a font has."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    try:
        return TTFont(BytesIO(source), fontNumber=0).getBestCmap() or ()
    except Exception as error:  # a damaged table can raise anything
        raise OSError(error) from None
