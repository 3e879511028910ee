"""Text, in fonts that are the same on every machine."""

from __future__ import annotations

import pickle
import sys
import warnings
from io import BytesIO
from math import ceil
from os import PathLike
from pathlib import Path
from typing import Any, cast
from unicodedata import normalize

from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.decorators import copied
from fishy.image._calls.memo import remembered
from fishy.image._fonts.faces import BOLD, PLAIN, Face, has_colors, read_font, source_for
from fishy.image._fonts.metrics import ink_width, spacing, unshaped_width
from fishy.image._fonts.pieces import UNSEEN
from fishy.image._model.color import Color
from fishy.image._model.figures import Figure
from fishy.image._model.image import Image

_AS_EMOJI = "\ufe0f"  # asks for the symbol before it in colour


@remembered
def text(
    string: str, size: float, color: Color, *, bold: bool = False,
    font: str | PathLike[str] | None = None,
) -> Image:  # fmt: skip
    """Return text in a font `size` pixels high. Its lines start at the left.

    `font` names a .ttf or .otf file, which is looked for as `bitmap` looks for a picture.

    >>> text("Crème → Ω ♠ ♞ ★", 24, "black").height
    30
    """
    if not isinstance(string, str):
        raise BadArgumentError("string", "a string", string, TypeError, " Convert it with str().")
    dots, rgba = check.size("size", size), check.color(color)
    face = BOLD if bold else PLAIN
    if font is not None:
        if not isinstance(font, str | PathLike):
            raise BadArgumentError("font", "a file's name", font, TypeError)
        found, data = read_font(font)
        face = face._replace(file=data)
    lines: tuple[str, ...] = (string,)
    if not (string.isascii() and string.isprintable()):
        words = normalize("NFC", string).replace("\r", "").expandtabs()
        if not has_colors(face.file):  # or a browser would take an emoji from its system's font
            words = words.replace(_AS_EMOJI, "")
        lines = tuple(words.split("\n"))
        _warn_of_boxes(UNSEEN.sub("", "".join(lines)), face)
    ink = ink_width(lines, dots, face)
    height = len(lines) * spacing(dots, face)[0]
    built = Figure(("text", rgba, None, ceil(ink), height, (lines, dots, face, ink)))
    if font is None or found == Path(font):
        return built
    # A pickle repeats the call from some other file, so it needs the name that was found.
    return built._built_by("text", *copied((string, size, color)), bold=bool(bold), font=str(found))


def unshaped(picture: Image) -> Image:
    """Build a picture again, with its text as wide as it was in releases that shaped none."""

    def former_text(*args: Any, **kwargs: Any) -> Image:
        kind, rgba, pen, _, height, (lines, size, face, _) = cast(
            Figure, text(*args, **kwargs)
        )._shape
        ink = unshaped_width(lines, size, face)
        return Figure((kind, rgba, pen, ceil(ink), height, (lines, size, face, ink)))

    class Builder(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            return former_text if (found := super().find_class(module, name)) is text else found

    rebuilt: Image = Builder(BytesIO(pickle.dumps(picture))).load()
    return rebuilt


_warned_of: set[str] = set()


def _warn_of_boxes(letters: str, face: Face) -> None:
    """Warn of the letters that no font has, unless that has been done."""
    lacking = [one for one in letters if source_for(one, face) is None and one not in _warned_of]
    if not lacking:
        return
    _warned_of.update(lacking)
    names = [f"{one!r} (U+{ord(one):04X})" for one in dict.fromkeys(lacking)]
    listed = ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
    level = 2
    while str(sys._getframe(level - 1).f_globals.get("__name__")).startswith("fishy.image."):
        level += 1  # so that the warning shows the student's line
    fix = f'Give a font that has {listed}, as in text(..., font="NAME.ttf").'
    warnings.warn(f"text: {fix} No font here has that, so it shows as a box.", stacklevel=level)
