"""The pictures that lie over the board: the count before a round, and the ranking after it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from fishy.image import Image, above, circle, overlay, rotate, rounded_rectangle, triangle

from . import art_pieces as pieces
from .art_arena import HEIGHT, WIDTH, arena_picture, on_screen, words
from .art_pieces import Sprite, stamp
from .palette import BONE, DUST, GOLD, NIGHT, color_of, faded, mix
from .worm import Worm

if TYPE_CHECKING:
    from .arena import Arena

_PLACES = {1: "1st", 2: "2nd", 3: "3rd"}


def countdown_picture(arena: Arena, count: int, best: int | None) -> Image:
    """Return the board with a label over each worm, and the count.

    >>> from .arena import Arena
    >>> countdown_picture(Arena.start(1), 3, None) == countdown_picture(Arena.start(1), 2, None)
    False
    """
    number = overlay(words(str(count), 100), circle(68, "solid", faded(NIGHT, 0.75)))
    sprites: list[Sprite] = [(number, (WIDTH / 2, 190))]
    for worm in arena.living:
        x, y = on_screen(worm.head, arena.rules)
        sprites.append((_label(worm.name, worm.pilot.label), (x, y - 42)))
    return stamp(sprites, arena_picture(arena, best))


def ranking_picture(arena: Arena, ranking: Sequence[tuple[int, Worm]], best: int | None) -> Image:
    """Return the board under a panel with the winner, and a row for each worm.

    >>> from .arena import Arena
    >>> ranking_picture(Arena.start(1), [(1, Arena.start(1).worms[0])], None).width
    1036
    """
    winners = [worm.name for place, worm in ranking if place == 1]
    color = color_of(winners[0]) if len(winners) == 1 else BONE
    height = 170 + 58 * len(ranking)
    sprites: list[Sprite] = [
        (words(verdict(winners), 38, color), (260, 52)),
        *((_row(*row), (260, 124 + 58 * index)) for index, row in enumerate(ranking)),
        (words("Press R to play again", 21), (260, height - 42)),
    ]
    panel = stamp(sprites, rounded_rectangle(520, height, 20, "solid", faded(NIGHT, 0.92)))
    return stamp([(panel, (WIDTH / 2, HEIGHT / 2))], arena_picture(arena, best))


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


@cache
def _label(name: str, pilot: str) -> Image:
    color = color_of(name)
    caption = words(f"{name} · {pilot}", 19, NIGHT)
    tag = overlay(caption, rounded_rectangle(caption.width + 24, 32, 10, "solid", color))
    return above(tag, rotate(180, triangle(14, "solid", color)))


def _row(place: int, worm: Worm) -> Image:
    color = color_of(worm.name)
    face = pieces.head(color) if worm.alive else pieces.skull(color)
    name, label = words(worm.name, 25, color), words(worm.pilot.label, 17, DUST, bold=False)
    sprites: list[Sprite] = [
        (words(_PLACES.get(place, f"{place}th"), 23, GOLD if place == 1 else DUST), (38, 24)),
        (face, (92, 25)),
        (name, (114 + name.width / 2, 24)),
        (label, (196 + label.width / 2, 27)),
        (pieces.apple(), (360, 25)),
        (words(str(worm.score), 29, color), (402, 24)),
    ]
    return stamp(sprites, rounded_rectangle(448, 50, 12, "solid", mix(NIGHT, color, 0.16)))
