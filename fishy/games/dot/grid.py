"""The cells, and where each one is. Clicking, hitting and drawing all ask the same `Grid`."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from attrs import frozen

from .geometry import Circle, Point
from .rules import LEFT, SPAN, TOP


@frozen
class Cell:
    """One square of a grid. The top left one is in column 0 and row 0."""

    column: int
    row: int


@frozen
class Grid:
    """The playing area, cut into `size` × `size` cells."""

    size: int

    @property
    def cell_width(self) -> Fraction:
        """The length of a cell's side.

        >>> print(Grid(10).cell_width, Grid(7).cell_width)
        50 500/7
        """
        return Fraction(SPAN, self.size)

    def cells(self) -> Iterator[Cell]:
        """Yield every cell, in reading order.

        >>> next(Grid(4).cells())
        Cell(column=0, row=0)
        """
        return (Cell(column, row) for row in range(self.size) for column in range(self.size))

    def has(self, cell: Cell) -> bool:
        """Is the cell on this grid?

        >>> Grid(4).has(Cell(3, 0)), Grid(4).has(Cell(4, 0))
        (True, False)
        """
        return 0 <= cell.column < self.size and 0 <= cell.row < self.size

    def cell_at(self, point: Point) -> Cell:
        """Return the cell that holds a point. For a point in the margin, it is off the grid.

        >>> Grid(10).cell_at(Point(55, 35)), Grid(10).cell_at(Point(55, 34))
        (Cell(column=1, row=0), Cell(column=1, row=-1))
        """
        width = self.cell_width
        return Cell(int((point.x - LEFT) // width), int((point.y - TOP) // width))

    def top_left(self, cell: Cell) -> Point:
        """Return the corner where a cell begins.

        >>> Grid(10).top_left(Cell(1, 0)) == Point(55, 35)
        True
        """
        width = self.cell_width
        return Point(LEFT + cell.column * width, TOP + cell.row * width)

    def bottom_right(self, cell: Cell) -> Point:
        """Return the corner where a cell ends.

        >>> Grid(10).bottom_right(Cell(1, 0)) == Point(105, 85)
        True
        """
        return self.top_left(Cell(cell.column + 1, cell.row + 1))

    def center(self, cell: Cell) -> Point:
        """Return the middle of a cell.

        >>> Grid(10).center(Cell(1, 0)) == Point(80, 60)
        True
        """
        corner, half = self.top_left(cell), self.cell_width / 2
        return Point(corner.x + half, corner.y + half)

    def touched_by(self, circle: Circle) -> frozenset[Cell]:
        """Return the cells that a circle touches.

        >>> Grid(10).touched_by(Circle(Point(30, 25), 10))
        frozenset({Cell(column=0, row=0)})
        """
        middle, reach = self.cell_at(circle.center), circle.radius // self.cell_width + 1
        nearby = (
            Cell(column, row)
            for column in range(middle.column - reach, middle.column + reach + 1)
            for row in range(middle.row - reach, middle.row + reach + 1)
        )
        return frozenset(
            cell
            for cell in nearby
            if self.has(cell) and circle.touches_box(self.top_left(cell), self.bottom_right(cell))
        )
