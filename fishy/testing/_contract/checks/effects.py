"""Noticing that a handler reaches outside its world, to a file, the clock or the terminal."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from datetime import date
from functools import cache
from io import IOBase
from types import FrameType, ModuleType
from typing import Any, TypeGuard, TypeVar

from fishy._program.own_code import OwnCode
from fishy._usercode.frames import Place, is_users
from fishy.testing._contract.findings import ContractError, Finding, users_call

T = TypeVar("T")

_WRITES = ("os.remove", "os.rename", "os.mkdir", "os.truncate", "sqlite3.connect")
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")
# These read the clock unless they are given a time, as their so-manyth argument.
_CALENDARS = {"localtime": 1, "gmtime": 1, "ctime": 1, "asctime": 1, "strftime": 2}

_FILE = (
    "Return the data from `to_save`, and Fishy will keep it. This changes a file, and would do "
    "so again in every test, rewind and replay."
)
_CLOCK = (
    "Count ticks in a field instead. This reads the clock, so the same input can give another "
    "game, and no replay will match."
)
_SLEEP = "Count ticks in a field instead. `sleep` freezes the window, keys and picture alike."
_INPUT = "Read keys in `on_key`. `input` waits for the terminal, and freezes the window."

_watching = threading.local()


class Effects:
    """Watches calls of a program, and reports each thing that they do but return a value."""

    def __init__(self, code: OwnCode, warning: Callable[[Finding], None]) -> None:
        self._warning = warning
        # To watch every call is slow, so only a program that could read the clock pays for it.
        self._has_clock = any(_home(value) in ("time", "datetime") for value in code.values)
        self._open_files = [value for value in code.values if _is_open_for_writing(value)]
        _listen()

    def during(self, call: Callable[[], T], place: Place | None) -> T:
        """Make a call of the method at some place, and return its answer."""
        is_profiled = self._has_clock and sys.getprofile() is None
        written = [file.tell() for file in self._open_files]
        _watching.warning = self._warning
        try:
            if is_profiled:
                sys.setprofile(self._on_call)
            answer = call()
        finally:
            _watching.warning = None
            if is_profiled:
                sys.setprofile(None)
        if written != [file.tell() for file in self._open_files]:
            self._warning(Finding("file", _FILE, place))
        return answer

    def _on_call(self, frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and is_users(frame.f_code.co_filename):
            name, owner = function.__name__.removesuffix("_ns"), function.__self__
            if isinstance(owner, type) and issubclass(owner, date):
                is_clock = name in ("now", "utcnow", "today")
            elif function.__module__ == "time":
                arguments = frame.f_code.co_code[frame.f_lasti + 1]  # the call's count of them
                is_clock = name in (*_CLOCKS, "sleep") or arguments < _CALENDARS.get(name, 0)
            else:
                return
            if is_clock:
                message = _SLEEP if name == "sleep" else _CLOCK
                self._warning(Finding("clock", message, Place.of_frame(frame)))


@cache
def _listen() -> None:
    sys.addaudithook(_hear)  # which can never be taken away


def _hear(event: str, details: tuple[Any, ...]) -> None:
    if event != "open" and event != "builtins.input" and event not in _WRITES:
        return
    warning = getattr(_watching, "warning", None)
    if warning and (frame := users_call(caller := sys._getframe(1))):
        if event == "builtins.input":
            if frame is caller:  # and not a debugger
                raise ContractError(_INPUT)
        elif details[0] not in (os.devnull, ":memory:", 1, 2) and (
            event != "open" or details[2] & (os.O_WRONLY | os.O_RDWR)
        ):
            warning(Finding("file", _FILE, Place.of_frame(frame)))


def _home(value: object) -> object:
    return value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)


def _is_open_for_writing(value: object) -> TypeGuard[IOBase]:
    if not isinstance(value, IOBase) or value.closed or value in (sys.stdout, sys.stderr):
        return False
    return isinstance(getattr(value, "name", None), str) and value.writable() and value.seekable()
