"""A run that is being watched, and is worked out as it goes."""

from collections.abc import Callable, Iterator
from time import perf_counter

from fishy._engine.crash import MISTAKES, Crash
from fishy._engine.runs.run import Run
from fishy.universe import Event, Timeline

_WORK_IN_A_LULL = 0.005  # seconds: so little that no key has to wait for it
_WORK_WHILE_SEEKING = 0.05


class ReplayedRun(Run):
    """A run that is being watched. It pauses at its end, on the error that ended it if any.

    It is given the `events`, which have so many `ticks`, and the `timelines` before the first and
    after each. It asks for those in spare moments, so `whole` grows ahead of `now`. If asking
    raises an error, the run ends there, and `explain` makes a crash of it.
    """

    def __init__(
        self,
        timelines: Iterator[Timeline],
        events: Iterator[Event],
        ticks: int,
        speed: float,
        explain: Callable[[BaseException, Timeline, Event | None], Crash] = Crash,
        time: Callable[[], float] = perf_counter,
    ) -> None:
        super().__init__(next(timelines), speed, time)
        self._timelines, self._events, self._ticks = timelines, events, ticks
        self._explain = explain
        self._coming = next(events, None)
        self._is_whole = False
        self._ending: Crash | None = None
        self._goal: int | None = None  # a tick that was sought before it had been worked out
        self._costs = (0.0, 0.0)  # of the last two ticks worked out, since one may be a fluke

    @property
    def last_tick(self) -> int:
        return self.whole.tick if self._is_whole else self._ticks

    def begin(self, seconds: float) -> None:
        """Go to the first moment, and take a head start."""
        self._work_up_to(0)
        self.now = self.whole
        self._work_for(seconds, self._ticks)

    def advance(self) -> float:
        if (goal := self._goal) is not None:
            self._work_for(_WORK_WHILE_SEEKING, goal)
            self.seek(goal)
            self._clock.catch_up(speed=0)
            return 0
        shown, wait = self.now, super().advance()
        spare = wait - min(self._costs)  # any more would make the next tick late
        if self._is_whole or spare < 0:
            return wait
        if self.now is shown:  # or else there is something to draw first
            self._work_for(min(spare, _WORK_IN_A_LULL), self._ticks)
        return 0

    def tick(self) -> None:
        self.step()

    def step(self) -> None:
        self._goal = None
        if self.now.length < self.whole.length:
            super().step()
            return
        self._work_up_to(self.now.tick + 1)
        if self.now.length < self.whole.length:
            self._move_to(self.whole)
        else:
            self.pause()
            self.crash = self._ending or self.crash

    def seek(self, tick: int) -> None:
        super().seek(tick)
        is_short = self.whole.tick < min(tick, self.last_tick) and not self.crash
        self._goal = tick if is_short else None

    def receive(self, event: Event) -> None:
        """Ignore the input: what happened has happened."""

    def _work_for(self, seconds: float, goal: int) -> None:
        deadline = self.time() + seconds
        while not self._is_whole and self.whole.tick < goal:
            started = self.time()
            self._work_up_to(self.whole.tick + 1)
            self._costs = (self._costs[1], self.time() - started)
            if self.time() >= deadline:
                break

    def _work_up_to(self, tick: int) -> None:
        """Work out a tick, and the input that follows it."""
        while not self._is_whole:
            if self.whole.tick >= tick and self._coming and self._coming._ticks:
                break
            try:
                self.whole = next(self._timelines)
            except StopIteration:
                self._is_whole = True
            except MISTAKES as error:
                self._end_in(self._explain(error, self.whole, self._coming))
            self._coming = next(self._events, None)

    def _end_in(self, crash: Crash) -> None:
        """Report an error as soon as it is found. It goes on show when play gets there."""
        self._is_whole, self._ending = True, crash
        self._report(crash)
