"""A run that is being watched."""

from collections.abc import Callable
from time import perf_counter

from fishy._engine._crash import Crash
from fishy._engine._run import Run
from fishy.universe import Event, Timeline


class ReplayedRun(Run):
    """A run that is being watched. It pauses at its end, on the error that ended it if any."""

    def __init__(
        self,
        whole: Timeline,
        speed: float,
        ending: Crash | None = None,
        time: Callable[[], float] = perf_counter,
    ) -> None:
        super().__init__(whole, speed, time)
        self._ending = ending
        self.error = ending.error if ending else None

    def tick(self) -> None:
        if self.now.length < self.whole.length:
            self.step()
        else:
            self.pause()
            self.crash = self._ending or self.crash

    def receive(self, event: Event) -> None:
        """Ignore the input: what happened has happened."""
