"""Text as a quad for each letter. Letters are kept in the atlas, at twice the size they show.

A text that needs shaping is kept whole.
"""

from __future__ import annotations

from functools import lru_cache
from math import ceil, frexp, ldexp
from struct import Struct

from fishy.image.internal import Face, Shape, letter_mask, letter_room, shaped_ink, spacing
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import LARGE, TEXTURE, Form, texture_box, tint
from fishy.window._painter.gl.shaders import QUAD

_SMALL, _LARGE, _LARGEST = 48, 128, 1024  # sizes on the screen, at which the grain changes
_LONGEST = 4000  # texels, along a side of one quad

_record = Struct("f12s32s8s").pack  # `batch.record`, with all but its first number packed
_line_part = Struct("3f").pack
_letter_part = Struct("8f").pack


class _Letters(dict[str, tuple[float, int, bytes, float]]):
    """For each letter at one size: its advance, its texture, its quad, and its overhang."""

    def __init__(self, atlas: Atlas, face: Face, size: int, grain: int) -> None:
        self._atlas, self._face, self._size, self._grain = atlas, face, size, grain

    def __missing__(self, letter: str) -> tuple[float, int, bytes, float]:
        ink, x, y = letter_mask(letter, self._face, self._size, self._grain)
        texture, quad = 0, b""
        if ink.getbbox():
            white = ink.convert("RGBA")
            white.paste((255, 255, 255), (0, 0, *ink.size))
            white.putalpha(ink)
            page, (left, top, right, bottom) = self._atlas.put(white)
            # The quad ends in the middle of the clear border, so that no neighbour bleeds in.
            box = (x + 0.5, y + 0.5, x + ink.width - 0.5, y + ink.height - 0.5)
            source = texture_box(page, (left + 0.5, top + 0.5, right - 0.5, bottom - 0.5))
            texture, quad = page.texture, _letter_part(*(at * self._grain for at in box), *source)
        advance, overhang = letter_room(letter, self._face)
        found = self[letter] = advance, texture, quad, overhang
        return found


def text_forms(atlas: Atlas, shape: Shape, zoom: float) -> list[Form] | None:
    """Return the forms of a text: one, unless its letters are on several pages of the atlas."""
    _, (r, g, b, a), _, _, _, (lines, size, face, ink) = shape
    if not ink:
        return []
    dots, grain, kind, pitch, y = _setting(face, size, zoom)
    if face.must_shape(lines):
        return _whole(atlas, shape, dots / grain / size, kind)
    letters = atlas.kept.get(key := (face, dots, grain))
    if letters is None:
        letters = atlas.kept[key] = _Letters(atlas, face, dots, grain)
    forms: list[Form] = []
    indent, color, scale = 0.0, tint(r, g, b, a, QUAD), size / dots
    for line in lines:
        if line and (overhang := letters[line[0]][3] * size) > indent:
            indent = overhang
    page, records = 0, [b""]
    for line in lines:
        x, rest = indent, _line_part(y, scale, scale)
        for letter in line:
            step, texture, quad, _ = letters[letter]
            if texture:
                if texture != page:
                    page, records = texture, [b""]
                    forms.append((kind | page * TEXTURE, records))
                records.append(_record(x, rest, quad, color))
            x += step * size
        y += pitch
    return forms


def _whole(atlas: Atlas, shape: Shape, zoom: float, kind: int) -> list[Form] | None:
    """Return the one quad of a text that needs shaping, unless it is too large to keep."""
    _, (r, g, b, a), _, width, height, (lines, size, face, _) = shape
    if max(width, height) * zoom > _LONGEST:
        return None
    if (key := (lines, size, face, zoom, r, g, b)) not in atlas.kept:
        ink = shaped_ink(lines, face, size, zoom, (r, g, b, 255))
        atlas.kept[key] = atlas.put(ink.crop((-1, -1, ink.width + 1, ink.height + 1)))
    page, (left, top, right, bottom) = atlas.kept[key]
    box = (-0.5, -0.5, right - left - 1.5, bottom - top - 1.5)
    source = texture_box(page, (left + 0.5, top + 0.5, right - 0.5, bottom - 0.5))
    rest, quad = _line_part(0, 1 / zoom, 1 / zoom), _letter_part(*box, *source)
    record = _record(0, rest, quad, tint(255, 255, 255, a, QUAD))
    return [(kind | page.texture * TEXTURE, [b"", record])]


@lru_cache(maxsize=256)  # a miss costs about as much as four letters
def _setting(face: Face, size: float, zoom: float) -> tuple[int, int, int, int, int]:
    """Return the `_dots`, the kind of run, and the `spacing` of some text."""
    kind = QUAD | LARGE if size * zoom > _LARGE else QUAD
    return *_dots(size * zoom), kind, *spacing(size, face)


def _dots(size: float) -> tuple[int, int]:
    """Return the font size to paint letters of this size in, and how many dots make a texel."""
    if 1 <= size <= _SMALL and abs(size - round(size)) < 1e-3:
        return 4 * round(size), 2  # as the Pillow painter does
    # Other sizes share eight to an octave, or text that grows would need new letters in each frame.
    fraction, exponent = frexp(min(max(size, 1), _LARGEST))
    size = ldexp(ceil(fraction * 16) / 16, exponent)
    return (ceil(4 * size), 2) if size <= _SMALL else (ceil(size * (1 + (size <= _LARGE))), 1)
