"""Apples, red and golden."""

from collections.abc import Set
from functools import cache

from fishy.image import Image, circle, ellipse, radial_star, rotate

from .collage import Piece, token
from .ground import Pair, center
from .palette import APPLE, GOLD, LEAF, WHITE, Rgb, faded, mix


def windfall(cells: Set[Pair], golden: Set[Pair], twinkle: int) -> list[Piece]:
    """Return an apple in each of the cells, some of which may be golden.

    >>> windfall({(0, 2)}, golden=set(), twinkle=0) == [(apple(), 8, 40)]
    True
    """
    return [
        (golden_apple(twinkle % 3) if cell in golden else apple(), *center(cell))
        for cell in sorted(cells, reverse=True)
    ]


@cache
def apple(color: Rgb = APPLE) -> Image:
    """Return an apple, one cell in size.

    >>> apple().width
    16
    """
    half = ellipse(10, 13, "solid", color)
    shine = circle(1.5, "solid", mix(color, WHITE, 0.7))
    leaf = rotate(35, ellipse(6, 3, "solid", LEAF))
    return token(16, [(half, 10, 9), (half, 6, 9), (shine, 5, 7), (leaf, 10, 2.5)])


@cache
def golden_apple(twinkle: int) -> Image:
    """Return the golden apple in its star of light, which turns as `twinkle` goes 0, 1, 2.

    >>> golden_apple(0) == golden_apple(1)
    False
    """
    light = rotate(15 * twinkle, radial_star(8, 8, 18, "solid", faded(GOLD, 0.4)))
    return token(40, [(light, 20, 20), (apple(GOLD), 20, 20)])
