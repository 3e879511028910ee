"""How much room letters take, and their ink. Pillow is loaded on first use."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import ceil, inf
from typing import TYPE_CHECKING

from fishy.image._fonts.faces import (
    PLAIN,
    Face,
    Source,
    font_at,
    has_letter,
    shaped_font,
    source_for,
    usual_source,
)
from fishy.image._fonts.pieces import JOINER, forms, pieces_of

if TYPE_CHECKING:
    from PIL import Image as Pillow
    from PIL.ImageFont import FreeTypeFont

_LINE_HEIGHT, _BASELINE = 1.25, 0.96  # as parts of the font size
MEASURING_SIZE = 256
BOLD_SPREAD = 48  # to pass for bold, ink spreads by the font's size over this

Place = tuple[str, float, float, float, Source | None, float]


class Widths(dict[str, tuple[float, float, float]]):
    """For each piece at one size: how far it moves the pen, and reaches left and right of it."""

    def __init__(self, face: Face, size: float) -> None:
        self._face, self._size = face, size

    def __missing__(self, piece: str) -> tuple[float, float, float]:
        source, spread = _source_and_spread(piece, self._face, self._size)
        pen = least = most = 0.0
        for form in forms(piece):
            if not all(has_letter(source, letter) for letter in form.strip(JOINER)):
                form = form.strip(JOINER)[0]  # a box, which has no forms
            font = font_at(source, self._size, form)
            left, _, right, _ = font.getbbox(form, stroke_width=spread)
            least, most = min(least, pen + left), max(most, pen + right)
            pen += font.getlength(form)
        widths = self[piece] = pen + spread, least, most
        return widths

    def extent(
        self, lines: tuple[str, ...], cut: Callable[[str], Sequence[str]] = pieces_of
    ) -> tuple[float, float]:
        """Return how far some lines reach left and right of where the pen starts.

        Adding up letters is many times quicker than asking Pillow, and our font has no kerning.
        """
        least = most = 0.0
        for line in lines:
            pen = 0.0
            for piece in cut(line):
                advance, left, right = self[piece]
                if pen + left < least:
                    least = pen + left
                if pen + right > most:
                    most = pen + right
                pen += advance
        return least, most


@lru_cache(maxsize=16)
def _measures(face: Face) -> Widths:
    return Widths(face, MEASURING_SIZE)


def ink_width(lines: tuple[str, ...], size: float, face: Face) -> float:
    """Return the width of the widest line."""
    left, right = _measures(face).extent(lines)
    return (right - left) * size / MEASURING_SIZE


def unshaped_width(lines: tuple[str, ...], size: float, face: Face) -> float:
    """Return the width of the widest line, were each letter and mark set by itself."""
    left, right = _measures(face).extent(lines, cut=str)
    return (right - left) * size / MEASURING_SIZE


def letter_room(letter: str, face: Face) -> tuple[float, float]:
    """Return how far a letter moves the pen and reaches left of it, as parts of the font size."""
    advance, left, _ = _measures(face)[letter]
    return advance / MEASURING_SIZE, max(-left, 0) / MEASURING_SIZE


def line_spans(lines: tuple[str, ...], size: float, face: Face) -> list[tuple[float, float]]:
    """Return the x at which the pen starts each line, and how far it moves."""
    widths, unit = _measures(face), size / MEASURING_SIZE
    start = -widths.extent(lines)[0] * unit
    return [(start, sum(widths[one][0] for one in pieces_of(line)) * unit) for line in lines]


def letter_places(lines: tuple[str, ...], size: float, face: Face) -> Iterator[Place]:
    """Yield each piece, where the pen stands, how far it moves, its font, and its spread."""
    widths, unit = _measures(face), size / MEASURING_SIZE
    start, (pitch, y) = -widths.extent(lines)[0] * unit, spacing(size, face)
    for line in lines:
        x = start
        for piece in pieces_of(line):
            source, advance = source_for(piece, face), widths[piece][0] * unit
            is_spread = face.is_bold and source and source == face.file
            yield piece, x, y, advance, source, size / BOLD_SPREAD if is_spread else 0
            x += advance
        y += pitch


def spacing(size: float, face: Face = PLAIN) -> tuple[int, int]:
    """Return the height of a line, and how far down it the letters stand."""
    if face.file is None:
        return ceil(size * _LINE_HEIGHT), round(size * _BASELINE)
    up, down = (part / MEASURING_SIZE for part in font_at(face.file, MEASURING_SIZE).getmetrics())
    up = max(up, _BASELINE)  # a font may need more room than ours, which fill its gaps
    return ceil(size * max(up + down, up + _LINE_HEIGHT - _BASELINE)), round(size * up)


@lru_cache(maxsize=1)  # each tile of a large text needs the same mask
def text_mask(lines: tuple[str, ...], face: Face, size: float, zoom: float) -> Pillow.Image:
    """Return the ink of some lines as a grey mask, so many times as large."""
    from PIL import Image as Pillow
    from PIL import ImageDraw

    widths = Widths(face, dots := max(size * zoom, 1))
    left, right = widths.extent(lines)
    pitch, baseline = (part * zoom for part in spacing(size, face))
    mask = Pillow.new("L", (max(ceil(right - left), 1), ceil(len(lines) * pitch)))
    pen = ImageDraw.Draw(mask)
    for row, line in enumerate(lines):
        x, y = -left, row * pitch + baseline
        for letter in line:
            its_font, spread = _pen_for(letter, face, dots)
            pen.text((x, y), letter, 255, its_font, "ls", stroke_width=spread)
            x += widths[letter][0]
    return mask


@lru_cache(maxsize=1)
def shaped_ink(
    lines: tuple[str, ...], face: Face, size: float, zoom: float, color: tuple[int, ...]
) -> Pillow.Image:
    """Return the ink of lines that need shaping as an RGBA bitmap, so many times as large."""
    from PIL import Image as Pillow

    width, height = ink_width(lines, size, face), len(lines) * spacing(size, face)[0]
    paper = Pillow.new("RGBA", (max(ceil(width * zoom), 1), ceil(height * zoom)))
    for piece, x, y, room, source, spread in letter_places(lines, size, face):
        font = shaped_font(source or usual_source(face.is_bold), size * zoom, spread * zoom)
        font.paint(paper, piece, x * zoom, y * zoom, room * zoom if piece[1:] else inf, color[:3])
    paper.putalpha(paper.getchannel("A").point(lambda level: level * color[3] // 255))
    return paper


def letter_mask(letter: str, face: Face, size: int, grain: int) -> tuple[Pillow.Image, int, int]:
    """Return a letter's ink, averaged in squares of `grain` dots, with a clear border.

    With it come the x and y of its top left, from where the pen stands on the line.
    """
    from PIL import Image as Pillow
    from PIL import ImageDraw

    font, spread = _pen_for(letter, face, size)
    box = font.getbbox(letter, anchor="ls", stroke_width=spread)
    left, top, right, bottom = (side / grain for side in box)
    x, y = -ceil(-left) - 1, -ceil(-top) - 1
    mask = Pillow.new("L", ((ceil(right) + 1 - x) * grain, (ceil(bottom) + 1 - y) * grain))
    pen = ImageDraw.Draw(mask)
    pen.text((-x * grain, -y * grain), letter, 255, font, "ls", stroke_width=spread)
    return mask.reduce(grain), x, y


def _pen_for(letter: str, face: Face, size: float) -> tuple[FreeTypeFont, float]:
    source, spread = _source_and_spread(letter, face, size)
    return font_at(source, size), spread


def _source_and_spread(piece: str, face: Face, size: float) -> tuple[Source, float]:
    """Return the font for a piece, and how far to spread its ink if it must pass for bold."""
    source = source_for(piece, face) or usual_source(face.is_bold)
    return source, size / BOLD_SPREAD if face.is_bold and source == face.file else 0
