"""Building a picture from pieces, each of which knows where it goes."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from fishy.image import Image, circle, overlay_offset, place_images, text

from .palette import BONE, NIGHT, Rgb, faded

Piece = tuple[Image, float, float]
"""A picture, and the x and y of its centre."""

SMALL = 30  # the least size of text that can be read when the game is as narrow as a phone


@lru_cache(maxsize=512)
def words(string: str, size: int, color: Rgb = BONE, bold: bool = True) -> Image:
    """Return text in the game's style.

    >>> words("Iris", 16).height
    20
    """
    return text(string, size, color, bold=bold)


def token(side: int, pieces: Iterable[Piece]) -> Image:
    """Return the pieces in a small square, the last on top. The window keeps it as one bitmap.

    >>> token(16, [(circle(2, "solid", "red"), 4, 4)]).pixel(4, 4)
    (255, 0, 0, 255)
    """
    picture = circle(side / 2, "solid", faded(NIGHT, 0))
    for image, x, y in pieces:
        picture = overlay_offset(image, side / 2 - x, side / 2 - y, picture)
    return picture


def place(pieces: Sequence[Piece], scene: Image) -> Image:
    """Return a scene with the pieces on it, the last on top.

    >>> from fishy.image import empty_scene
    >>> blue, red = circle(4, "solid", "blue"), circle(4, "solid", "red")
    >>> place([(blue, 10, 10), (red, 10, 10)], empty_scene(40, 20)).pixel(10, 10)
    (255, 0, 0, 255)
    """
    top_first = pieces[::-1]
    return place_images(
        [piece[0] for piece in top_first], [piece[1:] for piece in top_first], scene
    )
