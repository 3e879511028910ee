"""Noticing that a call of the user's code does not return."""

from __future__ import annotations

import _thread
import linecache
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from types import FrameType
from typing import Any, Self

from fishy._engine import Interrupted, Stuck, is_users

_LOOK_EVERY = 0.25  # seconds
_SLOW = 0.45  # after this long, a call that is stopped gets a traceback
_PATIENCE = 3  # after this long, the terminal names its line
_DEBUGGERS = ("bdb", "pydevd")


class Watchdog:
    """Looks at the program from another thread, so that watching costs a handler nothing.

    It also takes Ctrl-C, which ends a quick call quietly and a stuck one as a crash.
    """

    def __init__(self) -> None:
        self._gives_up: Callable[[], bool] = lambda: False
        self._call: FrameType | None = None  # the user's outermost call, when last seen
        self._began = 0.0
        self._is_named = self._is_giving_up = False
        self._done = threading.Event()
        self._usual: dict[int, Any] = {}

    def give_up_when(self, question: Callable[[], bool]) -> None:
        """Have a stuck call end in `Stuck` once the answer is yes."""
        self._gives_up = question

    def __enter__(self) -> Self:
        self._root, self._watched = sys._getframe(1), threading.get_ident()
        if threading.current_thread() is threading.main_thread():
            # Being told to stop is treated as Ctrl-C is, so that files are finished.
            for number in (signal.SIGINT, signal.SIGTERM):
                if signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                    self._usual[number] = signal.signal(number, self._on_signal)
        threading.Thread(target=self._watch, name="fishy watchdog", daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        for number, handler in self._usual.items():
            signal.signal(number, handler)

    def _watch(self) -> None:
        while not self._done.wait(_LOOK_EVERY):
            calls = self._users_calls(sys._current_frames().get(self._watched))
            if not self._is_in_last_call(calls):
                self._call, self._began = calls[-1] if calls else None, monotonic()
                self._is_named = False
            elif monotonic() - self._began > _SLOW and self._usual and self._gives_up():
                self._is_giving_up = True
                _thread.interrupt_main(signal.Signals(next(iter(self._usual))))
            elif monotonic() - self._began > _PATIENCE and not self._is_named:
                self._is_named = True
                _complain(calls[-1], calls[0])

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        calls = self._users_calls(frame)
        is_stuck = self._is_in_last_call(calls) and monotonic() - self._began > _SLOW
        is_giving_up, self._is_giving_up = self._is_giving_up, False
        if is_stuck:
            words = f"{calls[-1].f_code.co_qualname} did not return. Look for an endless loop."
            raise Stuck(words) if is_giving_up else Interrupted(words)
        if not is_giving_up:
            raise KeyboardInterrupt

    def _is_in_last_call(self, calls: list[FrameType]) -> bool:
        return bool(calls) and calls[-1] is self._call

    def _users_calls(self, frame: FrameType | None) -> list[FrameType]:
        """Return the calls of the user's code that we have made, innermost first."""
        calls = []
        while frame and frame is not self._root:
            if Path(frame.f_code.co_filename).name.startswith(_DEBUGGERS):
                return []  # it waits at a breakpoint
            if is_users(frame.f_code.co_filename):
                calls.append(frame)
            frame = frame.f_back
        return calls


def _complain(call: FrameType, innermost: FrameType) -> None:
    file, number = innermost.f_code.co_filename, innermost.f_lineno or 0
    linecache.checkcache(file)
    line = linecache.getline(file, number).strip()
    if "input(" not in line:  # that only waits for the user
        complaint = (
            f"Press Ctrl-C here to stop {call.f_code.co_qualname}, which has run for {_PATIENCE} "
            "seconds. Is this line in an endless loop?\n"
            f'  File "{file}", line {number}, in {innermost.f_code.co_name}\n    {line}'
        )
        print(complaint, file=sys.stderr, flush=True)
