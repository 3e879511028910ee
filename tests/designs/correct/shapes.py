"""A union with no base, whose values have validators, lists, optional fields and their own ==."""

from math import sqrt
from typing import Literal, NamedTuple

from attrs import field, frozen, validators

from fishy.image import Image, circle, square


class Point(NamedTuple):
    """A place on the page."""

    x: float
    y: float


@frozen(eq=False)
class Circle:
    """A disc. Any two of one size are equal."""

    radius: int = field(validator=validators.gt(0))
    colour: str = "red"
    centre: Point | None = None

    def area(self) -> float:
        """Return how much it covers."""
        return 3.14 * self.radius**2

    def grow(self, by: int) -> "Circle":
        """Return a larger one."""
        return Circle(self.radius + by, self.colour, self.centre)

    def draw(self) -> Image:
        """Return its picture."""
        return circle(self.radius, "solid", self.colour)

    def __eq__(self, other):
        return isinstance(other, Circle) and self.radius == other.radius

    def __hash__(self):
        return hash(self.radius)


@frozen
class Square:
    """A square of some area.

    >>> Square(4, []).draw().width
    2
    """

    size: float
    tags: list[str]
    mode: Literal["solid", "outline"] = "solid"

    def area(self) -> float:
        return self.size

    def grow(self, by: int) -> "Square":
        return Square(self.size + by * by, [*self.tags, "grown"])

    def draw(self) -> Image:
        return square(sqrt(self.size), self.mode, "red")


Shape = Circle | Square
