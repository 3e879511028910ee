"""Being eaten."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, Self

from attrs import frozen

from fishy.image import Image

from . import sounds
from .body import Body
from .rules import WIDTH, Rules

if TYPE_CHECKING:  # food is what a fish eats, and a fish is food
    from .fish import Fish
    from .player import PlayerFish


@frozen
class Food(Body, ABC):
    """A body in the pond that can be eaten: a `Fish` or a `Snack`."""

    tune: ClassVar[sounds.Tune] = sounds.NIBBLE
    """What plays when it is eaten."""

    @abstractmethod
    def is_edible_by(self, fish: Fish) -> bool:
        """Can that fish eat this?"""

    @abstractmethod
    def feed(self, player: PlayerFish) -> PlayerFish:
        """Return the player after eating this."""

    @abstractmethod
    def draw(self, player: PlayerFish) -> Image:
        """Return a picture of this as the player sees it, with the body in its centre."""

    def can_eat(self, other: Food) -> bool:
        """Can this eat the other thing? Food does not, unless its kind says so.

        >>> from . import PlayerFish, SizeSnack
        >>> SizeSnack(size=99).can_eat(PlayerFish(size=30))
        False
        """
        return False

    def with_rules(self, rules: Rules) -> Self:
        """Return this as it counts in a pond with those rules. Most food is the same in any.

        >>> from . import SizeSnack
        >>> SizeSnack().with_rules(Rules(population=5)) == SizeSnack()
        True
        """
        return self

    @property
    def is_in_view(self) -> bool:
        """Is any of it between the two sides of the pond? Out of view, nothing eats or is eaten.

        >>> from . import SizeSnack, Vector
        >>> SizeSnack(Vector(-5, 300), size=20).is_in_view
        True
        """
        return abs(self.position.x - WIDTH / 2) < (WIDTH + self.size) / 2

    @property
    def points(self) -> int:
        """What eating this adds to the score.

        >>> from . import SizeSnack
        >>> SizeSnack().points
        0
        """
        return 0

    @property
    def caption(self) -> str:
        """The words that float up from where this was eaten.

        >>> from . import BackgroundFish
        >>> BackgroundFish(size=50).caption
        '+1,250'
        """
        return f"{self.points:+,}"
