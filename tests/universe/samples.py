"""Values and worlds that these tests share."""

import dataclasses
import enum
from collections import Counter
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from attrs import evolve, field, frozen

from fishy import World
from fishy.image import circle, empty_scene
from tests.worlds import Rules


class Suit(enum.Enum):
    HEART = 1
    SPADE = 2


@dataclasses.dataclass(frozen=True)
class Card:
    suit: Suit
    rank: object = 1


class Spot(NamedTuple):
    x: object
    y: object


@frozen
class Link:
    rest: object
    note: str = field(default="", eq=False)


def chain_of(length):
    return reduce(lambda rest, _: Link(rest), range(length), None)


_LEAVES = [None, True, 0, -7, 2**70, 0.5, "", "é\n", b"b", Fraction(1, 3), *Suit, Rules(), ()]
_LEAVES.append(circle(2, "solid", "red"))


def any_value(dice, depth=3):
    """Return a value of any kind, in which some parts are shared, and some tuples are long."""
    if not depth or dice.random() < 0.25:
        return dice.choice(_LEAVES)
    one, other = any_value(dice, depth - 1), any_value(dice, depth - 1)
    values = [(one,), (one, other), (one, one), frozenset(), frozenset({one, other})]
    values += [Link(one), Spot(one, other), Card(dice.choice([*Suit]), one)]
    if depth == 3:
        values.append(tuple(Spot(n % 3, one) for n in range(20)))
        values.append(tuple((one,) * (1 + n % 2) for n in range(20)))
    return dice.choice(values)


@frozen
class Blank(World):
    def to_draw(self):
        return empty_scene(9, 9)


@frozen
class Plain(Blank):
    held: object = 0


def ball(base=Plain, **members):
    """Return a world of a new class that has these members."""
    return frozen(type("Ball", (base,), members))()


def unchanged(self, *arguments):
    return self


@frozen
class Editor(Blank):
    """Keeps its earlier selves, so each key doubles the paths to the first."""

    words: str = ""
    undo: tuple = ()

    def on_key(self, key):
        return Editor(self.words + key, (*self.undo, self))


def typed(keys):
    return reduce(Editor.on_key, keys, Editor())


LOOKS = Counter()
"""How many times a `Cell` has been looked into, and a `Grid` has ticked."""


@frozen
class Cell:
    inside: object

    def __getattribute__(self, name):
        LOOKS["cell"] += name == "inside"
        return object.__getattribute__(self, name)


@frozen
class Grid(Blank):
    """Each tick replaces one cell, and changes the tick rate. A key wraps it in a `Pause`."""

    rows: tuple
    ticks: int = 0

    @classmethod
    def of(cls, side):
        return cls(tuple(tuple(Cell((x, y)) for x in range(side)) for y in range(side)))

    @property
    def tick_rate(self):
        return 1 / (30 + self.ticks % 2)

    def on_tick(self):
        LOOKS["tick"] += 1
        y, rows = self.ticks % len(self.rows), self.rows
        row = (Cell((self.ticks,)), *rows[y][1:])
        return Grid((*rows[:y], row, *rows[y + 1 :]), self.ticks + 1)

    def on_key(self, key):
        return Pause(evolve(self))


@frozen
class Pause(Blank):
    grid: Grid

    def on_key(self, key):
        return self.grid.on_tick()


def counted(what, function, *arguments):
    """Return how many looks of some kind a call takes."""
    LOOKS.clear()
    function(*arguments)
    return LOOKS[what]
