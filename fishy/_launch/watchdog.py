"""Helping the person at the terminal with a call that does not return."""

from __future__ import annotations

import _thread
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from types import FrameType
from typing import Any, Self

from fishy._usercode.frames import Place
from fishy._usercode.timeout import Interrupted, RunningCall, Timeout

_SLOW = 0.45  # seconds, after which a call that is stopped gets a traceback
_PATIENCE = 3  # and after which the terminal names its line
_MOST_TRIES = 40  # to stop a call that is over the limit
_IF_ONLY_SLOW = "If it is only slow, give it longer with --call-limit SECONDS."


class Watchdog(Timeout):
    """A timeout that names a slow call's line, and leaves it to the user to stop it.

    That takes Ctrl-C, which ends a quick call quietly and a stuck one as a crash. Or it takes a
    yes from `gives_up`. Where nobody may be watching, a call gets only a `limit` of seconds.
    """

    def __init__(self, limit: float = math.inf) -> None:
        super().__init__(_PATIENCE)
        self._limit, self._tries = limit, 0
        self.gives_up: Callable[[], bool] = lambda: False
        self._named: FrameType | None = None
        self._usual: dict[int, Any] = {}

    def is_up(self, call: RunningCall) -> bool:
        if call.lasted > self.seconds and call.frames[0] is not self._named:
            self._named = call.frames[0]
            self._complain(call.name, Place.of_frame(call.frames[-1]))
        return self._is_over_limit(call) or (call.lasted > _SLOW and self.gives_up())

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            # Being told to stop is treated as Ctrl-C is, so that files are finished.
            for number in (signal.SIGINT, signal.SIGTERM):
                if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                    self._usual[number] = signal.signal(number, self._on_signal)
            _hear_console_close()
            if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
                self._usual[signal.SIGHUP] = signal.signal(signal.SIGHUP, _on_hang_up)
        return self.start(sys._getframe(1))

    def __exit__(self, *error: object) -> None:
        super().__exit__()
        for number, handler in self._usual.items():
            signal.signal(number, handler)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        call = self.call
        if call and call.lasted > _SLOW and call.frames[0] in self.own_frames(frame):
            raise Interrupted(call.complaint)
        raise KeyboardInterrupt

    def _is_over_limit(self, call: RunningCall) -> bool:
        if call.spent > min(self._limit, _SLOW) and _waits_for_user(
            Place.of_frame(call.frames[-1])
        ):
            self._limit = math.inf  # somebody is there
        if call.spent <= self._limit:
            return False
        if self._tries == 0:
            _say(f"Stopping {call.name} after {self._limit:g} seconds. {_IF_ONLY_SLOW}")
        self._tries += 1
        if self._tries > _MOST_TRIES:
            _say(call.complaint)
            with suppress(OSError):
                print(end="", flush=True)
            os._exit(1)  # it catches whatever is raised in it, or waits where nothing can be
        return True

    def _complain(self, name: str, place: Place) -> None:
        if not _waits_for_user(place):
            _say(
                f"Press Ctrl-C here to stop {name}, which has run for {self.seconds} seconds. Is "
                f'this line in an endless loop?\n  File "{place.file}", line {place.line}, in '
                f"{place.function or '<module>'}\n    {place.text}"
            )


def _waits_for_user(place: Place) -> bool:
    return "input(" in place.text


def _say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def _on_hang_up(number: int, frame: FrameType | None) -> None:
    """Take a terminal's closing as being told to stop."""
    signal.signal(number, signal.SIG_IGN)  # the shell and the system each send one
    signal.raise_signal(signal.SIGTERM)


@cache  # which also keeps the callback alive
def _hear_console_close() -> object:
    """Do the same on Windows, which ends the process when the callback returns, or after 5 s."""
    if sys.platform != "win32":
        return None
    import ctypes

    def on_event(event: int) -> bool:
        is_closing = event > signal.CTRL_BREAK_EVENT
        if is_closing and callable(signal.getsignal(signal.SIGTERM)):
            _thread.interrupt_main(signal.SIGTERM)
            time.sleep(5)
        return False

    callback = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(callback, True)
    return callback
