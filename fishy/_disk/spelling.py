"""A file's name as Windows or a Mac takes it, so that a program from either runs anywhere."""

import os
import unicodedata
from contextlib import suppress
from pathlib import Path

_listdir = os.listdir  # which a program's own calls may be led through here


def respelled(path: Path) -> Path:
    r"""Return a path with each name spelt as the disk has it, as far as it leads to anything.

    Capitals and the two ways to write an accent make no difference, and `\` is `/`. A name that
    fits two files is left as it is.
    """
    if os.path.lexists(path):
        return path
    spelt = Path(str(path).replace("\\", "/"))
    if spelt.parent == spelt:
        return spelt
    folder = respelled(spelt.parent)
    fits: list[str] = []
    with suppress(OSError, ValueError):
        fits = [name for name in _listdir(folder) if _folded(name) == _folded(spelt.name)]
    return folder / (fits[0] if len(fits) == 1 else spelt.name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
