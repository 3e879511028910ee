"""The files that a confined program may use."""

from __future__ import annotations

import os
import site
import sys
import sysconfig
import zoneinfo
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from fishy._usercode.frames import is_library

_PYTHONS = ("stdlib", "platstdlib", "purelib", "platlib")
_HARMLESS = ("/dev/urandom", "/proc/self", "/usr/share/fonts", *zoneinfo.TZPATH)


@frozen
class Reach:
    """It may change what is `writable`, read what is `readable`, and see what is `listable`.

    Each is a file, or a folder with all that is in it. Only the teacher's own code may read what
    is `withheld`.
    """

    writable: tuple[str, ...]
    readable: tuple[str, ...]
    listable: tuple[str, ...]
    withheld: tuple[str, ...]

    @classmethod
    def of(cls, home: Path, withheld: Iterable[Path]) -> Reach:
        """Return the reach of a program in a `home`, with whatever Python can import just now."""
        libraries = [*map(sysconfig.get_path, _PYTHONS), *site.getsitepackages(), *_HARMLESS]
        libraries += [f"{sys.base_prefix}/DLLs", *filter(None, [sys.pycache_prefix])]
        libraries += (str(code) for folder in sys.path for code in _importable_in(Path(folder)))
        writable = [str(home), os.devnull, r"\\.\nul"]  # which is Windows' full name for that
        return cls(_real(writable), _real(libraries), _real(sys.path), _real(withheld))


def _importable_in(folder: Path) -> Iterator[Path]:
    """Yield a folder of libraries, or only the code in a folder that may hold anything else."""
    if is_library(folder / "any.py") or folder.is_file():
        yield folder
        return
    with suppress(OSError):
        yield from folder.glob("*.py")
        yield from (file.parent for file in folder.glob("*/__init__.py"))


def _real(paths: Iterable[Path | str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(real, paths)))


def real(path: Path | str | bytes) -> str:
    """Return the one name that a file has, however it is reached."""
    return os.path.normcase(os.path.realpath(os.fsdecode(path)))


def is_within(path: str, places: Iterable[str]) -> bool:
    """Is a real path one of some places, or inside one?

    >>> is_within(real("a/b"), [real("a")]), is_within(real("ab"), [real("a")])
    (True, False)
    """
    return any(path == place or path.startswith(place + os.sep) for place in places)
