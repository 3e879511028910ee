"""Which font draws each letter: the program's own, or Source Sans Pro, or else DejaVu Sans.

No font of the system is ever used, so text is alike on every machine.
"""

from __future__ import annotations

import re
from functools import lru_cache
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from fishy._disk import find_file, version_of
from fishy.image import _stand_in
from fishy.image._cache import Cache
from fishy.image._fonts.pieces import UNSEEN, is_plain

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

    from fishy.image._fonts.harfbuzz import ShapedFont

Source = str | bytes
"""The path of a font that comes with Fishy, or the contents of a program's own."""

NO_LETTER = "\U0010ffff"  # Unicode promises that no font will ever have it
# Source Sans Pro puts a mark beside any other letter, and not over it.
_TAKES_MARKS = re.compile("[A-Za-zÆØŒŊƏæøœŋəɛαεηιορυωАЕИОУЫЭЮЯаеиоуыэюяє]")


class Face(NamedTuple):
    """How text is set: bold or not, and with the contents of a font file to try first."""

    is_bold: bool = False
    file: bytes | None = None

    def must_shape(self, lines: tuple[str, ...]) -> bool:
        """Is there more to drawing some lines than Pillow's letters, one by one in one colour?"""
        return has_colors(self.file) or not all(map(is_plain, lines))


PLAIN, BOLD = Face(), Face(is_bold=True)


@lru_cache(maxsize=2)
def usual_source(is_bold: bool) -> str:
    """Return the path of Source Sans Pro."""
    from importlib.resources import files

    name = f"SourceSansPro-{'Bold' if is_bold else 'Regular'}.ttf"
    return str(files("font_source_sans_pro") / "files" / name)


def sources(face: Face) -> list[Source]:
    """Return the fonts of a face, in the order in which they are tried."""
    ours = [usual_source(face.is_bold), str(Path(__file__).with_name("DejaVuSans.ttf"))]
    return [face.file, *ours] if face.file else [*ours]


@lru_cache(maxsize=16384)
def source_for(piece: str, face: Face) -> Source | None:
    """Return the first font that has all of a piece, or else the first with its first letter.

    >>> Path(source_for("♞", PLAIN)).name, source_for("魚", PLAIN)
    ('DejaVuSans.ttf', None)
    """
    letters = piece[0] + UNSEEN.sub("", piece[1:])
    for source in sources(face):
        if piece.isascii() and _is_for_emoji(source):
            continue
        if source == usual_source(face.is_bold) and letters[1:] and not _TAKES_MARKS.match(piece):
            continue
        if all(has_letter(source, letter) for letter in letters):
            return source
    return source_for(piece[0], face) if piece[1:] else None


def has_colors(source: Source | None) -> bool:
    """Is this a font whose letters may have colours of their own?"""
    return _has_table(source, b"COLR|CBDT|sbix")


def _has_table(source: Source | None, names: bytes) -> bool:
    return isinstance(source, bytes) and bool(re.search(names, source[:1024]))  # its list of them


@lru_cache(maxsize=16)
def _is_for_emoji(source: Source) -> bool:
    """Is this a font of emoji alone? Its digits and its space are only for making those of."""
    if not has_colors(source) or has_letter(source, "A"):
        return False
    return any(has_letter(source, chr(code)) for code in range(0x1F300, 0x1F700))


def has_letter(source: Source, letter: str) -> bool:
    """Does a font have a letter? It draws the same sign, often a box, for all that it lacks."""
    if _stand_in.current:
        return _stand_in.current.has(source, letter)
    if has_colors(source):  # to Pillow, its letters may all look blank
        return letter == " " or shaped_font(source, 32).has(letter)
    return letter == " " or _look(source, letter) != _look(source, NO_LETTER)


@lru_cache(maxsize=8)
def _look(source: Source, letter: str) -> object:
    font = font_at(source, 32)
    return font.getlength(letter), font.getbbox(letter), bytes(font.getmask(letter))


_fonts: Cache[tuple[Source, float], FreeTypeFont] = Cache(48)


def shaped_font(source: Source, size: float, spread: float = 0) -> ShapedFont:
    """Return a font at one size as HarfBuzz has it, with its ink spread so far."""
    from fishy.image._fonts.harfbuzz import ShapedFont

    return ShapedFont(source, size, spread)


def font_at(source: Source, size: float, form: str = "") -> FreeTypeFont:
    """Return a font at one size, which can measure any letter, and a joined form if given."""
    if _stand_in.current:
        return cast("FreeTypeFont", _stand_in.current.font(source))
    if form[1:] or _has_table(source, b"CBDT|sbix"):  # Pillow cannot scale a font of bitmaps
        return cast("FreeTypeFont", shaped_font(source, size))
    if font := _fonts.get((source, size)):
        return font
    from PIL import ImageFont

    file = BytesIO(source) if isinstance(source, bytes) else source
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    return _fonts.keep((source, size), font, 1 + len(source) / 2e6)  # each size has its own copy


def font_names(face: Face) -> list[tuple[str, str]]:
    """Return the family and the style by which other programs know each font of a face."""
    # Were a font of emoji named, some of them would take the digits from it.
    names = (font_at(one, 32).getname() for one in sources(face) if not _is_for_emoji(one))
    return [(family or "", style or "") for family, style in names]


_files: Cache[object, bytes] = Cache(200_000_000)  # bytes


def read_font(name: str | PathLike[str]) -> tuple[Path, bytes]:
    """Return where a font file is and what it holds. Each version of it is read once."""
    try:
        found = find_file(name)
        if (data := _files.get(version := version_of(found))) is None:
            has_letter(data := found.read_bytes(), "a")  # which fails unless it is a font
            font_at(data, 32)  # and so does this, for one with colours
            _files.keep(version, data, len(data))
    except OSError as error:
        if error.errno:
            hint = "" if Path(name).suffix else ". `font` names a file, not a font of the system"
            raise type(error)(f"text: cannot open {name}: {error.strerror}{hint}") from None
        fix = "Give a TrueType or OpenType file (.ttf or .otf) as font."
        raise ValueError(f"text: {fix} {name} cannot be used as one: {error}.") from None
    return found, data
