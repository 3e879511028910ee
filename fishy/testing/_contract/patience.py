"""Ending a call that does not return, on any system and in any thread."""

from __future__ import annotations

import ast
import ctypes
import sys
import threading
import traceback
from pathlib import Path
from time import monotonic, process_time
from types import FrameType
from typing import Self

from fishy._engine import Stuck, is_users
from fishy._launch.internal import nodes_in
from fishy.testing._contract.findings import Finding, Place

_LOOK_EVERY = 0.03  # seconds
_WAITING = 3  # a call that only waits gets so many times as long, since the machine may be busy
_DEBUGGERS = ("bdb", "pydevd")


class Patience:
    """Raises `Stuck` in a call that has worked for so many `seconds` since `begin`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._call: object = None
        self._frames: list[FrameType] = []  # those that were running a moment before the last look
        self._lock, self._done = threading.Lock(), threading.Event()

    def begin(self) -> None:
        """Start the clock for another call."""
        self._call = object()

    def end(self) -> None:
        """Stop the clock. `Stuck` may be raised up to here, and no later."""
        with self._lock:
            self._call = None

    def timed(self, frames: list[FrameType]) -> list[FrameType]:
        """Return those of the running calls that count. The last is the one that is timed."""
        return frames

    def finding(self, stuck: Stuck) -> Finding:
        """Say which loop did not end. The calls that it makes come and go, and so are not it."""
        calls = traceback.walk_tb(stuck.__traceback__)
        lasting = [
            Place.of_frame(frame)._replace(line=line)
            for frame, line in calls
            if frame in self._frames and is_users(frame.f_code.co_filename)
        ]
        names = (place.function for place in lasting if place.function)
        message = f"Look for an endless loop. {next(names, 'The program')} did not return."
        return Finding("stuck", message, _loop_around(lasting[-1]) if lasting else None)

    def __enter__(self) -> Self:
        self._watched = threading.get_ident()
        threading.Thread(target=self._watch, name="fishy contract", daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()

    def _watch(self) -> None:
        call, began, worked = None, 0.0, 0.0
        while not self._done.wait(_LOOK_EVERY):
            with self._lock:
                top = sys._current_frames().get(self._watched)
                frames = [frame for frame, _ in traceback.walk_stack(top)] if top else []
                timed = self.timed(frames)
                now = (self._call, timed[-1]) if self._call and timed else None
                if now is None or now != call or any(map(_is_debugger, frames)):
                    call, began, worked = now, monotonic(), process_time()
                elif max(process_time() - worked, (monotonic() - began) / _WAITING) > self.seconds:
                    # Again at each look, in case a bare `except` swallows it.
                    thread = ctypes.c_ulong(self._watched)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Stuck))
                else:
                    self._frames = timed


def _is_debugger(frame: FrameType) -> bool:
    return Path(frame.f_code.co_filename).name.startswith(_DEBUGGERS)


def _loop_around(place: Place) -> Place:
    """Return the start of the innermost `while` that a line is in, or else that of a `for`."""
    for kind in (ast.While, ast.For):
        for loop in reversed(nodes_in(place.file)):
            if isinstance(loop, kind) and loop.lineno <= place.line <= (loop.end_lineno or 0):
                return place._replace(line=loop.lineno)
    return place
