"""Text, in one font that is the same on every machine."""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable, Sequence
from math import ceil

from fishy.image import _arguments as check
from fishy.image._arguments import BadArgumentError
from fishy.image._color import RGBA, Color
from fishy.image._figures import Figure
from fishy.image._font import ink_width, spacing
from fishy.image._functions import remembered
from fishy.image._image import Image


@remembered
def text(string: str, size: float, color: Color, *, bold: bool = False) -> Image:
    """Return text in a font `size` pixels high. Its lines start at the left.

    >>> text("Crème brûlée → Ω", 24, "black").height
    30
    """
    if not isinstance(string, str):
        raise BadArgumentError("string", "a string", string, TypeError, " Convert it with str().")
    size, bold = check.size("size", size), bool(bold)
    lines = tuple(unicodedata.normalize("NFC", string).replace("\r", "").expandtabs().split("\n"))
    ink = ink_width(lines, size, bold)
    height = len(lines) * spacing(size)[0]
    return Text(("text", check.color(color), None, ceil(ink), height, (lines, size, bold, ink)))


class Text(Figure):
    """Lines of text. They are drawn afresh at each zoom, so they stay sharp."""

    __slots__ = ()

    @property
    def _lines(self) -> tuple[str, ...]:
        lines: tuple[str, ...] = self._shape[5][0]
        return lines

    @property
    def _color(self) -> RGBA:
        return self._shape[1]

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._lines, self._shape), ()
