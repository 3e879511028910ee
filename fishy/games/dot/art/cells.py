"""The grid, with its pink and gray cells."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from fishy.image import Image, rectangle

from ..rules import HEIGHT, LEFT, SPAN, TOP, WIDTH
from .collage import Piece, box, place
from .palette import GRAY, LINE, PAPER, PINK, WHITE


@lru_cache(maxsize=8)
def sheet(
    lines: tuple[int, ...], pink: frozenset[tuple[int, int]], gray: frozenset[tuple[int, int]]
) -> Image:
    """Return the paper with the grid on it. A cell is a column and a row.

    The `lines` say how many pixels each line of the grid is from the first one.

    >>> sheet((0, 250, 500), pink=frozenset({(1, 0)}), gray=frozenset()).pixel(300, 100)
    (255, 192, 203, 255)
    """
    pieces = (
        box(LEFT, TOP, SPAN, SPAN, WHITE),
        *_patches(lines, pink, PINK),
        *_patches(lines, gray, GRAY),
        *(box(LEFT, TOP + line, SPAN, 1, LINE) for line in lines),
        *(box(LEFT + line, TOP, 1, SPAN, LINE) for line in lines),
    )
    return place(pieces, rectangle(WIDTH, HEIGHT, "solid", PAPER))


def _patches(
    lines: tuple[int, ...], cells: frozenset[tuple[int, int]], color: str
) -> Iterator[Piece]:
    for row, (top, bottom) in enumerate(pairwise(lines)):
        for column, (left, right) in enumerate(pairwise(lines)):
            if (column, row) in cells:
                yield box(LEFT + left, TOP + top, right - left, bottom - top, color)
