"""The frog that the player steers."""

from __future__ import annotations

from attrs import evolve, frozen

from .level import TILE, Cell, Level

HALF_WIDTH, TALLNESS = 10, 24
STRIDE, LEAP, FASTEST_FALL = 4, 15, 14  # pixels a tick. Gravity adds 1 to a fall in each


@frozen
class Hero:
    """A frog with its feet at (x, y), falling `speed` pixels a tick. It has made so many `hops`."""

    x: int
    y: int
    speed: int = 0
    hops: int = 0
    faces_left: bool = False

    @classmethod
    def standing_in(cls, cell: Cell) -> Hero:
        """Return a hero at the bottom of a cell.

        >>> Hero.standing_in((2, 0))
        Hero(x=80, y=32, speed=0, hops=0, faces_left=False)
        """
        column, row = cell
        return cls(column * TILE + TILE // 2, (row + 1) * TILE)

    @property
    def cells(self) -> frozenset[Cell]:
        """The cells that its body is in.

        >>> sorted(Hero(32, 32).cells)
        [(0, 0), (1, 0)]
        """
        xs, ys = (self.x - HALF_WIDTH, self.x + HALF_WIDTH - 1), (self.y - TALLNESS, self.y - 1)
        return frozenset((x // TILE, y // TILE) for x in xs for y in ys)

    def is_standing(self, level: Level) -> bool:
        """Is there ground just under its feet?"""
        return level.blocks(evolve(self, y=self.y + 1).cells)

    def hop(self, level: Level) -> Hero:
        """Return the hero leaping up, if it has something to push against."""
        return evolve(self, speed=-LEAP, hops=self.hops + 1) if self.is_standing(level) else self

    def run(self, heading: int, level: Level) -> Hero:
        """Return the hero a stride to the left (-1) or right (1), if the way is clear."""
        turned = evolve(self, faces_left=heading < 0) if heading else self
        moved = evolve(turned, x=self.x + heading * STRIDE)
        return turned if level.blocks(moved.cells) else moved

    def fall(self, level: Level) -> Hero:
        """Return the hero after a tick of gravity. A floor or a ceiling stops it."""
        speed = min(self.speed + 1, FASTEST_FALL)
        moved = evolve(self, y=self.y + speed, speed=speed)
        if not level.blocks(moved.cells):
            return moved
        return evolve(self, y=moved.y // TILE * TILE if speed > 0 else self.y, speed=0)
