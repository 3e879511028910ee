"""Noticing that a handler reaches outside its world, to a file, the clock or the terminal."""

import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from inspect import ismodule
from io import IOBase
from types import FrameType
from typing import Any, TypeGuard, TypeVar

from fishy._usercode.frames import Place, is_users
from fishy._usercode.own_code import OwnCode
from fishy.testing._contract.findings import ContractError, Finding, users_call

T = TypeVar("T")

_WRITES = ("os.remove", "os.rename", "os.mkdir", "os.truncate", "sqlite3.connect")
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "datetime.now", "datetime.utcnow",
    "datetime.today", "date.today", "thread_time", "clock_gettime")  # fmt: skip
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

_listener: ContextVar[Callable[[Finding], None] | None] = ContextVar("listener", default=None)


class Effects:
    """Watches calls of a program, and reports each thing that they do but return a value."""

    def __init__(self, code: OwnCode, warn: Callable[[Finding], None]) -> None:
        self._warn = warn
        # To watch every call is slow, so only a program that could read the clock pays for it.
        homes = (
            getattr(one, "__name__" if ismodule(one) else "__module__", "") for one in code.values
        )
        self._has_clock = any(home in ("time", "datetime") for home in homes)
        self._open_files = [value for value in code.values if _is_open_for_writing(value)]
        _listen()

    def during(self, call: Callable[[], T]) -> T:
        """Make a call of the program's, and return its answer."""
        is_profiled = self._has_clock and sys.getprofile() is None
        written = [file.tell() for file in self._open_files]
        _listener.set(self._warn)
        try:
            if is_profiled:
                sys.setprofile(self._on_call)
            answer = call()
        finally:
            _listener.set(None)
            if is_profiled:
                sys.setprofile(None)
        if written != [file.tell() for file in self._open_files]:
            self._warn(Finding("file", _FILE))
        return answer

    def _on_call(self, frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and is_users(frame.f_code.co_filename):
            name = function.__qualname__.removesuffix("_ns")
            if function.__module__ == "time" or name.startswith("date"):
                arguments = frame.f_code.co_code[frame.f_lasti + 1]  # the call's count of them
                if name == "sleep":
                    self._warn(Finding("sleep", _SLEEP, Place.of_frame(frame)))
                elif name in _CLOCKS or arguments < _CALENDARS.get(name, 0):
                    self._warn(Finding("clock", _CLOCK, Place.of_frame(frame)))


@cache
def _listen() -> None:
    sys.addaudithook(_hear)  # which can never be taken away


def _hear(event: str, details: tuple[Any, ...]) -> None:
    if event != "open" and event != "builtins.input" and event not in _WRITES:
        return
    warn = _listener.get()
    if warn and (frame := users_call(caller := sys._getframe(1))):
        if event == "builtins.input":
            if frame is caller:  # and not a debugger
                raise ContractError(_INPUT)
        elif details[0] not in (os.devnull, ":memory:", 1, 2) and (
            event != "open" or details[2] & (os.O_WRONLY | os.O_RDWR)
        ):
            warn(Finding("file", _FILE, Place.of_frame(frame)))


def _is_open_for_writing(value: object) -> TypeGuard[IOBase]:
    if not isinstance(value, IOBase) or value.closed or value in (sys.stdout, sys.stderr):
        return False
    return isinstance(getattr(value, "name", None), str) and value.writable() and value.seekable()
