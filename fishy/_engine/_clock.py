"""A fixed timestep: turning the time between frames into whole ticks."""

LONGEST_GAP = 0.25
"""The most seconds that one frame makes up for. More is a stall, which must not fast-forward."""


class Clock:
    """The game time that has passed and has not yet been spent on ticks.

    >>> clock = Clock()
    >>> clock.add(0.25, speed=1)
    >>> [clock.spend(0.1) for _ in range(3)]
    [True, True, False]
    """

    def __init__(self) -> None:
        self.owed = 0.0

    def add(self, seconds: float, speed: float) -> None:
        """Let real time pass."""
        self.owed += min(seconds, LONGEST_GAP) * speed

    def spend(self, tick_rate: float) -> bool:
        """Take one tick's worth of time, if that much is owed."""
        if self.owed < tick_rate - 1e-9:
            return False
        self.owed -= tick_rate
        return True
