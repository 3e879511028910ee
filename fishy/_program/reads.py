"""Learning which files a program reads, such as its modules, pictures, sounds and levels."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from traceback import walk_stack
from types import FrameType
from typing import Any

from fishy._disk import FILE_SOUGHT
from fishy._usercode.frames import is_library, is_users

_TREES = Path(__file__).parents[2] / "trees"  # which is no library until it is installed
_NOT_DATA = ("/dev/", "/proc/", "/sys/")
_OURS = re.compile(r"fishy\.(_|cli)(?!program.file_names)")  # which only passes a call on

_listeners: list[Callable[[Path], None]] = []
_written: set[Path] = set()


def tell_of_reads(listener: Callable[[Path], None]) -> None:
    """Have a function told of each file that the user's code reads, in place of the last one.

    It is told the name as that code gave it, which may be relative.
    """
    if not _listeners:
        sys.addaudithook(_hear)  # which can never be taken away
    _listeners[:] = [listener]


def is_written(file: Path) -> bool:
    """Has this process written the file? To reload for that would go on for ever."""
    return file in _written


def _hear(event: str, details: tuple[Any, ...]) -> None:
    if event not in ("open", "os.rename", FILE_SOUGHT) or isinstance(details[0], int):
        return
    name = os.fsdecode(details[1] if event == "os.rename" else details[0])
    is_writing = event == "os.rename" or (
        event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    )
    if name.endswith(".pyc") and not is_writing:  # an import that finds one reads no source
        with suppress(ValueError):
            name = source_from_cache(name)
    file = Path(os.path.abspath(name))  # noqa: PTH100  (resolving would follow links)
    if is_writing:
        _written.add(file)
    elif event == FILE_SOUGHT or (_is_data(file) and is_asked_by_user(sys._getframe(1))):
        _listeners[0](Path(name))


def asking_lines() -> tuple[tuple[Path, int], ...]:
    """Return the user's lines that are running now, back as far as the top of a module."""
    lines = []
    for frame, line in walk_stack(sys._getframe(1)):
        if is_users(frame.f_code.co_filename):
            lines.append((Path(frame.f_code.co_filename), line))
            if frame.f_code.co_name == "<module>":
                break
    return tuple(lines)


def _is_data(file: Path) -> bool:
    return not (is_library(file) or file.is_relative_to(_TREES) or str(file).startswith(_NOT_DATA))


def is_asked_by_user(frame: FrameType | None) -> bool:
    """Is the user's code at work, and not called by way of a script that launched us?"""
    while frame and not _OURS.match(frame.f_globals.get("__name__", "")):
        if is_users(frame.f_code.co_filename):
            return True
        frame = frame.f_back
    return False
