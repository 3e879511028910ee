"""The one way to stop a call of the user's code that does not return.

A `Timeout` looks at the stack many times a second, so it costs the call nothing. On a desktop it
looks from a thread. A page has none, so there its JavaScript sends a signal for each look.
"""

from __future__ import annotations

import dis
import linecache
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from functools import partial, partialmethod
from math import inf
from pathlib import Path
from time import monotonic, process_time
from types import FrameType
from typing import Any, Self

from attrs import frozen

from fishy._usercode.frames import Place, is_users

_LOOK_EVERY = 0.05  # seconds. `static/driver.js` has the same
_LONGEST_GAP = 0.15  # between looks. The rest was a garbage collection, or a sleeping laptop
_STILL = 10  # looks that find it in one call to the system, after which it is not just held up
_DEBUGGERS = ("bdb", "pydevd")

_innermost = threading.local()  # each thread's latest timeout


class Stuck(BaseException):
    """Ends a call that does not return. `except Exception` cannot swallow it."""

    def __init__(self, message: str = "", place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place


class Interrupted(Stuck, KeyboardInterrupt):
    """Ctrl-C ended a call that was stuck. Once that has been reported, the program ends too."""


@frozen
class RunningCall:
    """A call of the user's code, and for how many seconds it has `lasted`.

    Of those, it has `spent` the ones in which it worked or chose to wait, and not those in which
    a busy machine kept it waiting.

    Its `frames`, outermost first, are those that were there at the last two looks. So they lead
    to the loop that does not end, and not to the calls that come and go inside it.
    """

    frames: list[FrameType]
    spent: float = 0
    lasted: float = 0

    @property
    def name(self) -> str:
        """The outermost function."""
        names = (frame.f_code.co_qualname for frame in self.frames)
        return next((name for name in names if name != "<module>"), "The program")

    @property
    def complaint(self) -> str:
        """What to say once it has been stopped."""
        return f"Look for an endless loop. {self.name} did not return."

    @property
    def loop(self) -> Place:
        """The start of the innermost `while` that it is in, or else that of a `for`."""
        place = Place.of_frame(self.frames[-1])
        # By indentation, since two threads that use `ast` at once can crash Python 3.11.
        around, indent = [], inf
        for number in range(place.line, 0, -1):
            line = linecache.getline(place.file, number).partition("#")[0].rstrip()
            if (words := line.lstrip()) and (depth := len(line) - len(words)) < indent:
                around.append((number, words))
                indent = depth + words.startswith(")")  # which ends a header of several lines
        for keyword in (r"while\b", r"for\b"):
            for number in (number for number, words in around if re.match(keyword, words)):
                return place._replace(line=number)
        return place


class Timeout:
    """While it is entered, raises `Stuck` in any one call that spends so many `seconds`.

    It times only calls of code in a file that `is_own`, and gives way to a timeout inside it.

    >>> def spin():
    ...     while True:
    ...         pass
    >>> with Timeout(0.05):
    ...     spin()
    Traceback (most recent call last):
    fishy._usercode.timeout.Stuck: Look for an endless loop. spin did not return.
    """

    def __init__(self, seconds: float, is_own: Callable[[str], bool] = is_users) -> None:
        self.seconds, self._is_own = seconds, is_own
        self.call: RunningCall | None = None  # as of the last look
        self.backstop: Timeout | None = None  # in a page, one more that is looked at along with it
        self._caller: FrameType | None = None
        self._frames: list[FrameType] = []
        self._times = process_time(), monotonic()
        self._stops: deque[object] = deque(maxlen=_STILL)
        self._is_innermost = True
        self._lock, self._done = threading.Lock(), threading.Event()

    def is_up(self, call: RunningCall) -> bool:
        """Is it time to stop a call?"""
        return call.spent > self.seconds

    def own_frames(self, frame: FrameType | None) -> list[FrameType]:
        """Return the timed calls that lead to a frame, outermost first. A debugger stops time."""
        frames = []
        while frame and frame is not self._caller:
            if Path(frame.f_code.co_filename).name.startswith(_DEBUGGERS):
                return []
            if self._is_own(frame.f_code.co_filename):
                frames.append(frame)
            frame = frame.f_back
        return frames[::-1]

    def start(self, caller: FrameType | None = None) -> Self:
        """Time the calls that this thread makes, or only those made from a `caller`."""
        self._caller = caller
        self._outer: Timeout | None = getattr(_innermost, "timeout", None)
        _innermost.timeout = self
        if self._outer:
            self._outer._is_innermost = False
        if sys.platform == "emscripten":
            signal.signal(signal.SIGINT, _look_on_signal)
        else:
            watched = [threading.current_thread()]
            threading.Thread(target=self._look_from_afar, args=watched, daemon=True).start()
        return self

    def __enter__(self) -> Self:
        return self.start(sys._getframe(1))

    def __exit__(self, *error: object) -> None:
        try:
            with self._lock:  # a look that is under way may yet raise, just here
                self._done.set()
        finally:
            self._done.set()
            _innermost.timeout = self._outer
            if self._outer:
                self._outer._is_innermost = True

    def _look(self, frame: FrameType | None) -> RunningCall | None:
        """Note how the call has got on, and return it if it is to be stopped."""
        earlier, self._frames = self._frames, self.own_frames(frame)
        before, self._times = self._times, (process_time(), monotonic())
        worked, lasted = (
            min(b - a, _LONGEST_GAP) for a, b in zip(before, self._times, strict=True)
        )
        lasting = [new for old, new in zip(earlier, self._frames, strict=False) if old is new]
        if not lasting:
            self.call = None
            return None
        call = self.call or RunningCall(lasting)
        spent = lasted if frame and self._stands_still(frame) and worked < lasted / 20 else worked
        self.call = RunningCall(lasting, call.spent + spent, call.lasted + lasted)
        return self.call if self.is_up(self.call) else None

    def _stands_still(self, frame: FrameType) -> bool:
        """Has the thread been in one call to the system for a while, as it is in `sleep`?"""
        is_call = "CALL" in dis.opname[frame.f_code.co_code[frame.f_lasti]]
        self._stops.append(is_call and (frame.f_code, frame.f_lasti))
        return is_call and self._stops.count(self._stops[-1]) == _STILL

    def _look_from_afar(self, thread: threading.Thread) -> None:
        """Raise at every look once the time is up, in case a bare `except` swallows the first.

        It never outlasts the thread, whose number the system gives to the next one.
        """
        number = thread.ident or 0
        while not self._done.wait(_LOOK_EVERY) and thread.is_alive():
            with self._lock:
                is_timing = self._is_innermost and not self._done.is_set()
                if is_timing and (call := self._look(sys._current_frames().get(number))):
                    self._raise_in(number, call)

    def _raise_in(self, thread: int, call: RunningCall) -> None:
        """Raise in another thread, which Python allows only for a class that needs no arguments."""
        from ctypes import c_ulong, py_object, pythonapi

        init = partialmethod(Stuck.__init__, call.complaint, call.loop)
        error = type("Stuck", (Stuck,), {"__init__": init, "__module__": __name__})
        if call.frames[0] in self.own_frames(sys._current_frames().get(thread)):  # still
            if getattr(sys.unraisablehook, "func", None) is not _unless_stuck:
                sys.unraisablehook = partial(_unless_stuck, sys.unraisablehook)
            pythonapi.PyThreadState_SetAsyncExc(c_ulong(thread), py_object(error))


def _unless_stuck(report: Callable[[Any], object], ignored: Any) -> None:
    """Say nothing of a stop that was lost in a finalizer. The next look sends another."""
    if not isinstance(ignored.exc_value, Stuck):
        report(ignored)


def _look_on_signal(number: int, frame: FrameType | None) -> None:
    timeout = _innermost.timeout
    for one in filter(None, (timeout, timeout and timeout.backstop)):
        if call := one._look(frame):
            raise Stuck(call.complaint, call.loop)
