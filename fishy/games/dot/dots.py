"""The dot. It is a `BlueDot` or a `RedDot`: they run alike, and score differently."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar, Self

from attrs import evolve, frozen

from .art import discs
from .art.collage import Piece
from .geometry import Circle
from .grid import Cell, Grid
from .rules import Rules

HOME = Cell(0, 0)


@frozen
class Dot(ABC):
    """A dot in a cell, `heading` right (1) or left (-1). A new one is top left, heading right."""

    color: ClassVar[str]

    cell: Cell = HOME
    heading: int = 1

    def moved(self, grid: Grid) -> Self:
        """Return the dot a tick later: a cell ahead, or else a row down, or else back home.

        >>> BlueDot(Cell(2, 0)).moved(Grid(4))
        BlueDot(cell=Cell(column=3, row=0), heading=1)
        >>> BlueDot(Cell(3, 0)).moved(Grid(4))
        BlueDot(cell=Cell(column=3, row=1), heading=-1)
        """
        ahead = Cell(self.cell.column + self.heading, self.cell.row)
        below = Cell(self.cell.column, self.cell.row + 1)
        if grid.has(ahead):
            return evolve(self, cell=ahead)
        if grid.has(below):
            return evolve(self, cell=below, heading=-self.heading)
        return evolve(self, cell=HOME, heading=1)

    def shape(self, grid: Grid, rules: Rules) -> Circle:
        """Return the circle that the dot covers: nearly as wide as its cell.

        >>> BlueDot().shape(Grid(10), Rules()) == Circle(Grid(10).center(HOME), 22)
        True
        """
        return Circle(grid.center(self.cell), grid.cell_width / 2 - rules.dot_gap)

    def draw(self, grid: Grid, rules: Rules) -> Piece:
        """Return its picture, and where that goes.

        >>> picture, x, y = BlueDot().draw(Grid(10), Rules())
        >>> picture.width, x, y
        (44, 30.0, 60.0)
        """
        shape = self.shape(grid, rules)
        face = discs.face(float(shape.radius), self.color, self.heading)
        return face, float(shape.center.x), float(shape.center.y)

    @abstractmethod
    def worth(self, explosion: Circle, rules: Rules) -> int:
        """Return the points for hitting this dot with that explosion."""

    @abstractmethod
    def after_hit(self) -> Dot:
        """Return the dot that takes this one's place when it is hit."""


@frozen
class BlueDot(Dot):
    """A dot that is worth more the bigger the explosion that hits it.

    >>> BlueDot().worth(Circle(Grid(10).center(HOME), radius=30), Rules())
    3
    >>> BlueDot(Cell(5, 5), -1).after_hit() == RedDot()
    True
    """

    color: ClassVar[str] = "blue"

    def worth(self, explosion: Circle, rules: Rules) -> int:
        return explosion.radius // rules.radius_per_point

    def after_hit(self) -> Dot:
        return RedDot()


@frozen
class RedDot(Dot):
    """A dot that is worth the same however it is hit.

    >>> RedDot().worth(Circle(Grid(10).center(HOME), radius=30), Rules())
    10
    >>> RedDot(Cell(5, 5), -1).after_hit() == BlueDot()
    True
    """

    color: ClassVar[str] = "red"

    def worth(self, explosion: Circle, rules: Rules) -> int:
        return rules.red_points

    def after_hit(self) -> Dot:
        return BlueDot()
