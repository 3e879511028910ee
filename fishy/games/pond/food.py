"""What all the things in the pond have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, Self

from attrs import evolve, frozen

from fishy.image import Image

from .rules import WIDTH
from .vector import ZERO, Vector, clamp

if TYPE_CHECKING:
    from .fish import Fish
    from .player import PlayerFish


@frozen
class Food(ABC):
    """A fish or a snack: all that moves in the pond is food for something.

    Its body is an oval, `size` pixels long and centred on `position`.
    """

    position: Vector = ZERO
    velocity: Vector = ZERO
    size: float = 26

    roundness: ClassVar[float] = 1
    """The body's height, as a share of its length."""

    tune: ClassVar[tuple[float, ...]] = (660, 880)
    """The pitches that play when it is eaten, in hertz."""

    @abstractmethod
    def is_edible_by(self, fish: Fish) -> bool:
        """Can that fish eat this?"""

    @abstractmethod
    def feed(self, player: PlayerFish) -> PlayerFish:
        """Return the player after eating this."""

    @abstractmethod
    def draw(self, player: PlayerFish) -> Image:
        """Return a picture of this as the player sees it, with the body in its centre."""

    @property
    def points(self) -> int:
        """What eating this adds to the score."""
        return 0

    @property
    def caption(self) -> str:
        """The words that float up from where this was eaten.

        >>> from . import BackgroundFish
        >>> BackgroundFish(size=50).caption
        '+1,250'
        """
        return f"{self.points:+,}"

    @property
    def height(self) -> float:
        """The height of the body.

        >>> from . import BackgroundFish
        >>> BackgroundFish(size=50).height
        25.0
        """
        return self.size * self.roundness

    @property
    def places(self) -> tuple[Vector, ...]:
        """Where this is drawn."""
        return (self.position,)

    @property
    def is_in_view(self) -> bool:
        """Is any of the body between the two sides of the screen?

        >>> from . import SizeSnack
        >>> SizeSnack(Vector(-5, 300), size=20).is_in_view
        True
        """
        return abs(self.position.x - WIDTH / 2) < (WIDTH + self.size) / 2

    def can_eat(self, other: Food) -> bool:
        """Can this eat the other thing? Food does not, unless its kind says so.

        >>> from . import PlayerFish, SizeSnack
        >>> SizeSnack(size=99).can_eat(PlayerFish(size=30))
        False
        """
        return False

    def tick(self) -> Self:
        """Return this one tick later.

        >>> from . import SizeSnack
        >>> SizeSnack(Vector(50, 100), velocity=Vector(0, 2)).tick().position
        Vector(x=50, y=102)
        """
        return evolve(self, position=self.position + self.velocity)

    def ahead(self, ticks: float) -> Self:
        """Return this as it would be after so many ticks on its present course.

        >>> from . import SizeSnack
        >>> SizeSnack(Vector(50, 100), velocity=Vector(0, 2)).ahead(10).position
        Vector(x=50, y=120)
        """
        return evolve(self, position=self.position + self.velocity * ticks)

    def touches(self, other: Food) -> bool:
        """Did the two bodies overlap, in view, at any moment of the last tick?

        >>> from . import SizeSnack
        >>> ball = SizeSnack(Vector(100, 100), size=20)
        >>> ball.touches(SizeSnack(Vector(118, 100), size=20))
        True
        >>> ball.touches(SizeSnack(Vector(118, 118), size=20))  # only their boxes overlap
        False
        """
        across, down = (self.size + other.size) / 2, (self.height + other.height) / 2
        climb = self.velocity.y - other.velocity.y
        if abs(self.position.y - other.position.y) >= down + abs(climb) or not other.is_in_view:
            return False  # most things are at another depth, which is quick to see

        # Squash the pond until the ovals are circles that touch when their centres are 1 apart.
        def squashed(vector: Vector) -> Vector:
            return Vector(vector.x / across, vector.y / down)

        step = squashed(self.velocity - other.velocity)
        return any(closest(squashed(place - other.position), step) < 1 for place in self.places)


def closest(end: Vector, step: Vector) -> float:
    """Return how near to (0, 0) something came, during the step that took it to `end`.

    >>> closest(end=Vector(50, 3), step=Vector(100, 0))
    3.0
    """
    squared = step.dot(step)
    back = clamp(end.dot(step) / squared, 0, 1) if squared else 0  # the share of the step to undo
    return (end - step * back).length
