"""Calling a universe's code so that nothing it does can end the server, or hold it up for long."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from types import TracebackType
from typing import Any, TypeVar

from fishy._usercode.frames import Place
from fishy._usercode.timeout import RunningCall, Stuck, Timeout

T = TypeVar("T")

_PATIENCE = 3  # seconds of work or sleep. However busy the machine is, it gets only twice that
_SECOND_CHANCE, _MEMORY = 0.1, 60  # seconds in a loop where a call was stuck, and for how long
_LOOK_EVERY, _MOST_TRIES = 0.05, 100
_EXITS = "Take out `exit`. A universe serves everybody, so only Ctrl-C stops it."


class Worker:
    """Makes calls in a thread, since Python cannot wake one that blocks: it can only leave it.

    A call that exits raises an ordinary error, and one that does not return raises `Stuck`.
    """

    def __init__(self) -> None:
        self._thread: _CallingThread | None = None
        self._stuck_at: dict[Place, float] = {}
        self._slowest = 0.0  # of the calls that have returned

    def call(self, function: Callable[[], T]) -> T:
        """Return what a function returns."""
        thread = self._thread = self._thread or _CallingThread()
        thread.calls.put(function)
        started = monotonic()
        while True:
            try:
                answer: T | Exception = thread.answers.get(timeout=_LOOK_EVERY)
                break
            except Empty:
                if (call := thread.call) and self._is_stuck(call):
                    self._stuck_at[call.loop] = monotonic()
                    self.close()
                    raise Stuck(call.complaint, call.loop).with_traceback(_trace(call)) from None
        if isinstance(answer, Exception):
            raise answer
        self._slowest = max(self._slowest, monotonic() - started)
        return answer

    def close(self) -> None:
        """Let the thread end, and stop any call that it is in."""
        if self._thread:
            self._thread.is_left = True
            self._thread.calls.put(None)
        self._thread = None

    def _is_stuck(self, call: RunningCall) -> bool:
        seconds = max(call.spent, call.lasted / 2)
        is_slow = self._stuck_at and seconds > _SECOND_CHANCE + 2 * self._slowest
        is_again = is_slow and monotonic() - self._stuck_at.get(call.loop, -inf) < _MEMORY
        return bool(is_again) or seconds > _PATIENCE


class _CallingThread(Timeout):
    """Answers each of its `calls`, up to a None. It stops a call only once it `is_left`."""

    def __init__(self) -> None:
        super().__init__(inf)
        self.calls: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self.answers: SimpleQueue[Any] = SimpleQueue()
        self.is_left, self._tries = False, 0
        Thread(target=self._answer_all, name="fishy worker", daemon=True).start()

    def is_up(self, call: RunningCall) -> bool:
        self._tries += self.is_left
        if self._tries == _MOST_TRIES:  # it is blocked, and will get the last if it ever wakes
            self._done.set()
        return self.is_left

    def _answer_all(self) -> None:
        with suppress(Stuck), self:
            for function in iter(self.calls.get, None):
                try:
                    self.answers.put(function())
                except Exception as error:
                    self.answers.put(error)
                except BaseException as error:
                    self.answers.put(RuntimeError(_EXITS).with_traceback(error.__traceback__))


def _trace(call: RunningCall) -> TracebackType | None:
    trace = None
    for frame in reversed(call.frames):
        trace = TracebackType(trace, frame, frame.f_lasti, frame.f_lineno or 0)
    return trace
