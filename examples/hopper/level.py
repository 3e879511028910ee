"""The levels, which are drawn in text files."""

from __future__ import annotations

from pathlib import Path

from attrs import frozen

TILE = 32  # pixels along a side
ROWS = 12

Cell = tuple[int, int]
"""A column and a row."""


@frozen
class Level:
    """The cells of `ground` and of `coins`, where the hero starts, and where the `flag` stands."""

    columns: int
    ground: frozenset[Cell]
    coins: frozenset[Cell]
    start: Cell
    flag: Cell

    @classmethod
    def from_text(cls, drawing: str) -> Level:
        r"""Read a drawing in which # is ground, o a coin, S the start and F the flag.

        >>> Level.from_text("S o F\n#####").flag
        (4, 0)
        """
        rows = drawing.splitlines()

        def cells(mark: str) -> list[Cell]:
            return [
                (x, y) for y, row in enumerate(rows) for x, one in enumerate(row) if one == mark
            ]

        (start,), (flag,) = cells("S"), cells("F")
        return cls(max(map(len, rows)), frozenset(cells("#")), frozenset(cells("o")), start, flag)

    def blocks(self, cells: frozenset[Cell]) -> bool:
        r"""Is any of the cells ground, or past either end of the level?

        >>> Level.from_text("S o F\n#####").blocks(frozenset({(0, 0), (0, 1)}))
        True
        """
        return any((x, y) in self.ground or not 0 <= x < self.columns for x, y in cells)


FILES = sorted((Path(__file__).parent / "assets").glob("level*.txt"))
LEVELS = tuple(Level.from_text(file.read_text("utf-8")) for file in FILES)
