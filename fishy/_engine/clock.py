"""A fixed timestep: turning the time between frames into whole ticks."""

from collections.abc import Callable

_LONGEST_GAP = 0.25  # a longer one between frames is a stall, which must not fast-forward
_TICK_BUDGET = 0.1  # after this long at ticking, draw, and let the game fall behind


class Clock:
    """The game time that has passed and has not yet been spent on ticks.

    >>> clock = Clock(time=iter([0, 0.25, 0.25, 0.25, 0.25]).__next__)
    >>> clock.catch_up(speed=1)
    >>> [clock.spend(0.1) for _ in range(3)]
    [True, True, False]
    """

    def __init__(self, time: Callable[[], float]) -> None:
        self.owed = 0.0
        self._time, self._read_at = time, time()

    def catch_up(self, speed: float) -> None:
        """Count the real time since the last call. At speed 0 it passes with no ticks."""
        now = self._time()
        self.owed += min(now - self._read_at, _LONGEST_GAP) * speed
        self._read_at = now

    def spend(self, tick_rate: float) -> bool:
        """Take one tick's worth of time, if that much is owed."""
        if self._time() - self._read_at > _TICK_BUDGET:
            self.owed = 0.0
        if self.owed < tick_rate - 1e-9:
            return False
        self.owed -= tick_rate
        return True
