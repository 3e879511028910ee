"""Text as a quad for each letter. Letters are kept in the atlas, at twice the size they show."""

from __future__ import annotations

from functools import lru_cache
from math import ceil, frexp, ldexp
from struct import Struct

from fishy.image.internal import Face, Shape, letter_mask, letter_room, spacing
from fishy.window._painter.atlas import Atlas
from fishy.window._painter.batch import LARGE, TEXTURE, Form, part_of, tint
from fishy.window._painter.shaders import QUAD

_SMALL, _LARGE, _LARGEST = 48, 128, 1024  # sizes on the screen, at which the grain changes

_record = Struct("f12s32s8s").pack  # `batch.record`, with all but its first number packed
_line_part = Struct("3f").pack
_letter_part = Struct("8f").pack


class _Letters(dict[str, tuple[float, int, bytes]]):
    """For each letter at one size: how far it moves the pen, its texture, and its quad."""

    def __init__(self, atlas: Atlas, face: Face, size: int, grain: int) -> None:
        self.overhangs: dict[str, float] = {}  # how far each reaches left of the pen
        self._atlas, self._face, self._size, self._grain = atlas, face, size, grain

    def __missing__(self, letter: str) -> tuple[float, int, bytes]:
        ink, x, y = letter_mask(letter, self._face, self._size, self._grain)
        texture, quad = 0, b""
        if ink.getbbox():
            white = ink.point(lambda _: 255)
            white.putalpha(ink)
            page, (left, top, right, bottom) = self._atlas.put(white.convert("RGBA"))
            # The quad ends in the middle of the clear border, so that no neighbour bleeds in.
            box = (x + 0.5, y + 0.5, x + ink.width - 0.5, y + ink.height - 0.5)
            source = part_of(page, (left + 0.5, top + 0.5, right - 0.5, bottom - 0.5))
            texture, quad = page.texture, _letter_part(*(at * self._grain for at in box), *source)
        self.overhangs[letter] = letter_room(letter, self._face)[1]
        found = self[letter] = letter_room(letter, self._face)[0], texture, quad
        return found


def text_forms(atlas: Atlas, shape: Shape, zoom: float) -> list[Form]:
    """Return the forms of a text: one, unless its letters are on several pages of the atlas."""
    _, (r, g, b, a), _, _, _, (lines, size, face, ink) = shape
    if not ink:
        return []
    dots, grain = _dots(size * zoom)
    letters = atlas.kept.get(key := (face, dots, grain))
    if letters is None:
        letters = atlas.kept[key] = _Letters(atlas, face, dots, grain)
    kind = QUAD | LARGE if size * zoom > _LARGE else QUAD
    (pitch, y), color = spacing(size, face), tint(r, g, b, a, QUAD)
    forms: list[Form] = []
    indent = 0.0
    for line in lines:
        if line and letters[line[0]] and letters.overhangs[line[0]] * size > indent:
            indent = letters.overhangs[line[0]] * size
    page, records = 0, [b""]
    for line in lines:
        x, rest = indent, _line_part(y, size / dots, size / dots)
        for letter in line:
            step, texture, quad = letters[letter]
            if texture:
                if texture != page:
                    page, records = texture, [b""]
                    forms.append((kind | page * TEXTURE, records))
                records.append(_record(x, rest, quad, color))
            x += step * size
        y += pitch
    return forms


@lru_cache(maxsize=256)
def _dots(size: float) -> tuple[int, int]:
    """Return the font size to paint letters of this size in, and how many dots make a texel."""
    if 1 <= size <= _SMALL and abs(size - round(size)) < 1e-3:
        return 4 * round(size), 2  # as the Pillow painter does
    # Other sizes share eight to an octave, or text that grows would need new letters in each frame.
    fraction, exponent = frexp(min(max(size, 1), _LARGEST))
    size = ldexp(ceil(fraction * 16) / 16, exponent)
    return (ceil(4 * size), 2) if size <= _SMALL else (ceil(size * (1 + (size <= _LARGE))), 1)
