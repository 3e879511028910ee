"""Positions and velocities."""

from __future__ import annotations

from math import sqrt

from attrs import frozen


@frozen(order=True)
class Vector:
    """A place or a movement, in pixels: `x` to the right and `y` down.

    >>> Vector(10, 20) + Vector(1, -1) * 3
    Vector(x=13, y=17)
    """

    x: float
    y: float

    def __add__(self, other: Vector) -> Vector:
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vector) -> Vector:
        return Vector(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> Vector:
        return Vector(self.x * factor, self.y * factor)

    @property
    def length(self) -> float:
        """How long this is. The length of a velocity is a speed.

        >>> Vector(3, 4).length
        5.0
        """
        return sqrt(self.dot(self))

    def dot(self, other: Vector) -> float:
        """Return the dot product, which is 0 for vectors at right angles.

        >>> Vector(2, 0).dot(Vector(3, 7))
        6
        """
        return self.x * other.x + self.y * other.y

    def with_length(self, length: float) -> Vector:
        """Return the vector of that length in this direction. With no direction, it stays zero.

        >>> Vector(3, 4).with_length(10)
        Vector(x=6.0, y=8.0)
        """
        return self * (length / self.length) if self.length else self

    def towards(self, goal: Vector, step: float) -> Vector:
        """Return this moved one step towards a goal, and never past it.

        >>> Vector(5, 0).towards(ZERO, 2), Vector(1, 0).towards(ZERO, 2)
        (Vector(x=3.0, y=0.0), Vector(x=0, y=0))
        """
        gap = goal - self
        return goal if gap.length <= step else self + gap.with_length(step)


ZERO = Vector(0, 0)


def clamp(number: float, low: float, high: float) -> float:
    """Return the nearest number from `low` to `high`.

    >>> clamp(-5, 0, 10), clamp(7, 0, 10)
    (0, 7)
    """
    return max(low, min(number, high))
