"""Shaping and painting with HarfBuzz, for what Pillow cannot set. It is loaded on first use."""

from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from pathlib import Path

import uharfbuzz as hb  # type: ignore[import-untyped]
from PIL import Image as Pillow

_FINE = 64  # HarfBuzz counts in whole numbers, so it is given this many to a dot


class ShapedFont:
    """A font at one size. The methods that measure have Pillow's names."""

    def __init__(self, source: str | bytes, size: float, spread: float = 0) -> None:
        self._font = hb.Font(_face_of(source))
        self._font.scale = (round(size * _FINE),) * 2
        self._font.synthetic_bold = (2 * spread / size, 2 * spread / size, True)

    def has(self, letter: str) -> bool:
        """Does it have a letter?"""
        return bool(self._font.get_nominal_glyph(ord(letter)))

    def getname(self) -> tuple[str, str]:
        return self._font.face.get_name(1), self._font.face.get_name(2)

    def getmetrics(self) -> tuple[int, int]:
        up, down, _ = self._font.get_font_extents("ltr")
        return ceil(up / _FINE), ceil(-down / _FINE)

    def getlength(self, piece: str) -> float:
        return self._shaped(piece)[1]

    def getbbox(self, piece: str, stroke_width: float = 0) -> tuple[float, float, float, float]:
        glyphs, length = self._shaped(piece)
        sides = [0, length, *(side for glyph in glyphs for side in self._box(*glyph)[::2])]
        left, right = min(sides), max(sides)
        start = left - stroke_width  # added up as a page does it, to the last digit
        return start, 0, start + (right - left + 2 * stroke_width), 0

    def paint(
        self, paper: Pillow.Image, piece: str, x: float, y: float, room: float, rgb: tuple[int, ...]
    ) -> None:
        """Paint a piece from a point on its line. If it needs more room it is squeezed."""
        glyphs, length = self._shaped(piece)
        squeeze = room / length if length > room else 1
        for glyph, across, down in glyphs:
            left, top, right, bottom = self._box(glyph, across, down)
            left, right = x + left * squeeze, x + right * squeeze
            if png := self._font.get_glyph_color_png(glyph).data:
                corner = round(left), round(y + top)
                size = max(round(right - left), 1), max(round(bottom - top), 1)
                ink = Pillow.open(BytesIO(png)).convert("RGBA").resize(size)
            else:
                corner = floor(left) - 1, floor(y + top) - 1
                size = ceil(right) + 1 - corner[0], ceil(y + bottom) + 1 - corner[1]
                brush = hb.RasterPaint()
                brush.extents = hb.RasterExtents(*corner, *size, 0)
                brush.transform = squeeze / _FINE, 0, 0, -1 / _FINE, x + across * squeeze, y + down
                brush.foreground = hb.Color(*rgb, 255)
                brush.paint_glyph(self._font, glyph)
                ink = Pillow.frombytes("RGBA", size, brush.render().buffer, "raw", "BGRa")
            paper.alpha_composite(ink, corner)

    def _shaped(self, piece: str) -> tuple[list[tuple[int, float, float]], float]:
        """Return each glyph with its x and y from the pen, and how far the pen moves."""
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, piece)])
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer)
        glyphs, pen = [], 0
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append((glyph.codepoint, (pen + at.x_offset) / _FINE, -at.y_offset / _FINE))
            pen += at.x_advance
        return glyphs, pen / _FINE

    def _box(self, glyph: int, x: float, y: float) -> tuple[float, float, float, float]:
        extents = self._font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        left, up, width, height = (part / _FINE for part in extents)
        return x + left, y - up, x + left + width, y - up - height


@lru_cache(maxsize=8)
def _face_of(source: str | bytes) -> hb.Face:
    data = source if isinstance(source, bytes) else Path(source).read_bytes()
    if data.startswith(b"wOFF"):  # packed for the web, which HarfBuzz does not read
        from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

        (font := TTFont(BytesIO(data))).flavor = None
        font.save(plain := BytesIO())
        data = plain.getvalue()
    if not (face := hb.Face(data)).glyph_count:
        raise OSError("unknown file format")
    return face
