"""Building a picture from pieces, each of which knows where it goes."""

from collections.abc import Sequence
from functools import lru_cache

from fishy.image import Image, place_images, rectangle, rounded_rectangle, text

from ..rules import HEIGHT, WIDTH
from .palette import BRIGHT, FAINT, NIGHT

Piece = tuple[Image, float, float]
"""A picture, and the x and y of its centre."""

BACKDROP = rectangle(WIDTH, HEIGHT, "solid", NIGHT)


def words(string: str, size: int, *, faint: bool = False) -> Image:
    """Return text in the game's style: bold and bright, or else faint.

    >>> words("Simon", 20).width > words("Simon", 20, faint=True).width
    True
    """
    return text(string, size, FAINT if faint else BRIGHT, bold=not faint)


@lru_cache(maxsize=32)
def plate(width: int, height: int, color: str) -> Image:
    """Return a panel with round corners.

    >>> plate(100, 40, "gray").height
    40
    """
    return rounded_rectangle(width, height, 14, "solid", color)


def place(pieces: Sequence[Piece], scene: Image) -> Image:
    """Return a scene with the pieces on it, the last on top.

    >>> blue, red = plate(40, 40, "blue"), plate(40, 40, "red")
    >>> place([(blue, 50, 50), (red, 50, 50)], BACKDROP).pixel(50, 50)
    (255, 0, 0, 255)
    """
    top_first = pieces[::-1]
    return place_images(
        [piece[0] for piece in top_first], [piece[1:] for piece in top_first], scene
    )
