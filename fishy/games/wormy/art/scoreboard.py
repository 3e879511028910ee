"""Each worm's score, along the top of the window."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fishy.image import Image, rectangle, rounded_rectangle

from .collage import SMALL, Piece, place, words
from .palette import DUST, GOLD, NIGHT, Rgb, color_of, mix
from .stones import skull
from .worms import drill_bit, head


class Entry(NamedTuple):
    """A worm on the scoreboard or in the ranking. Its ray's `charge` goes from 0 to 1 (ready)."""

    name: str
    pilot: str
    score: int
    alive: bool
    drills: int
    charge: float


def strip(entries: Sequence[Entry], best: int | None) -> list[Piece]:
    """Return a plate for each worm, and the best score if there is one.

    >>> len(strip([Entry("Opal", "arrows", 7, alive=True, drills=0, charge=1)], best=12))
    2
    """
    plates = [(_plate(entry), 152 + 300 * index, 21) for index, entry in enumerate(entries)]
    return [*record(best), *plates]


def record(best: int | None) -> list[Piece]:
    """Return the best score, if there is one, at the top right.

    >>> record(None), len(record(0))
    ([], 1)
    """
    return [] if best is None else [(words(f"Best {best}", SMALL, GOLD), 968, 21)]


@lru_cache(maxsize=64)
def _plate(entry: Entry) -> Image:
    color = color_of(entry.name)
    name = words(entry.name, SMALL, color)
    fossil = [(words("fossil", SMALL, DUST, bold=False), 190, 16), (skull(entry.name), 18, 17)]
    pieces = [
        *([*_weapons(entry, color), (head(color), 18, 17)] if entry.alive else fossil),
        (name, 36 + name.width / 2, 16),
        (words(str(entry.score), SMALL, color), 262, 16),
    ]
    return place(pieces, rounded_rectangle(292, 34, 9, "solid", mix(NIGHT, color, 0.14)))


def _weapons(entry: Entry, color: Rgb) -> list[Piece]:
    is_ready, length = entry.charge == 1, round(52 * entry.charge)
    drills = [(drill_bit(), 160, 17), (words(str(entry.drills), SMALL, GOLD), 134, 16)]
    return [
        *(drills if entry.drills else []),
        (rectangle(52, 16, "solid", NIGHT), 206, 17),
        (rectangle(length, 16, "solid", color if is_ready else DUST), 180 + length / 2, 17),
    ]
