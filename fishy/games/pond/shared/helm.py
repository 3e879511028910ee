"""Steering without waiting for the server.

News is always old. So a client moves its own fish at once, and remembers which keys it held. When
news comes, it starts again from the fish in the news, and plays the keys that it has held since.
"""

from __future__ import annotations

from attrs import evolve, frozen

from fishy.universe import added

from ..player import ARROWS
from ..vector import Vector
from .messages import Steer
from .rules import LONGEST_GUESS, TICKS_PER_AIM
from .swimmer import Swimmer

Keys = frozenset[str]


@frozen
class Helm:
    """The arrows `held` now, a `clock` that counts ticks, and the arrows of the `past` few.

    A `finger` on the pond has `pointed` out some arrows too, which count while none is held.
    """

    held: Keys = frozenset()
    clock: int = 0
    past: tuple[Keys, ...] = ()
    finger: Vector | None = added(None)
    pointed: Keys = added(frozenset())

    def press(self, key: str) -> Helm:
        """Return the helm with that key held too, if it is an arrow."""
        return evolve(self, held=self.held | {key}) if key in ARROWS else self

    def release(self, key: str) -> Helm:
        """Return the helm without that key."""
        return evolve(self, held=self.held - {key})

    def aimed(self, swimmer: Swimmer) -> Helm:
        """Return the helm pointing from this swimmer to the finger, if it is time to aim.

        >>> Helm(finger=Vector(300, 0)).aimed(Swimmer("Ada")).steer
        Steer(held=('right',), clock=0)
        """
        if self.clock % TICKS_PER_AIM:
            return self
        return evolve(self, pointed=swimmer.fish.arrows_to(self.finger))

    def tick(self) -> Helm:
        """Return the helm one tick later.

        >>> Helm().press("up").tick()
        Helm(held=frozenset({'up'}), clock=1, past=(frozenset({'up'}),), ...)
        """
        return evolve(self, clock=self.clock + 1, past=(*self.past, self.arrows)[-LONGEST_GUESS:])

    @property
    def arrows(self) -> Keys:
        """The arrows that steer now."""
        return self.held or self.pointed

    @property
    def steer(self) -> Steer:
        """What to tell the server."""
        return Steer(tuple(sorted(self.arrows)), self.clock)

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
        return swimmer.holding(self.arrows)
