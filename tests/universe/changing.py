"""Worlds that change, for the tests and the benchmark."""

import random
from dataclasses import dataclass, field

from attrs import frozen

from fishy import MutableWorld, World
from fishy.image import above, beside, empty_scene, square


class Cell:
    def __init__(self, x, y):
        self.x, self.y, self.shade, self.neighbours = x, y, 0, []


def grid(width, height):
    rows = [[Cell(x, y) for x in range(width)] for y in range(height)]
    for cell in (cell for row in rows for cell in row):
        for x, y in ((cell.x - 1, cell.y), (cell.x, cell.y - 1)):
            if min(x, y) >= 0:
                cell.neighbours.append(rows[y][x])
                rows[y][x].neighbours.append(cell)
    return rows


class Spark:
    def __init__(self, number):
        self.number = number


class Maze(MutableWorld):
    """A search whose every step depends on chance, and on the order of several kinds of set."""

    def __init__(self, width=4, height=3, pace=1):
        self.rows, self.pace, self.steps = grid(width, height), pace, 0
        self.edge, self.seen = {self.rows[0][0]}, set()
        self.sparks, self.spots, self.log = {Spark(0), Spark(1)}, set(), []

    def on_tick(self):
        for _ in range(self.pace):
            if not self.edge:
                self.edge, self.seen = {random.choice(random.choice(self.rows))}, set()
            self.seen.add(cell := self.edge.pop())
            self.steps += 1
            cell.shade = self.steps % 200
            self.edge.update(one for one in cell.neighbours if one not in self.seen)

    def on_key(self, key):
        self.sparks |= {Spark(random.randrange(99)) for _ in range(3)}
        self.spots |= {(random.randrange(99), 0) for _ in range(9)}
        self.log = [self.sparks.pop().number, *(self.spots.pop() for _ in range(7)), *self.log[:20]]
        return Paused(self) if key == "z" else Title() if key == "q" else None

    def to_draw(self):
        assert Spark(0) not in self.sparks  # which hashes an object that replays never make
        tiles = ([square(6, "solid", (one.shade, 90, 160)) for one in row] for row in self.rows)
        return above(*(beside(*row) for row in tiles))


@frozen
class Paused(World):
    maze: Maze

    def on_key(self, key):
        return self.maze

    def to_draw(self):
        return empty_scene(9, 9)


@frozen
class Title(World):
    def on_key(self, key):
        return Maze(pace=random.randint(1, 3))

    def to_draw(self):
        return empty_scene(9, 9)


@dataclass
class Box(MutableWorld):
    """Holds anything, and does anything to itself at each tick."""

    held: object = None
    action: object = field(default=lambda box: None)

    def on_tick(self):
        return self.action(self)

    def to_draw(self):
        return empty_scene(9, 9)
