"""Text, in one font that is the same on every machine."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Hashable, Sequence
from functools import lru_cache
from importlib.resources import files

from attrs import frozen
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from fishy.image import _arguments as check
from fishy.image._arguments import BadArgumentError
from fishy.image._canvas import Canvas, on_whole_pixels
from fishy.image._color import RGBA, Color
from fishy.image._functions import picture_function, remembered
from fishy.image._geometry import Matrix, scaling
from fishy.image._image import Image

_LINE_HEIGHT, _BASELINE = 1.25, 0.96  # as parts of the font size
_MEASURING_SIZE = 256
_MOST_DOTS = 16_000_000  # in the mask of one text; larger text is drawn coarser


@remembered
@picture_function
def text(string: str, size: float, color: Color, *, bold: bool = False) -> Image:
    """Return text in a font `size` pixels high. Its lines start at the left.

    >>> text("Crème brûlée → Ω", 24, "black").height
    30
    """
    if not isinstance(string, str):
        raise BadArgumentError("string", "a string", string, TypeError, " Convert it with str().")
    size = check.size("size", size)
    lines = tuple(unicodedata.normalize("NFC", string).replace("\r", "").expandtabs().split("\n"))
    left, right = _extent(lines, bold, _MEASURING_SIZE)
    ink = (right - left) * size / _MEASURING_SIZE
    height = len(lines) * math.ceil(size * _LINE_HEIGHT)
    return Text(math.ceil(ink), height, lines, size, bool(bold), check.color(color), ink)


@frozen(eq=False, repr=False, getstate_setstate=False)
class Text(Image):
    """Lines of text. They are drawn afresh at each zoom, so they stay sharp."""

    _lines: tuple[str, ...]
    _size: float
    _bold: bool
    _color: RGBA
    _ink: float  # the width before rounding up

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._lines, self._size, self._bold, self._color), ()

    def _paint(self, canvas: Canvas, matrix: Matrix) -> None:
        if self._ink:
            zoom = min(matrix.zoom, math.sqrt(_MOST_DOTS / (self._w * self._h)))
            mask = _mask(self._lines, self._bold, self._size, zoom)
            # Hinting changes a line's length a little at each size, so fit it to its box.
            fit = scaling(self._ink / mask.width, self._h / mask.height)
            canvas.stencil(mask, fit.then(on_whole_pixels(matrix)), self._color)


@lru_cache(maxsize=32)
def _font(bold: bool, size: float) -> ImageFont.FreeTypeFont:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    path = files("font_source_sans_pro") / "files" / name
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _extent(lines: tuple[str, ...], bold: bool, size: float) -> tuple[float, float]:
    """Return how far the lines reach left and right of where the pen starts."""
    boxes = [_font(bold, size).getbbox(line) for line in lines]
    return min(0, *(box[0] for box in boxes)), max(box[2] for box in boxes)


@lru_cache(maxsize=1)  # each tile of a large text needs the same mask
def _mask(lines: tuple[str, ...], bold: bool, size: float, zoom: float) -> Pillow.Image:
    font_size = max(size * zoom, 1)
    left, right = _extent(lines, bold, font_size)
    pitch, baseline = math.ceil(size * _LINE_HEIGHT) * zoom, round(size * _BASELINE) * zoom
    mask = Pillow.new("L", (max(math.ceil(right - left), 1), math.ceil(len(lines) * pitch)))
    pen = ImageDraw.Draw(mask)
    for row, line in enumerate(lines):
        pen.text((-left, row * pitch + baseline), line, 255, _font(bold, font_size), "ls")
    return mask
