"""Finding a file that a program names, wherever the program is run from."""

import errno
import inspect
import os
from os import PathLike
from pathlib import Path

_LIBRARY = ("fishy.image", "fishy.universe")  # these pass a name on, and never choose one


def find_file(name: str | PathLike[str]) -> Path:
    """Return the file in the current folder, or else the one beside the file that asks for it.

    If neither has it, the `strerror` of the FileNotFoundError names both folders.
    """
    path = Path(name)
    if path.is_absolute() or path.exists() or (caller := _calling_file()) is None:
        return path
    if (beside := caller.parent / path).exists():
        return beside
    reason = os.strerror(errno.ENOENT)
    if caller.parent != Path.cwd():
        reason += f". Put it in the current folder, {Path.cwd()}, or beside {caller}"
    raise FileNotFoundError(errno.ENOENT, reason, str(name))


def version_of(file: Path) -> object:
    """Return something that is different once a file has changed, to cache its contents by."""
    status = file.stat()
    return file, status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size


def _calling_file() -> Path | None:
    """Return the file of the nearest caller outside the library. A REPL has none."""
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") in _LIBRARY:
        frame = frame.f_back
    file = frame.f_globals.get("__file__") if frame else None
    return Path(file).absolute() if file else None
