"""Setting code in rows, with parts of it coloured or marked."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from fishy.design._style import INK
from fishy.image import Image, above_align, beside, overlay, rectangle, rounded_rectangle, text


class Words(NamedTuple):
    """Some `text` in a `color`, perhaps on a `tint`."""

    text: str
    color: str = INK
    tint: str | None = None
    is_bold: bool = False


def lettered(piece: Words, size: int) -> Image:
    """Return a piece in one row. Its spaces are widened, since code needs more than prose does."""
    words = text(piece.text.replace(" ", "  "), size, piece.color, bold=piece.is_bold)
    height = size * 3 // 2
    if piece.tint:
        return overlay(words, rounded_rectangle(words.width + 8, height, 4, "solid", piece.tint))
    return overlay(words, rectangle(0, height, "solid", piece.color))


def wrapped(pieces: Iterable[Words], size: int, width: float, most_rows: int = 1) -> Image:
    """Return pieces in rows. Of too many, it keeps those from the first that is marked."""
    rows: list[list[Words]] = [[]]
    room = width = width - 2 * size  # for marks, and for dots
    for piece in pieces:
        for word in re.findall(r"\S{1,24}\s*|\s+", piece.text):
            wide = lettered(Words(word, is_bold=piece.is_bold), size).width
            if (room := room - wide) < 0 and rows[-1]:
                rows.append([])
                room = width - wide
            rows[-1].append(piece._replace(text=word))
    marked = next((at for at, row in enumerate(rows) if any(one.tint for one in row)), 0)
    first = max(0, min(marked, len(rows) - most_rows))
    shown = rows[first : first + most_rows]
    shown[0][:0] = [Words("... ")] * (first > 0)
    shown[-1] += [Words("...")] * (first + most_rows < len(rows))
    return above_align("left", *(_row(row, size) for row in shown))


def _row(words: list[Words], size: int) -> Image:
    runs = groupby([Words(""), *words], key=lambda piece: piece[1:])
    pieces = (Words("".join(one.text for one in run), *style) for style, run in runs)
    return beside(*(lettered(piece, size) for piece in pieces))
