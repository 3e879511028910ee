"""Steering without waiting for the server.

News is always old. So a client moves its own fish at once, and remembers which keys it held. When
news comes, it starts again from the fish in the news, and plays the keys that it has held since.
"""

from __future__ import annotations

from attrs import evolve, frozen

from ..player import ARROWS
from .messages import Steer
from .rules import LONGEST_GUESS
from .swimmer import Swimmer

Keys = frozenset[str]


@frozen
class Helm:
    """The arrows `held` now, a `clock` that counts ticks, and the arrows of the `past` few."""

    held: Keys = frozenset()
    clock: int = 0
    past: tuple[Keys, ...] = ()

    def press(self, key: str) -> Helm:
        """Return the helm with that key held too, if it is an arrow."""
        return evolve(self, held=self.held | {key}) if key in ARROWS else self

    def release(self, key: str) -> Helm:
        """Return the helm without that key."""
        return evolve(self, held=self.held - {key})

    def tick(self) -> Helm:
        """Return the helm one tick later.

        >>> Helm().press("up").tick()
        Helm(held=frozenset({'up'}), clock=1, past=(frozenset({'up'}),))
        """
        return Helm(self.held, self.clock + 1, (*self.past, self.held)[-LONGEST_GUESS:])

    @property
    def steer(self) -> Steer:
        """What to tell the server."""
        return Steer(tuple(sorted(self.held)), self.clock)

    def lead(self, reported: Swimmer) -> int:
        """Return how many ticks the client is ahead of some news of its own fish.

        >>> Helm().tick().tick().tick().lead(Swimmer("Ada", clock=1))
        2
        """
        return max(0, min(self.clock - reported.clock, len(self.past)))

    def caught_up(self, reported: Swimmer) -> Swimmer:
        """Return the client's own swimmer as it should be by now, given some news of it.

        >>> Helm().press("right").tick().caught_up(Swimmer("Ada")).fish.velocity.x
        0.24
        """
        swimmer = reported
        for held in self.past[len(self.past) - self.lead(reported) :]:
            swimmer = swimmer.holding(held).tick()
        return swimmer.holding(self.held)
