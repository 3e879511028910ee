"""The picture of a game in play."""

from functools import cache, lru_cache

from fishy.image import Image, overlay, rounded_rectangle

from ..rules import SURFACE, WIDTH
from . import treats
from .collage import Piece, box, collage, oval, place, shape, smooth
from .display import SMALL, Standing, display, label
from .palette import NAVY, RUBY, YELLOW
from .water import underwater


def playing(
    swimmers: list[Piece], captions: list[Piece], standing: Standing, boost: float, ticks: int
) -> Image:
    """Return the whole picture. `boost` is the share of a boost that is left.

    >>> playing([oval(400, 300, 9, 9, "red")], [], Standing(0, None, 32, []), 0, 0).pixel(400, 300)
    (255, 0, 0, 255)
    """
    return place([*captions, *display(standing), *_gauge(boost)], underwater(swimmers, ticks))


def warning(is_on_right: bool, y: float) -> Piece:
    """Return the sign that stands at an edge.

    >>> warning(True, 300)[1:]
    (784, 300)
    """
    return _sign(), WIDTH - 16 if is_on_right else 16, y


def caption(words: str, age: int, x: float, y: float, size: float) -> Piece:
    """Return words that float away from the back of a fish at (x, y), and then shrink.

    >>> caption("+80", age=10, x=400, y=300, size=40)[1:]
    (400, 266.0)
    """
    image = _tag(words, size=SMALL if age < 42 else 14)
    margin, clearance = image.width / 2 + 4, size * 0.4 + 12
    side = -1 if y - clearance > SURFACE + 40 else 1  # below, if there is no room above
    return image, max(margin, min(x, WIDTH - margin)), y + side * (clearance + age * 0.6)


def _gauge(share: float) -> list[Piece]:
    if share <= 0:
        return []
    y = SURFACE + 22
    return [
        (rounded_rectangle(160, 26, 13, "solid", (*NAVY, 170)), WIDTH / 2, y),
        (treats.bolt(18), WIDTH / 2 - 66, y),
        box(WIDTH / 2 - 50, y - 4, round(120 * min(share, 1)), 8, YELLOW),
    ]


@cache
def _sign() -> Image:
    board = [(-2, -14), (2, -14), (14, 8), (12, 11), (-12, 11), (-14, 8)]
    mark = shape(smooth([(-2.4, -9), (2.4, -9), (1, 4), (-1, 4)]), "white")
    return collage(30, 30, [shape(board, RUBY), mark, oval(0, 6.5, 3.6, 3.6, "white")])


@lru_cache(maxsize=64)
def _tag(words: str, size: int) -> Image:
    face = label(words, size)
    pill = rounded_rectangle(face.width + size, face.height + 2, size, "solid", (*NAVY, 150))
    return overlay(face, pill)
