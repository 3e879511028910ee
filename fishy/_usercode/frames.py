"""Telling a user's code from ours and from any library's, and naming a line of it."""

from __future__ import annotations

import linecache
import sys
import sysconfig
import traceback
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import NamedTuple

from fishy._usercode.hiding import is_installed

_PACKAGE = Path(__file__).parent.parent
_STANDARD = Path(traceback.__file__).parent  # in a page it is a zip, which sysconfig does not name
_LIBRARIES = (_PACKAGE, _STANDARD, Path(sysconfig.get_path("purelib")))


def is_library(path: Path) -> bool:
    """Is this file part of Fishy, of Python or of an installed package?"""
    return any(map(path.is_relative_to, _LIBRARIES)) or is_installed(str(path))


@lru_cache(maxsize=1024)
def is_users(filename: str) -> bool:
    """Is this the file of a world's own code? Our games count, since they are worlds too."""
    path = Path(filename)
    if path.is_relative_to(_PACKAGE / "games"):
        return True
    return not filename.startswith(("<attrs", "<frozen")) and not is_library(path)


def is_generated(code: CodeType) -> bool:
    """Did attrs or `dataclass` write this method?"""
    return code.co_filename.startswith("<attrs") or code.co_qualname.startswith("__create_fn__")


def is_own_module(module: ModuleType) -> bool:
    """Did the user write this module?"""
    return is_users(getattr(module, "__file__", None) or "<frozen")


def is_own_class(kind: type) -> bool:
    """Did the user write this class?"""
    name = str(kind.__module__)
    is_unlisted = name in ("__main__", "abc", "types")  # a script's class, or one made by a call
    return is_unlisted or name not in sys.modules or is_own_module(sys.modules[name])


class Place(NamedTuple):
    """A line of a user's program.

    >>> print(Place("games/catch.py", 12, "on_key"))
    catch.py, line 12, in on_key
    """

    file: str
    line: int
    function: str = ""

    @classmethod
    def of_frame(cls, frame: FrameType) -> Place:
        """Return the line that a call has got to."""
        names = (name for name in frame.f_code.co_qualname.split(".")[::-1] if name[:1] != "<")
        return cls(frame.f_code.co_filename, frame.f_lineno or 0, next(names, ""))

    @classmethod
    def of_error(cls, error: BaseException) -> Place | None:
        """Return the last line of the user's that ran before an error, if any did."""
        if isinstance(error, SyntaxError) and error.filename:
            return cls(error.filename, error.lineno or 1)
        for cause in filter(None, (error, error.__cause__)):
            for frame, line in reversed(list(traceback.walk_tb(cause.__traceback__))):
                if is_users(frame.f_code.co_filename) and not is_generated(frame.f_code):
                    return cls.of_frame(frame)._replace(line=line)
        return None

    @classmethod
    def of_method(cls, owner: object, name: str) -> Place | None:
        """Return the line that defines a method, if the user wrote it."""
        code = getattr(getattr(owner.__class__, name, None), "__code__", None)
        is_theirs = code and is_users(code.co_filename)
        return cls(code.co_filename, code.co_firstlineno, name) if code and is_theirs else None

    @property
    def text(self) -> str:
        """What the line says."""
        linecache.checkcache(self.file)
        return linecache.getline(self.file, self.line).strip()

    def __str__(self) -> str:
        inside = f", in {self.function}" if self.function else ""
        return f"{Path(self.file).name}, line {self.line}{inside}"
