"""Pictures of snacks."""

from functools import lru_cache

from fishy.image import Color, Image, circle, overlay, polygon, rounded_rectangle, scale

from .palette import YELLOW


@lru_cache(maxsize=32)
def plus(size: float) -> Image:
    """Return a green ball with a plus sign.

    >>> plus(26).pixel(17, 17)
    (255, 255, 255, 255)
    """
    bars = [rounded_rectangle(*sides, 1.5, "solid", "white") for sides in ((15, 5), (5, 15))]
    return _ball(size, (44, 190, 88), overlay(*bars))


@lru_cache(maxsize=32)
def bolt(size: float) -> Image:
    """Return a yellow ball with a lightning bolt.

    >>> bolt(26) == plus(26)
    False
    """
    corners = [(8, 0), (0, 10.5), (4.8, 10.5), (3, 18), (11, 7.5), (6.2, 7.5)]
    return _ball(size, YELLOW, polygon(corners, "solid", (96, 56, 8)))


def _ball(size: float, color: Color, emblem: Image) -> Image:
    rim, glow = circle(13, "solid", "white"), circle(17, "solid", (255, 255, 255, 56))
    return scale(size / 26, overlay(emblem, circle(11.5, "solid", color), rim, glow))
