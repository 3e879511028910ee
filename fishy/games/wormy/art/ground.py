"""The earth, its cells and its walls."""

import math
from functools import cache

from fishy.image import Image, ellipse, empty_scene, rectangle
from fishy.universe import Rng

from ..rules import HEIGHT, WIDTH
from .collage import Piece, place
from .palette import CLAY, EARTH, NIGHT, WHITE, faded

Pair = tuple[int, int]
"""Columns and rows: of a cell, of one step, or of a whole board."""

CELL = 16
BOARD_X, BOARD_Y = WIDTH / 2, 366  # its centre
BOARD_WIDTH, BOARD_HEIGHT = 1024, 640  # at most


def center(cell: Pair) -> tuple[float, float]:
    """Return the middle of a cell, in pixels from the board's corner.

    >>> center((0, 2))
    (8.0, 40.0)
    """
    column, row = cell
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def zoom(size: Pair) -> float:
    """Return the scale at which a board of this size just fits the window.

    >>> zoom((64, 40)), zoom((128, 40))
    (1.0, 0.5)
    """
    columns, rows = size
    return min(BOARD_WIDTH / columns, BOARD_HEIGHT / rows) / CELL


def on_screen(cell: Pair, size: Pair) -> tuple[float, float]:
    """Return where the middle of a cell is in the window, on a board of this size.

    >>> on_screen((0, 0), size=(64, 40))
    (14.0, 54.0)
    """
    (x, y), (columns, rows) = center(cell), size
    return (
        BOARD_X + (x - columns * CELL / 2) * zoom(size),
        BOARD_Y + (y - rows * CELL / 2) * zoom(size),
    )


@cache
def grit(width: int, height: int) -> Image:
    """Return wavy seams of pebbles, like the layers of a dig, to lay over the earth.

    >>> grit(160, 100).width
    160
    """
    pebbles = [ellipse(across, 4, "solid", faded(CLAY, 0.2)) for across in (4, 7, 11)]
    pieces: list[Piece] = []
    rng = Rng(3)
    for depth in range(70, height, 125):
        for x in range(0, width, 26):
            pebble, rng = rng.choice(pebbles)
            scatter, rng = rng.integer(-9, 9)
            y = depth + round(24 * math.sin(x / 130 + depth)) + scatter
            pieces.append((pebble, x + scatter, y))
    return place(pieces, empty_scene(width, height, faded(EARTH, 0)))


def lines(width: int, height: int) -> list[Piece]:
    """Return faint lines between the cells, which show a player who is in line for a shot.

    >>> len(lines(3 * CELL, 2 * CELL))
    3
    """
    color = faded(WHITE, 0.03)
    across, down = rectangle(width, 1, "solid", color), rectangle(1, height, "solid", color)
    return [
        *((across, width / 2, y + 0.5) for y in range(CELL, height, CELL)),
        *((down, x + 0.5, height / 2) for x in range(CELL, width, CELL)),
    ]


@cache
def surround(width: int, height: int) -> Image:
    """Return the window's background, with a wall round a board of so many pixels.

    >>> surround(1024, 640).pixel(3, 300)[:3] == CLAY
    True
    """
    side, top = rectangle(4, height, "solid", CLAY), rectangle(width + 8, 4, "solid", CLAY)
    pieces = [
        (rectangle(WIDTH, 42, "solid", NIGHT), WIDTH / 2, 21),
        *((top, BOARD_X, BOARD_Y + way * (height / 2 + 2)) for way in (-1, 1)),
        *((side, BOARD_X + way * (width / 2 + 2), BOARD_Y) for way in (-1, 1)),
    ]
    return place(pieces, empty_scene(WIDTH, HEIGHT, EARTH))
