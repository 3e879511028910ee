"""All that travels. A client says only which keys it holds, so it has nothing to lie about.

The news goes out ten times a second, so each thing in it is a short row of rounded numbers.
"""

from __future__ import annotations

from typing import Any

from attrs import evolve, frozen

from ..fish import SPECIES
from ..food import Food
from ..player import ARROWS, PlayerFish
from ..snacks import MENU
from ..vector import Vector
from .crown import Crown
from .round import Bite, Podium, Round
from .rules import RULES
from .swimmer import Swimmer

Row = tuple[Any, ...]

EXAMPLES: tuple[Food, ...] = (*SPECIES, *MENU, Crown())
KINDS = {type(example): index for index, example in enumerate(EXAMPLES)}


@frozen
class Steer:
    """From a client: these arrows are `held`, as of a tick on its `clock`."""

    held: tuple[str, ...]
    clock: int


@frozen
class Roster:
    """To a client, now and then: all the `names`, and the one that is `yours`."""

    names: tuple[str, ...]
    yours: str


@frozen
class Full:
    """To a client: there is no room."""


@frozen
class News:
    """To every client: what can be seen of a round. The `swimmers` are in the roster's order."""

    swimmers: tuple[Row, ...]
    foods: tuple[Row, ...]
    bites: tuple[tuple[str, Row, str], ...]
    left: int
    podium: Podium

    @classmethod
    def of(cls, now: Round) -> News:
        """Return the news of a round.

        >>> News.of(Round((Swimmer("Ada", score=70),))).swimmers
        ((0, 0, 0, 0, 26.0, 0, 0, 0, 70, 0, 0, 0),)
        """
        near = [fish for fish in now.fish if fish.is_in_view or fish.is_arriving]
        return cls(
            swimmers=tuple(map(swimmer_row, now.swimmers)),
            foods=tuple(map(food_row, (*near, *now.snacks))),
            bites=tuple((bite.eater, food_row(bite.food), bite.victim) for bite in now.bites),
            left=now.left,
            podium=now.podium,
        )


def body_row(body: Food) -> Row:
    """Return where something is, how it moves, and its size."""
    at, by = body.position, body.velocity
    return round(at.x, 1), round(at.y, 1), round(by.x, 2), round(by.y, 2), round(body.size, 2)


def food_row(food: Food) -> Row:
    """Return the row for some food. An eaten player counts as the first kind of fish."""
    return (*body_row(food), KINDS.get(type(food), 0))


def food_of(row: Row) -> Food:
    """Return the food in a row.

    >>> food_of(food_row(MENU[1].dropped(200, 1))) == MENU[1].dropped(200, 1)
    True
    """
    x, y, across, down, size, kind = row
    return evolve(EXAMPLES[kind], position=Vector(x, y), velocity=Vector(across, down), size=size)


def bite_of(row: tuple[str, Row, str]) -> Bite:
    """Return the bite in a row."""
    eater, food, victim = row
    return Bite(eater, food_of(food), victim)


def swimmer_row(one: Swimmer) -> Row:
    """Return the row for a swimmer. The arrows that it holds are the bits of one number."""
    fish = one.fish
    keys = sum(1 << bit for bit, arrow in enumerate(ARROWS) if arrow in fish.held)
    steering = keys, fish.boost, int(fish.faces_left)
    return (*body_row(fish), *steering, one.score, one.safe, one.gone, one.clock)


def swimmer_of(name: str, row: Row) -> Swimmer:
    """Return the swimmer in a row.

    >>> ada = Swimmer("Ada", score=70).holding(frozenset({"up", "right"}))
    >>> swimmer_of("Ada", swimmer_row(ada)) == ada
    True
    """
    x, y, across, down, size, keys, boost, left, *counts = row
    held = frozenset(arrow for bit, arrow in enumerate(ARROWS) if keys >> bit & 1)
    fish = PlayerFish(Vector(x, y), Vector(across, down), size, held, boost, left > 0, rules=RULES)
    return Swimmer(name, fish, *counts)
