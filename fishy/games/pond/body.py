"""Moving and touching."""

from __future__ import annotations

from typing import ClassVar, Self

from attrs import evolve, frozen

from .rules import WIDTH
from .vector import ZERO, Vector, clamp


@frozen
class Body:
    """An oval, `size` pixels long and centred on `position`, that moves by `velocity` each tick."""

    position: Vector = ZERO
    velocity: Vector = ZERO
    size: float = 26

    roundness: ClassVar[float] = 1
    """Its height, as a share of its length."""

    def tick(self) -> Self:
        """Return this one tick later.

        >>> Body(Vector(50, 100), velocity=Vector(0, 2)).tick().position
        Vector(x=50, y=102)
        """
        return evolve(self, position=self.position + self.velocity)

    def ahead(self, ticks: float) -> Self:
        """Return this as it would be after so many ticks on its present course.

        >>> Body(Vector(50, 100), velocity=Vector(0, 2)).ahead(10).position
        Vector(x=50, y=120)
        """
        return evolve(self, position=self.position + self.velocity * ticks)

    def touches(self, other: Body) -> bool:
        """Did the two overlap, in view, at any moment of the last tick?

        Looking only at where they are now would let a fast one jump through a small one.

        >>> ball = Body(Vector(100, 100), size=20)
        >>> ball.touches(Body(Vector(118, 100), size=20))
        True
        >>> ball.touches(Body(Vector(118, 118), size=20))  # only their boxes overlap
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

    @property
    def height(self) -> float:
        """How high the oval is.

        >>> Body(size=50).height
        50
        """
        return self.size * self.roundness

    @property
    def places(self) -> tuple[Vector, ...]:
        """Where it shows and touches. Most bodies are in one place.

        >>> Body(Vector(5, 300)).places
        (Vector(x=5, y=300),)
        """
        return (self.position,)

    @property
    def is_in_view(self) -> bool:
        """Is any of it between the two sides of the screen?

        >>> Body(Vector(-5, 300), size=20).is_in_view
        True
        """
        return abs(self.position.x - WIDTH / 2) < (WIDTH + self.size) / 2


def closest(end: Vector, step: Vector) -> float:
    """Return how near to (0, 0) something came, during the step that took it to `end`.

    >>> closest(end=Vector(50, 3), step=Vector(100, 0))
    3.0
    """
    squared = step.dot(step)
    back = clamp(end.dot(step) / squared, 0, 1) if squared else 0  # the share of the step to undo
    return (end - step * back).length
