"""Points and circles, and when they touch.

A cell of a 7×7 grid is 71 3/7 pixels wide. Lengths are exact fractions, so that rounding never
decides whether two things touch.
"""

from __future__ import annotations

from fractions import Fraction

from attrs import frozen

Length = int | Fraction


@frozen
class Point:
    """A place on the canvas, in pixels from its top left corner."""

    x: Length
    y: Length

    def clamped(self, low: Point, high: Point) -> Point:
        """Return the nearest point of the box that has these two corners.

        >>> Point(99, 5).clamped(Point(0, 0), Point(10, 10))
        Point(x=10, y=5)
        """
        return Point(min(max(self.x, low.x), high.x), min(max(self.y, low.y), high.y))

    def is_within(self, distance: Length, other: Point) -> bool:
        """Is the other point this far away, or nearer?

        >>> Point(0, 0).is_within(5, Point(3, 4)), Point(0, 0).is_within(4, Point(3, 4))
        (True, False)
        """
        across, down = other.x - self.x, other.y - self.y
        return across * across + down * down <= distance * distance


@frozen
class Circle:
    """The shape of an explosion, and of the dot."""

    center: Point
    radius: Length

    def grown(self, growth: int) -> Circle:
        """Return this circle with a longer radius.

        >>> Circle(Point(0, 0), 10).grown(10).radius
        20
        """
        return Circle(self.center, self.radius + growth)

    def touches(self, other: Circle) -> bool:
        """Do the two circles share a point? One point is enough.

        >>> Circle(Point(0, 0), 10).touches(Circle(Point(32, 0), 22))
        True
        """
        return self.center.is_within(self.radius + other.radius, other.center)

    def touches_box(self, low: Point, high: Point) -> bool:
        """Does this circle share a point with the box that has these two corners?

        >>> Circle(Point(0, 0), 10).touches_box(Point(8, 8), Point(20, 20))
        False
        """
        return self.center.is_within(self.radius, self.center.clamped(low, high))
