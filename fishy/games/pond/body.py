"""Moving and touching."""

from __future__ import annotations

from typing import ClassVar, Self

from attrs import evolve, frozen

from .ovals import have_met
from .vector import ZERO, Vector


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
        """Did the two overlap at any moment of the last tick?

        >>> ball = Body(Vector(100, 100), size=20)
        >>> ball.touches(Body(Vector(118, 100), size=20))
        True
        >>> ball.touches(Body(Vector(118, 118), size=20))  # only their boxes overlap
        False
        """
        across, down = (self.size + other.size) / 2, (self.height + other.height) / 2
        step = self.velocity - other.velocity
        return any(have_met(place - other.position, step, across, down) for place in self.places)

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
