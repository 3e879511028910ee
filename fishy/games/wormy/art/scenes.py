"""The picture of a round, and the count before it."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from fishy.image import Image, above, circle, overlay, rotate, rounded_rectangle, scale, triangle

from ..rules import WIDTH
from .collage import Piece, place, words
from .ground import BOARD_X, BOARD_Y, CELL, Pair, grit, lines, on_screen, surround, zoom
from .palette import NIGHT, color_of, faded
from .stones import stone


class Starter(NamedTuple):
    """A worm that is waiting to start, with its `head` in this cell."""

    name: str
    pilot: str
    head: Pair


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
    """Return the scene with a label over each worm, and the count.

    >>> board = play([], (64, 40), frozenset(), [])
    >>> with_count(3, [], (64, 40), board) == with_count(2, [], (64, 40), board)
    False
    """
    pieces: list[Piece] = []
    for starter in starters:
        x, y = on_screen(starter.head, size)
        pieces.append((_label(starter.name, starter.pilot), x, y - 42))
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
    caption = words(f"{name} · {pilot}", 19, NIGHT)
    tag = overlay(caption, rounded_rectangle(caption.width + 24, 32, 10, "solid", color))
    return above(tag, rotate(180, triangle(14, "solid", color)))
