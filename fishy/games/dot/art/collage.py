"""Building a picture from pieces, each of which knows where it goes."""

from collections.abc import Sequence

from fishy.image import Color, Image, place_images, rectangle

Piece = tuple[Image, float, float]
"""A picture, and the x and y of its centre."""


def box(left: float, top: float, width: float, height: float, color: Color) -> Piece:
    """Return a rectangle with its top left corner here.

    >>> box(0, 0, 20, 10, "red")
    (rectangle(20, 10, 'solid', 'red'), 10.0, 5.0)
    """
    return rectangle(width, height, "solid", color), left + width / 2, top + height / 2


def place(pieces: Sequence[Piece], scene: Image) -> Image:
    """Return a scene with the pieces on it, the last on top.

    >>> from fishy.image import empty_scene
    >>> place([box(0, 0, 8, 8, "blue"), box(0, 0, 8, 8, "red")], empty_scene(40, 20)).pixel(4, 4)
    (255, 0, 0, 255)
    """
    top_first = tuple(reversed(pieces))
    return place_images(
        (image for image, _, _ in top_first), ((x, y) for _, x, y in top_first), scene
    )
