"""Which font draws each letter: the program's own, or Source Sans Pro, or else DejaVu Sans.

No font of the system is ever used, so text is alike on every machine.
"""

from __future__ import annotations

from functools import lru_cache
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from fishy._disk import find_file, version_of
from fishy.image import _stand_in
from fishy.image._cache import Cache

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

Source = str | bytes
"""The path of a font that comes with Fishy, or the contents of a program's own."""

NO_LETTER = "\U0010ffff"  # Unicode promises that no font will ever have it


class Face(NamedTuple):
    """How text is set: bold or not, and with the contents of a font file to try first."""

    is_bold: bool = False
    file: bytes | None = None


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
def source_for(letter: str, face: Face) -> Source | None:
    """Return the first font that has a letter, if any has.

    >>> Path(source_for("♞", PLAIN)).name, source_for("魚", PLAIN)
    ('DejaVuSans.ttf', None)
    """
    return next((source for source in sources(face) if has_letter(source, letter)), None)


def has_letter(source: Source, letter: str) -> bool:
    """Does a font have a letter? It draws the same sign, often a box, for all that it lacks."""
    if _stand_in.current:
        return _stand_in.current.has(source, letter)
    return letter == " " or _look(source, letter) != _look(source, NO_LETTER)


@lru_cache(maxsize=8)
def _look(source: Source, letter: str) -> object:
    font = font_at(source, 32)
    return font.getlength(letter), font.getbbox(letter), bytes(font.getmask(letter))


_fonts: Cache[tuple[Source, float], FreeTypeFont] = Cache(48)


def font_at(source: Source, size: float) -> FreeTypeFont:
    """Return a font at one size."""
    if font := _fonts.get((source, size)):
        return font
    if _stand_in.current:
        return cast("FreeTypeFont", _stand_in.current.font(source))
    from PIL import ImageFont

    file = BytesIO(source) if isinstance(source, bytes) else source
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    return _fonts.keep((source, size), font, 1 + len(source) / 2e6)  # each size has its own copy


def font_names(face: Face) -> list[tuple[str, str]]:
    """Return the family and the style by which other programs know each font of a face."""
    names = (font_at(source, 32).getname() for source in sources(face))
    return [(family or "", style or "") for family, style in names]


_files: Cache[object, bytes] = Cache(200_000_000)  # bytes


def read_font(name: str | PathLike[str]) -> tuple[Path, bytes]:
    """Return where a font file is and what it holds. Each version of it is read once."""
    try:
        found = find_file(name)
        if (data := _files.get(version := version_of(found))) is None:
            has_letter(data := found.read_bytes(), "a")  # which fails unless it is a font
            _files.keep(version, data, len(data))
    except OSError as error:
        if error.errno:
            hint = "" if Path(name).suffix else ". `font` names a file, not a font of the system"
            raise type(error)(f"text: cannot open {name}: {error.strerror}{hint}") from None
        fix = "Give a TrueType or OpenType file (.ttf or .otf) as font."
        raise ValueError(f"text: {fix} {name} cannot be used as one: {error}.") from None
    return found, data
