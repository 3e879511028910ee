"""Ending a call that does not return, on any system and in any thread."""

from __future__ import annotations

import ast
import ctypes
import gc
import sys
import threading
import traceback
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from time import monotonic, process_time
from types import FrameType
from typing import Self

from fishy._engine import Stuck, is_users
from fishy._program import nodes_in
from fishy.testing._contract.findings import Finding, Place

_LOOK_EVERY = 0.03  # seconds
_WAITING = 3  # a call that only waits gets so many times as long, since the machine may be busy
_DEBUGGERS = ("bdb", "pydevd")


class Patience:
    """Between `begin` and `end`, raises `Stuck` in any call that works for so many `seconds`.

    Only calls of code in a file that `is_own` are timed.
    """

    def __init__(self, seconds: float, is_own: Callable[[str], bool] = is_users) -> None:
        self.seconds, self._is_own = seconds, is_own
        self._caller: FrameType | None = None
        self._earlier: list[FrameType] = []  # the calls that were running a moment before the last
        self._lock, self._done = threading.Lock(), threading.Event()

    def begin(self) -> None:
        """Start to time the calls that are made from here."""
        self._caller = sys._getframe(1)

    def end(self) -> None:
        """Stop. `Stuck` may be raised up to here, and no later."""
        with self._lock:
            self._caller = None

    def calls(self) -> list[FrameType]:
        """Return the calls that are being timed, innermost first. One at a breakpoint is not."""
        top, caller = sys._current_frames().get(self._watched), self._caller
        stack = (frame for frame, _ in traceback.walk_stack(top)) if top and caller else ()
        files = {one: one.f_code.co_filename for one in takewhile(lambda f: f is not caller, stack)}
        if any(Path(file).name.startswith(_DEBUGGERS) for file in files.values()):
            return []
        return [frame for frame, file in files.items() if self._is_own(file)]

    def finding(self, stuck: Stuck) -> Finding:
        """Say which loop did not end. The calls that it makes come and go, and so are not it."""
        calls = traceback.walk_tb(stuck.__traceback__)
        lasting = [
            Place.of_frame(frame)._replace(line=line)
            for frame, line in calls
            if frame in self._earlier
        ]
        names = (place.function for place in lasting if place.function)
        message = f"Look for an endless loop. {next(names, 'The program')} did not return."
        return Finding("stuck", message, _loop_around(lasting[-1]) if lasting else None)

    def __enter__(self) -> Self:
        self._watched, self._is_collecting = threading.get_ident(), False
        gc.callbacks.insert(0, self._on_collection)
        threading.Thread(target=self._watch, name="fishy contract", daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        gc.callbacks.remove(self._on_collection)

    def _watch(self) -> None:
        call, worked, waited, last = None, 0.0, 0.0, _reading()
        while not self._done.wait(_LOOK_EVERY):
            with self._lock:
                calls, before, last = self.calls(), last, _reading()
                if not calls or calls[-1] is not call:
                    call, worked, waited = calls[-1] if calls else None, 0.0, 0.0
                elif last[2] != before[2] or self._is_collecting:
                    continue  # the collector's time is not the call's, and it would swallow `Stuck`
                else:
                    worked, waited = worked + last[0] - before[0], waited + last[1] - before[1]
                if max(worked, waited / _WAITING) > self.seconds:
                    # Again at each look, in case a bare `except` swallows it.
                    thread = ctypes.c_ulong(self._watched)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Stuck))
                elif calls:
                    self._earlier = calls

    def _on_collection(self, phase: str, info: dict[str, int]) -> None:
        self._is_collecting = phase == "start"


def _reading() -> tuple[float, float, int]:
    """Return the seconds of work and of real time so far, and the number of full collections."""
    return process_time(), monotonic(), gc.get_stats()[-1]["collections"]


def _loop_around(place: Place) -> Place:
    """Return the start of the innermost `while` that a line is in, or else that of a `for`."""
    for kind in (ast.While, ast.For):
        for loop in reversed(nodes_in(place.file)):
            if isinstance(loop, kind) and loop.lineno <= place.line <= (loop.end_lineno or 0):
                return place._replace(line=loop.lineno)
    return place
