"""Refusing, on every system, what a confined program may not do.

Python tells an audit hook of each such step before it is taken, so the error is at the student's
line. Code that is set on getting past a hook can do so, which is why there is also `kernel`.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from fishy._runner.reach import Reach, is_within, real
from fishy._usercode.frames import is_users

_NETWORK = "Do without the network. A program that is being checked cannot use it."
_PROGRAMS = "Do without other programs. One that is being checked cannot start or stop any."
_SYSTEM = "Do without calls to the system. A program that is being checked cannot make them."
_LINKS = "Copy the file instead. A program that is being checked cannot make links."
_READING = (
    "Hand in the file, and name it from the program's own folder. A program that is being checked "
    "cannot read {}."
)
_WRITING = "Write in the program's own folder. A program that is being checked cannot change {}."


def _each(module: str, names: str, value: Any) -> dict[str, Any]:
    return {f"{module}.{name}": value for name in names.split()}


_REFUSED: dict[str, str] = {
    **_each("socket", "bind connect sendmsg sendto getaddrinfo getnameinfo", _NETWORK),
    **_each("socket", "gethostbyaddr gethostbyname sethostname", _NETWORK),
    **_each("os", "exec fork forkpty kill killpg posix_spawn spawn startfile system", _PROGRAMS),
    **_each("_winapi", "CreateProcess OpenProcess TerminateProcess", _PROGRAMS),
    **_each("subprocess", "Popen", _PROGRAMS),
    **_each("webbrowser", "open", _PROGRAMS),
    **_each("os", "link symlink", _LINKS),
    **_each("_winapi", "CreateJunction", _LINKS),
    **_each("_winapi", "CreateFile CreateNamedPipe", _SYSTEM),
    **_each("winreg", "CreateKey DeleteKey DeleteValue SaveKey SetValue", _SYSTEM),
}
_CHANGES: dict[str, slice] = {  # and which of the event's details are the names that it changes
    **_each("os", "chflags chmod chown mkdir remove rmdir truncate utime", slice(1)),
    **_each("os", "removexattr setxattr", slice(1)),
    **_each("os", "rename", slice(2)),
    **_each("shutil", "rmtree", slice(1)),
    **_each("sqlite3", "connect", slice(1)),
    **_each("_winapi", "CopyFile2", slice(2)),
}
_LISTINGS = ("os.listdir", "os.scandir")
_FOREIGN_CODE = ("ctypes.dlopen", "ctypes.dlsym")
_WATCHED = frozenset(("open", "socket.__new__", *_REFUSED, *_CHANGES, *_LISTINGS, *_FOREIGN_CODE))
_LOCAL = 1  # AF_UNIX. `asyncio` makes a pair of such sockets, which lead nowhere
_TO_WRITE = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC


class Forbidden(PermissionError):
    """A confined program has tried what it may not do. The message leads with the fix."""


def guard(reach: Reach) -> None:
    """Keep this process within a reach, off the network, and to itself, for good."""

    def hear(event: str, details: tuple[Any, ...]) -> None:
        if event in _WATCHED:
            _judge(reach, event, details)

    def refuse_to_start(*details: object) -> NoReturn:
        raise Forbidden(_PROGRAMS)

    with suppress(ImportError):  # `multiprocessing` calls this, and no hook is told
        vars(import_module("_posixsubprocess"))["fork_exec"] = refuse_to_start
    sys.addaudithook(hear)


def _judge(reach: Reach, event: str, details: tuple[Any, ...]) -> None:
    if event in _REFUSED:
        raise Forbidden(_REFUSED[event])
    if event == "socket.__new__":
        if details[1] != _LOCAL:
            raise Forbidden(_NETWORK)
    elif event in _FOREIGN_CODE:
        if _is_students(reach, next(_callers(but="ctypes"), "")):  # and not a library's
            raise Forbidden(_SYSTEM)
    elif event in _CHANGES or (event == "open" and details[2] & _TO_WRITE):
        for name in details[_CHANGES.get(event, slice(1))]:
            if not isinstance(name, int) and not is_within(real(name), reach.writable):
                raise Forbidden(_WRITING.format(os.fsdecode(name)))
    elif not _may_read(reach, name := details[0] or ".", is_listing=event in _LISTINGS):
        raise Forbidden(_READING.format(os.fsdecode(name)))


def _may_read(reach: Reach, name: str | int, is_listing: bool) -> bool:
    if isinstance(name, int):  # a file that is open already
        return True
    if is_within(path := real(name), reach.withheld):
        return not _is_students(reach, next(filter(is_users, _callers()), ""))
    is_known = is_within(path, reach.writable) or is_within(path, reach.readable)
    return is_known or (is_listing and path in reach.listable)


def _is_students(reach: Reach, file: str) -> bool:
    is_copied = Path(file).is_absolute() and is_within(real(file), reach.writable)
    return is_copied or file.startswith("<doctest")


def _callers(but: str = "") -> Iterator[str]:
    """Yield the file of each call that has led here, innermost first, `but` for one package's."""
    frame: Any = sys._getframe()
    while frame := frame.f_back:
        file = frame.f_code.co_filename
        if frame.f_globals.get("__name__") not in (__name__, but) and file != "<string>":
            yield file
