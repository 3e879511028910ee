"""Doing Pillow's work in advance, since the page has none: measuring fonts, decoding pictures."""

import json
import struct
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from fishy._web.measurements import PICTURE_SIZE
from fishy.image.internal import (
    MEASURING_SIZE,
    NO_LETTER,
    NotAPictureError,
    font_at,
    has_letter,
    read_picture,
)

_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_ALL_LETTERS = range(0x20000)  # the first two planes of Unicode, which end with the emoji


def decoded(file: Path) -> bytes | None:
    """Return a picture file as `Measured` reads it, if it is one that `bitmap` could read."""
    try:
        width, height, data = read_picture(file)
    except (NotAPictureError, OSError, SyntaxError, ValueError, EOFError):
        return None
    return PICTURE_SIZE.pack(width, height) + data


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
