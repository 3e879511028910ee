"""A game that saves every kind of data. Its save in tests/replays holds `EVERYTHING`."""

from dataclasses import dataclass
from enum import Enum
from math import inf
from typing import NamedTuple

from attrs import frozen

from fishy import Game, Rng, World
from fishy.image import empty_scene


class Suit(Enum):
    HEARTS = "♥"


class Point(NamedTuple):
    x: int
    y: float


@dataclass(frozen=True)
class Door:
    is_open: bool


@frozen
class Progress:
    plain: tuple = ()
    collections: tuple = ()
    objects: tuple = ()


EVERYTHING = Progress(
    (None, True, -(2**70), 0.1, inf, -inf, 'Zoë "B"\n'),
    (frozenset({1, 2}), {"a"}, [1, [2]], {(0, 1): "wall"}),
    (Suit.HEARTS, Point(1, 2.5), Door(True), Rng(7)),
)


@frozen
class Blank(World):
    def to_draw(self):
        return empty_scene(10, 10)


def start(seed, saved):
    print("whole" if repr(saved) == repr(EVERYTHING) else saved)
    return Blank()


GAME = Game("Café saver", start, saved=Progress())
