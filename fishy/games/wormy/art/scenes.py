"""The picture of a round, and the count before it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from fishy.image import (
    Image,
    above,
    circle,
    overlay,
    polygon,
    rotate,
    rounded_rectangle,
    scale,
    triangle,
)

from ..rules import WIDTH
from .collage import SMALL, Piece, place, words
from .ground import BOARD_X, BOARD_Y, CELL, Pair, grit, lines, on_screen, surround, zoom
from .palette import NIGHT, color_of, faded
from .stones import stone
from .worms import DEGREES


class Starter(NamedTuple):
    """A worm that is waiting to start, with its `head` in a cell, and the `step` it will take."""

    name: str
    pilot: str
    head: Pair
    step: Pair


def play(top: Sequence[Piece], size: Pair, stones: frozenset[Pair], things: list[Piece]) -> Image:
    """Return the whole window: the scoreboard on top, and a board with the things on it.

    >>> picture = play([], (64, 40), stones=frozenset({(3, 3)}), things=[])
    >>> picture.width, picture.height
    (1036, 692)
    """
    board = place(things, _stony_ground(size, stones))
    if zoom(size) != 1:
        board = scale(zoom(size), board)
    return place([(board, BOARD_X, BOARD_Y), *top], surround(board.width, board.height))


def with_count(count: int, starters: Iterable[Starter], size: Pair, scene: Image) -> Image:
    """Return the scene with the count, and with a label and an arrow for each worm.

    >>> board = play([], (64, 40), frozenset(), [])
    >>> with_count(3, [], (64, 40), board) == with_count(2, [], (64, 40), board)
    False
    """
    pieces: list[Piece] = []
    for starter in starters:
        (x, y), (across, down) = on_screen(starter.head, size), starter.step
        lift = 67 if down < 0 else 47  # to clear the arrow
        pieces.append((_label(starter.name, starter.pilot), x, y - lift))
        pieces.append((_arrow(starter.name, starter.step), x + 24 * across, y + 24 * down))
    number = overlay(words(str(count), 100), circle(68, "solid", faded(NIGHT, 0.75)))
    return place([*pieces, (number, WIDTH / 2, 190)], scene)


@lru_cache(maxsize=4)
def _stony_ground(size: Pair, stones: frozenset[Pair]) -> Image:
    width, height = (cells * CELL for cells in size)
    fossils = map(stone, sorted(stones, reverse=True))
    return place([*lines(width, height), *fossils], grit(width, height))


@cache
def _label(name: str, pilot: str) -> Image:
    color = color_of(name)
    caption = words(f"{name} · {pilot}", SMALL, NIGHT)
    tag = overlay(caption, rounded_rectangle(caption.width + 24, 42, 10, "solid", color))
    return above(tag, rotate(180, triangle(14, "solid", color)))


@cache
def _arrow(name: str, step: Pair) -> Image:
    outline = [(0, -2), (8, -2), (8, -7), (17, 0), (8, 7), (8, 2), (0, 2)]
    return rotate(DEGREES[step], polygon(outline, "solid", color_of(name)))
