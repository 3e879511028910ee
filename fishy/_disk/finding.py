"""Finding a file that a program names, wherever the program is run from."""

import errno
import inspect
import os
import sys
from contextlib import suppress
from os import PathLike
from pathlib import Path

from fishy._disk.spelling import respelled

FILE_SOUGHT = "fishy.find_file"
"""The audit event for each place where a file is looked for, which `--watch` listens to."""

other_folders: list[Path] = []
"""Where else a program may have been run from, on the computer that it was written on."""

_LIBRARY = ("fishy._disk.", "fishy.image.", "fishy.universe.")  # these only pass a name on


def find_file(name: str | PathLike[str], caller: str | None = None) -> Path:
    """Return the file in the current folder, or else the one beside the file that asks for it.

    If neither has it, the `strerror` of the FileNotFoundError names both folders.
    """
    path = respelled(Path(name))
    sys.audit(FILE_SOUGHT, path)
    if path.is_absolute() or path.exists() or (caller := caller or calling_file()) is None:
        return path
    folder = Path(caller).absolute().parent
    for place in (folder, *other_folders):
        sys.audit(FILE_SOUGHT, found := respelled(place / name))
        if found.exists():
            return found
    reason = os.strerror(errno.ENOENT)
    if folder != Path.cwd():
        reason += (
            f". Put it in the current folder, {Path.cwd()}, or beside {Path(caller).absolute()}"
        )
    raise FileNotFoundError(errno.ENOENT, reason, str(name))


def version_of(file: Path) -> object:
    """Return something that is different once a file has changed, to cache its contents by."""
    status = file.stat()
    return file, status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size


def file_id(path: Path) -> str:
    """Return what a file or a folder keeps when it is moved, and no other has, not even a copy.

    Its number is not enough: Linux gives a deleted file's number to the next new one.
    """
    try:
        status = path.stat()
    except OSError:
        return str(path)
    born = getattr(status, "st_birthtime", status.st_ctime if sys.platform == "win32" else 0)
    if sys.platform == "linux":  # where only statx tells
        import ctypes

        here, birth, answer = -100, 0x800, (ctypes.c_uint64 * 32)()
        with suppress(AttributeError):
            ctypes.CDLL(None).statx(here, os.fsencode(path), 0, birth, answer)
        born = answer[10] * 10**9 + answer[11]
    return f"{status.st_ino}@{born or status.st_mtime_ns}" if status.st_ino else str(path)


def calling_file() -> str | None:
    """Return the file of the nearest caller outside the library. A REPL has none."""
    frame = inspect.currentframe()
    while frame and str(frame.f_globals.get("__name__")).startswith(_LIBRARY):
        frame = frame.f_back
    return frame.f_globals.get("__file__") if frame else None
