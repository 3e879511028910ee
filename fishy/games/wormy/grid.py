"""Cells, and the four ways to go from one to the next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from enum import Enum
from functools import cache

Cell = tuple[int, int]
"""A column and a row. (0, 0) is at the top left."""


class Direction(Enum):
    """A way to go, as the change that one step makes to x and y."""

    UP = (0, -1)
    LEFT = (-1, 0)
    DOWN = (0, 1)
    RIGHT = (1, 0)

    @property
    def opposite(self) -> Direction:
        """The way straight back.

        >>> Direction.UP.opposite.name
        'DOWN'
        """
        dx, dy = self.value
        return Direction((-dx, -dy))

    def step(self, cell: Cell, count: int = 1) -> Cell:
        """Return the cell so many steps this way.

        >>> Direction.UP.step((5, 5)), Direction.RIGHT.step((5, 5), 3)
        ((5, 4), (8, 5))
        """
        (x, y), (dx, dy) = cell, self.value
        return x + dx * count, y + dy * count


def cell_set(cells: Iterable[Cell]) -> frozenset[Cell]:
    """Return any collection of cells as a set that cannot change.

    >>> cell_set([(1, 2), (1, 2)])
    frozenset({(1, 2)})
    """
    return frozenset(cells)


@cache
def all_cells(columns: int, rows: int) -> frozenset[Cell]:
    """Return every cell of a board.

    >>> sorted(all_cells(2, 1))
    [(0, 0), (1, 0)]
    """
    return frozenset((x, y) for x in range(columns) for y in range(rows))


@cache
def neighbours(cell: Cell) -> frozenset[Cell]:
    """Return the four cells one step away, whether on the board or not.

    >>> sorted(neighbours((0, 0)))
    [(-1, 0), (0, -1), (0, 1), (1, 0)]
    """
    x, y = cell
    return frozenset({(x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)})


def around(cells: Iterable[Cell]) -> set[Cell]:
    """Return every cell that is one step from any of these.

    >>> len(around([(0, 0), (1, 1)]))
    6
    """
    return set[Cell]().union(*map(neighbours, cells))


def distance(one: Cell, other: Cell) -> int:
    """Return the steps between two cells, when nothing is in the way.

    >>> distance((0, 0), (3, 4))
    7
    """
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def ripples(start: Set[Cell], free: Set[Cell]) -> Iterator[Set[Cell]]:
    """Yield the starting cells, then the free cells one step from them, then two, and so on.

    >>> [sorted(ring) for ring in ripples({(1, 0)}, all_cells(4, 1))]
    [[(1, 0)], [(0, 0), (2, 0)], [(3, 0)]]
    """
    inner: Set[Cell] = set()
    ring = start
    while ring:
        yield ring
        inner, ring = ring, (around(ring) - inner - ring) & free
