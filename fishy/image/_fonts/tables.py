"""Tables of the sizes of letters: made with Pillow, and read in a page, which has none."""

import json
import struct
from collections.abc import Iterable
from functools import lru_cache

from fishy.image._fonts.faces import NO_LETTER, font_at, has_letter
from fishy.image._fonts.metrics import MEASURING_SIZE

_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_ALL_LETTERS = range(0x20000)  # the first two planes of Unicode, which end with the emoji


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


def measured(contents: bytes) -> bytes | None:
    """Return a font file's table, as `MeasuredFont` reads it, if it is a font."""
    try:
        return _table(contents) if contents.startswith(_FONT_MARKS) else None
    except OSError:
        return None


@lru_cache(maxsize=4)
def _table(source: bytes) -> bytes:
    font = font_at(source, MEASURING_SIZE)

    def widths(letter: str) -> tuple[float, float, float]:
        left, _, right, _ = font.getbbox(letter)
        return font.getlength(letter), left, right

    other = widths(NO_LETTER)
    every = {letter: widths(letter) for letter in map(chr, sorted({32, *_codes(source)}))}
    # Only a letter of just the size of a missing one needs the slow look at its ink.
    letters = {one: size for one, size in every.items() if size != other or has_letter(source, one)}
    table = {"letters": letters, "other": other, "metrics": font.getmetrics()}
    return json.dumps(table, separators=(",", ":")).encode()


def _codes(font: bytes) -> Iterable[int]:
    """Return the code points that a font's `cmap` lists. Failing that, we try them all, slowly."""

    def read(form: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(">" + form, font, at)

    codes: set[int] = set()
    try:
        entries = range(12, 12 + 16 * read("H", 4)[0], 16)
        cmap = next(read("I", at + 8)[0] for at in entries if font[at : at + 4] == b"cmap")
        for record in range(cmap + 4, cmap + 4 + 8 * read("H", cmap + 2)[0], 8):
            at = cmap + read("I", record + 4)[0]
            if read("H", at) == (4,):
                count = read("H", at + 6)[0] // 2
                starts, ends = read(f"{count}H", at + 16 + 2 * count), read(f"{count}H", at + 14)
            elif read("H", at) == (12,):
                groups = read(f"{3 * read('I', at + 12)[0]}I", at + 16)
                starts, ends = groups[::3], groups[1::3]
            else:
                continue
            for start, end in zip(starts, ends, strict=True):
                codes.update(range(start, min(end, ord(NO_LETTER)) + 1))
    except (struct.error, StopIteration):
        return _ALL_LETTERS
    return codes or _ALL_LETTERS
