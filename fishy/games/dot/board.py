"""The colours of the cells."""

from __future__ import annotations

from math import ceil

from attrs import evolve, frozen

from fishy.image import Image

from .art import cells
from .geometry import Circle, Point
from .grid import Cell, Grid


@frozen
class Board:
    """A grid with some `pink` cells and some `gray` ones. No cell is both."""

    grid: Grid
    pink: frozenset[Cell] = frozenset()
    gray: frozenset[Cell] = frozenset()

    def is_pink_at(self, point: Point) -> bool:
        """Is this point in a pink cell?

        >>> Board(Grid(10), pink=frozenset({Cell(0, 0)})).is_pink_at(Point(30, 60))
        True
        """
        return self.grid.cell_at(point) in self.pink

    def is_all_pink(self) -> bool:
        """Is there no cell left to click?

        >>> Board(Grid(4), pink=frozenset(Grid(4).cells())).is_all_pink()
        True
        """
        return len(self.pink) == self.grid.size * self.grid.size

    def marked(self, point: Point) -> Board:
        """Return the board with the cell at this point pink. The margin takes no mark.

        >>> Board(Grid(10)).marked(Point(30, 60)).pink
        frozenset({Cell(column=0, row=0)})
        """
        cell = self.grid.cell_at(point)
        if not self.grid.has(cell):
            return self
        return evolve(self, pink=self.pink | {cell}, gray=self.gray - {cell})

    def scorched(self, explosion: Circle) -> Board:
        """Return the board with each cell that the explosion touches gray, unless it is pink.

        >>> len(Board(Grid(10)).scorched(Circle(Point(55, 85), 10)).gray)  # where four cells meet
        4
        """
        return evolve(self, gray=self.gray | (self.grid.touched_by(explosion) - self.pink))

    def draw(self) -> Image:
        """Return the board. A pixel has a cell's colour just if a click on it is in that cell.

        >>> Board(Grid(10)).marked(Point(30, 60)).draw().pixel(30, 60)
        (255, 192, 203, 255)
        """
        lines = tuple(ceil(line * self.grid.cell_width) for line in range(self.grid.size + 1))
        return cells.sheet(lines, _as_pairs(self.pink), _as_pairs(self.gray))


def _as_pairs(some: frozenset[Cell]) -> frozenset[tuple[int, int]]:
    return frozenset((cell.column, cell.row) for cell in some)
