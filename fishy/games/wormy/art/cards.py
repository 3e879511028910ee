"""The title and the ranking."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fishy.image import Image, beside, empty_scene, overlay, rounded_rectangle

from ..rules import CHOICES_TOP, HEIGHT, WIDTH
from . import keys
from .apples import apple, golden_apple
from .collage import SMALL, Piece, place, words
from .ground import grit
from .palette import BONE, DUST, EARTH, GOLD, NIGHT, color_of, faded, mix
from .scoreboard import Entry, record
from .stones import skull, stone
from .worms import head, worm

_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}
_TRACK = [  # the cells round the game's name
    *((x, 2) for x in range(6, 58)),
    *((58, y) for y in range(2, 14)),
    *((x, 14) for x in range(58, 6, -1)),
    *((6, y) for y in range(14, 2, -1)),
]


class Entrant(NamedTuple):
    """A worm on the title, with its player's `keys`. The computer's has none."""

    name: str
    keys: tuple[str, ...]


def title(entrants: tuple[Entrant, ...], age: int, best: int | None) -> Image:
    """Return the title so many ticks after it appeared: worms circle the name, above the keys.

    >>> opal = Entrant("Opal", tuple("wasd "))
    >>> title((opal,), 0, None) == title((opal,), 1, None)
    False
    """
    pieces = record(best)
    for index, entrant in enumerate(entrants):
        pieces += _circling(entrant.name, age + 30 + index * len(_TRACK) // len(entrants))
    prompt = words("Choose one, or press Enter or Space", SMALL, GOLD if age % 10 < 6 else BONE)
    return place([*pieces, (prompt, WIDTH / 2, 660), *_name(age)], _backdrop(entrants))


def with_ranking(ranking: Sequence[tuple[int, Entry]], scene: Image) -> Image:
    """Return the scene under a panel with the winner, and a row for each worm.

    >>> opal = Entry("Opal", "arrows", 7, alive=False, drills=0, charge=1)
    >>> with_ranking([(1, opal)], empty_scene(WIDTH, HEIGHT)).width
    1036
    """
    winners = [entry.name for rank, entry in ranking if rank == 1]
    color = color_of(winners[0]) if len(winners) == 1 else BONE
    height = 170 + 58 * len(ranking)
    pieces = [
        (words(verdict(winners), 38, color), 260, 52),
        *((_row(*ranked), 260, 124 + 58 * index) for index, ranked in enumerate(ranking)),
        (words("Press R to play again", SMALL), 260, height - 42),
    ]
    panel = place(pieces, rounded_rectangle(520, height, 20, "solid", faded(NIGHT, 0.92)))
    return place([(panel, WIDTH / 2, HEIGHT / 2)], scene)


def verdict(winners: Sequence[str]) -> str:
    """Return the headline of the ranking.

    >>> verdict(["Iris"]), verdict(["Opal", "Iris"]), verdict(["Opal", "Coral", "Iris"])
    ('Iris wins', 'Opal and Iris tie', "It's a tie")
    """
    match winners:
        case [winner]:
            return f"{winner} wins"
        case [one, other]:
            return f"{one} and {other} tie"
    return "It's a tie"


def _circling(name: str, front: int) -> list[Piece]:
    """Return a worm whose head is so many cells along the track."""
    cells = [_TRACK[(front - back) % len(_TRACK)] for back in range(14)]
    (x, y), (neck_x, neck_y) = cells[:2]
    return worm(name, cells, (x - neck_x, y - neck_y), has_drill=False, is_loaded=True)


def _name(age: int) -> list[Piece]:
    """Return the letters of the name, each on its shadow, with a wave passing along them."""
    colors = [BONE] * 7 + [color_of(name) for name in ("Opal", "Coral", "Iris", "Opal", "Coral")]
    letters = [
        (words(letter, 96, color), words(letter, 96, mix(color, NIGHT, 0.7)))
        for letter, color in zip("FOSSIL WORMS", colors, strict=True)
    ]
    x = (WIDTH - sum(face.width for face, _ in letters)) / 2
    pieces: list[Piece] = []
    for index, (face, shadow) in enumerate(letters):
        y = 112 + round(7 * math.sin((age - 1.5 * index) * math.tau / 16))
        pieces += [(shadow, x + face.width / 2, y + 6), (face, x + face.width / 2, y)]
        x += face.width
    return pieces


@lru_cache(maxsize=4)
def _backdrop(entrants: tuple[Entrant, ...]) -> Image:
    """Return all of the title that stands still: the keys, the rules in brief, and the choices."""
    own = [keys.own(entrant.name, entrant.keys) for entrant in entrants if entrant.keys]
    panels = [*own, keys.shared("Both worms" if len(own) > 1 else "Or use")]
    left = WIDTH / 2 - 168 * (len(panels) - 1)
    motto = "Eat, grow, and fossilise your rivals. The computer plays Iris."
    pieces = [
        (words(motto, SMALL, DUST, bold=False), WIDTH / 2, 194),
        *((panel, left + 336 * index, 364) for index, panel in enumerate(panels)),
        (_legend(), WIDTH / 2, 504),
        (_choice("1   Play alone", len(own) == 1), WIDTH / 2 - 220, CHOICES_TOP + 48),
        (_choice("2   Two players", len(own) == 2), WIDTH / 2 + 220, CHOICES_TOP + 48),
    ]
    return place(pieces, overlay(grit(WIDTH, HEIGHT), empty_scene(WIDTH, HEIGHT, EARTH)))


def _choice(label: str, is_waiting: bool) -> Image:
    """Return a button. The lit one is what Enter or Space starts."""
    ink, paper = (NIGHT, GOLD) if is_waiting else (GOLD, NIGHT)
    return overlay(words(label, 40, ink), rounded_rectangle(416, 92, 24, "solid", paper))


def _legend() -> Image:
    hints = [
        (apple(), "Apples score"),
        (stone((0, 0))[0], "Cut worms turn to stone"),
        (golden_apple(0), "Gold gives a drill"),
    ]
    return beside(
        *(
            beside(overlay(icon, keys.gap(44)), words(hint, SMALL, bold=False), keys.gap(24))
            for icon, hint in hints
        )
    )


def _row(rank: int, entry: Entry) -> Image:
    color = color_of(entry.name)
    name, pilot = words(entry.name, SMALL, color), words(entry.pilot, SMALL, DUST, bold=False)
    pieces = [
        (words(_PLACES.get(rank, f"{rank}th"), SMALL, GOLD if rank == 1 else DUST), 38, 24),
        (head(color) if entry.alive else skull(entry.name), 92, 25),
        (name, 114 + name.width / 2, 24),
        (pilot, 204 + pilot.width / 2, 24),
        (apple(), 360, 25),
        (words(str(entry.score), 32, color), 402, 24),
    ]
    return place(pieces, rounded_rectangle(448, 50, 12, "solid", mix(NIGHT, color, 0.16)))
