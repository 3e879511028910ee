"""Counting the work that a search has done. It reads no clock, so no machine does more or less."""

import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

from fishy._usercode.frames import is_users
from fishy._usercode.timeout import Timeout

T = TypeVar("T")

# About how many seconds each takes on a laptop, with its checks. Lines of `to_draw` make pictures.
STEP, PART, COPY, STUCK, SLEEP = 2e-5, 3e-7, 8e-6, 0.2, 1.0
_CALL, _LINE, _DRAWING_LINE = 6e-5, 1e-7, 2e-6
_SAMPLE = 7  # to count lines is slow, so one call stands for so many
_SLOWDOWN = 30  # of a call whose lines are counted, at worst
_MOST_LINES = 1_000_000  # after which a call may well be stuck, and is taken to be 10 times as long


class Budget:
    """So many `seconds` of work, of which some have been `spent` on each method."""

    def __init__(self, seconds: float, timeout: Timeout) -> None:
        self.seconds, self.timeout = seconds, timeout
        self.spent: dict[str, float] = defaultdict(float)
        self.calls: Counter[str] = Counter()

    @property
    def left(self) -> float:
        """How many of its seconds remain."""
        return self.seconds - sum(self.spent.values())

    def pay_for(self, method: str, call: Callable[[], T]) -> T:
        """Make a call of the user's, and pay for the lines that it runs outside Fishy."""
        self.calls[method] += 1
        self.spent[method] += _CALL
        if self.calls[method] % _SAMPLE:
            return call()
        lines = 0

        def count(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal lines
            lines += 1
            if lines == _MOST_LINES:
                sys.settrace(None)
                lines, self.timeout.seconds = 10 * lines, patience
            return count

        def enter(frame: FrameType, event: str, argument: object) -> Any:
            # What Fishy's own lines do depends on its caches and on the machine's fonts.
            is_ours = frame.f_globals.get("__name__", "").startswith("fishy.")
            is_helper = not is_ours and frame.f_back and frame.f_back.f_trace is count
            return count if is_helper or is_users(frame.f_code.co_filename) else None

        tracer, patience, collects = sys.gettrace(), self.timeout.seconds, gc.isenabled()
        try:
            self.timeout.seconds *= _SLOWDOWN
            gc.disable()  # which would run anybody's lines, at any moment
            sys.settrace(enter)
            return call()
        finally:
            sys.settrace(tracer)
            if collects:
                gc.enable()
            self.timeout.seconds = patience
            self.spent[method] += (
                _SAMPLE * lines * (_DRAWING_LINE if method == "to_draw" else _LINE)
            )
