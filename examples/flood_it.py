"""Flood It, as a world that changes: click colours until the whole board is one."""

from __future__ import annotations

import random

from fishy import MutableWorld, big_bang
from fishy.image import Image, above, beside, empty_scene, overlay, square, text

SIDE, CELL = 14, 30
MOVES = 25
COLORS = ("tomato", "gold", "medium sea green", "dodger blue", "medium purple", "hot pink")


class Cell:
    """A square of some colour, which knows the cells that touch it."""

    def __init__(self, color: str) -> None:
        self.color = color
        self.neighbours: list[Cell] = []

    def link(self, other: Cell) -> None:
        """Make this cell and another into neighbours."""
        self.neighbours.append(other)
        other.neighbours.append(self)

    def region(self) -> set[Cell]:
        """Return the cells that can be reached from this one without leaving its colour.

        >>> one, two, three = Cell("gold"), Cell("gold"), Cell("tomato")
        >>> one.link(two)
        >>> two.link(three)
        >>> one.region() == {one, two}
        True
        """
        found, edge = {self}, [self]
        while edge:
            for other in edge.pop().neighbours:
                if other.color == self.color and other not in found:
                    found.add(other)
                    edge.append(other)
        return found

    def draw(self) -> Image:
        """Return its picture."""
        return square(CELL, "solid", self.color)


class FloodIt(MutableWorld):
    """Some `rows` of linked cells, and the `moves` that are left. The flood starts at top left."""

    def __init__(self, side: int = SIDE) -> None:
        self.moves = MOVES
        self.rows = [[Cell(random.choice(COLORS)) for _ in range(side)] for _ in range(side)]
        for y in range(side):
            for x in range(1, side):
                self.rows[y][x].link(self.rows[y][x - 1])
                self.rows[x][y].link(self.rows[x - 1][y])

    def flood(self, color: str) -> None:
        """Spend a move to give the flood another colour.

        >>> game = FloodIt(2)
        >>> game.flood("black")
        >>> game.rows[0][0].color, game.moves
        ('black', 24)
        """
        if color != self.rows[0][0].color:
            self.moves -= 1
            for cell in self.rows[0][0].region():
                cell.color = color

    def is_won(self) -> bool:
        """Has the flood covered the board?

        >>> FloodIt(1).is_won()
        True
        """
        return len(self.rows[0][0].region()) == len(self.rows) ** 2

    def on_mouse(self, x: int, y: int, event: str) -> None:
        """Flood with the colour of the cell that is clicked, while the game lasts."""
        is_on_board = min(x, y) >= 0 and max(x, y) < CELL * len(self.rows)
        if event == "button-down" and is_on_board and self.moves > 0 and not self.is_won():
            self.flood(self.rows[y // CELL][x // CELL].color)

    def on_key(self, key: str) -> FloodIt | None:
        """Switch to a new board on R."""
        return FloodIt(len(self.rows)) if key == "r" else None

    def status(self) -> str:
        """Return how the game stands."""
        if self.is_won():
            return "Flooded! Press R for another"
        return f"Moves left: {self.moves}" if self.moves else "No moves left. Press R for another"

    def to_draw(self) -> Image:
        """Return the board, above a line that says how the game stands."""
        board = above(*(beside(*(cell.draw() for cell in row)) for row in self.rows))
        bar = empty_scene(board.width, 44, "dark slate gray")
        return above(board, overlay(text(self.status(), 20, "white"), bar))


if __name__ == "__main__":
    big_bang(FloodIt())
