"""Knowing a program again after it is edited or moved, with nothing written in its folder."""

import os
import sys
from hashlib import sha256
from pathlib import Path

from fishy._disk import file_id
from fishy._program.sources import python_under, text_of, with_imports
from fishy._usercode.frames import is_library
from fishy._usercode.own_code import OwnCode
from fishy.files.internal import Identity


def identity_of(program: Path | None) -> Identity:
    """Return the identity of a file or a package. What is typed at a prompt is its folder's.

    A move keeps the file, an editor may keep only its name, and another disk only its text.
    """
    path = (program or Path()).resolve()
    path = path.parent if path.stem in ("__init__", "__main__") else path
    marks = (file_id(path), f"{file_id(path.parent)}/{path.name}", str(path))
    files = [file for one in with_imports([path]) for file in python_under(one)] if program else []
    text = ascii([path.name, *map(text_of, files)]) if files else str(path)
    likeness = sha256(text.encode(errors="replace")).hexdigest()[:16]
    return Identity(marks, likeness, str(path), lambda place: not os.path.lexists(place))


def running_program(played: object) -> Path | None:
    """Return the script that is running. At a prompt, return what a world or a start comes from."""
    script = vars(sys.modules["__main__"]).get("__file__")
    if script and Path(script).is_file() and not is_library(Path(script)):
        return Path(script)
    package = getattr(played, "func", played).__module__.partition(".")[0]  # it may be a partial
    if package not in ("__main__", "fishy"):
        files = [getattr(sys.modules.get(package), "__file__", None) or ""]
    else:  # after `python -i game.py`, only the code remembers its file
        files = [function.__code__.co_filename for function in OwnCode([played]).functions[:1]]
    return next(filter(Path.is_file, map(Path, files)), None)
