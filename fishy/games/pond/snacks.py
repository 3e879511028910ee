"""Snacks: food that does not bite back."""

from __future__ import annotations

from typing import Self

from attrs import evolve, frozen

from fishy.image import Image

from . import sounds
from .art import treats
from .fish import Fish
from .food import Food
from .player import PlayerFish
from .rules import FLOOR
from .vector import Vector


@frozen
class Snack(Food):
    """Round food that sinks from the surface to the sand. Each kind defines `feed` and `draw`."""

    @property
    def caption(self) -> str:
        return "Yum!"

    def is_edible_by(self, fish: Fish) -> bool:
        """Any fish can eat a snack.

        >>> SizeSnack().is_edible_by(PlayerFish(size=1))
        True
        """
        return True

    def dropped(self, x: float, speed: float) -> Self:
        """Return a snack like this one, sinking from just above the screen.

        >>> SizeSnack().dropped(x=200, speed=1)
        SizeSnack(position=Vector(x=200, y=-26), velocity=Vector(x=0, y=1), size=26)
        """
        return evolve(self, position=Vector(x, -self.size), velocity=Vector(0, speed))

    @property
    def is_buried(self) -> bool:
        """Has it sunk out of sight in the sand?

        >>> SizeSnack(Vector(200, 600)).is_buried
        True
        """
        return self.position.y > FLOOR + self.size


@frozen
class SizeSnack(Snack):
    """A snack that makes the player larger at once."""

    tune = sounds.SWELL

    @property
    def caption(self) -> str:
        return "Bigger!"

    def feed(self, player: PlayerFish) -> PlayerFish:
        """Return the player after eating this snack.

        >>> SizeSnack().feed(PlayerFish(size=100)).size
        105.0
        """
        return evolve(player, size=player.size * player.rules.snack_growth)

    def draw(self, player: PlayerFish) -> Image:
        """Return a green ball with a plus sign."""
        return treats.plus(self.size)


@frozen
class SpeedSnack(Snack):
    """A snack that makes the player faster for a while."""

    tune = sounds.WHOOSH

    @property
    def caption(self) -> str:
        return "Faster!"

    def feed(self, player: PlayerFish) -> PlayerFish:
        """Return the player after eating this snack.

        >>> SpeedSnack().feed(PlayerFish()).is_boosted
        True
        """
        return player.boosted(player.rules.boost_duration)

    def draw(self, player: PlayerFish) -> Image:
        """Return a yellow ball with a lightning bolt."""
        return treats.bolt(self.size)


MENU: tuple[Snack, ...] = (SizeSnack(), SpeedSnack())
"""One of each kind of snack that a pond serves, unless it is given another menu."""
