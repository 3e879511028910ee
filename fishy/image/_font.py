"""The one font: how much room its letters take, and their ink. Pillow is loaded on first use."""

from __future__ import annotations

from functools import lru_cache
from importlib.resources import files
from math import ceil
from typing import TYPE_CHECKING

from fishy.image._cache import Cache

if TYPE_CHECKING:
    from PIL import Image as Pillow
    from PIL.ImageFont import FreeTypeFont

_LINE_HEIGHT, _BASELINE = 1.25, 0.96  # as parts of the font size
_MEASURING_SIZE = 256


class Widths(dict[str, tuple[float, float, float]]):
    """For each letter at one size: how far it moves the pen, and reaches left and right of it."""

    def __init__(self, bold: bool, size: float) -> None:
        self._bold, self._size = bold, size

    def __missing__(self, letter: str) -> tuple[float, float, float]:
        font = _font(self._bold, self._size)
        left, _, right, _ = font.getbbox(letter)
        widths = self[letter] = font.getlength(letter), left, right
        return widths

    def extent(self, lines: tuple[str, ...]) -> tuple[float, float]:
        """Return how far some lines reach left and right of where the pen starts.

        Adding up letters is many times quicker than asking Pillow, and the font has no kerning.
        """
        least = most = 0.0
        for line in lines:
            pen = 0.0
            for letter in line:
                advance, left, right = self[letter]
                if pen + left < least:
                    least = pen + left
                if pen + right > most:
                    most = pen + right
                pen += advance
        return least, most


_MEASURES = Widths(False, _MEASURING_SIZE), Widths(True, _MEASURING_SIZE)


def ink_width(lines: tuple[str, ...], size: float, bold: bool) -> float:
    """Return the width of the widest line."""
    left, right = _MEASURES[bold].extent(lines)
    return (right - left) * size / _MEASURING_SIZE


def spacing(size: float) -> tuple[int, int]:
    """Return the height of a line, and how far down it the letters stand."""
    return ceil(size * _LINE_HEIGHT), round(size * _BASELINE)


@lru_cache(maxsize=1)  # each tile of a large text needs the same mask
def text_mask(lines: tuple[str, ...], bold: bool, size: float, zoom: float) -> Pillow.Image:
    """Return the ink of some lines as a grey mask, so many times as large."""
    from PIL import Image as Pillow
    from PIL import ImageDraw

    font = _font(bold, max(size * zoom, 1))
    boxes = [font.getbbox(line) for line in lines]
    left, right = min(0, *(box[0] for box in boxes)), max(box[2] for box in boxes)
    pitch, baseline = (part * zoom for part in spacing(size))
    mask = Pillow.new("L", (max(ceil(right - left), 1), ceil(len(lines) * pitch)))
    pen = ImageDraw.Draw(mask)
    for row, line in enumerate(lines):
        pen.text((-left, row * pitch + baseline), line, 255, font, "ls")
    return mask


def letter_mask(letter: str, bold: bool, size: int, grain: int) -> tuple[Pillow.Image, int, int]:
    """Return a letter's ink, averaged in squares of `grain` dots, with a clear border.

    With it come the x and y of its top left, from where the pen stands on the line.
    """
    from PIL import Image as Pillow
    from PIL import ImageDraw

    font = _font(bold, size)
    left, top, right, bottom = (side / grain for side in font.getbbox(letter, anchor="ls"))
    x, y = -ceil(-left) - 1, -ceil(-top) - 1
    mask = Pillow.new("L", ((ceil(right) + 1 - x) * grain, (ceil(bottom) + 1 - y) * grain))
    ImageDraw.Draw(mask).text((-x * grain, -y * grain), letter, 255, font, "ls")
    return mask.reduce(grain), x, y


_fonts: Cache[tuple[bool, float], FreeTypeFont] = Cache(32)


def _font(bold: bool, size: float) -> FreeTypeFont:
    if font := _fonts.get((bold, size)):
        return font
    from PIL import ImageFont

    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    path = files("font_source_sans_pro") / "files" / name
    font = ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
    return _fonts.keep((bold, size), font)
