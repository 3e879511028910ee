"""The two round things: the dot and the explosion."""

from functools import lru_cache

from fishy.image import Image, circle, overlay_offset

from .palette import BLAST, INK, WHITE


@lru_cache(maxsize=64)
def face(radius: float, color: str, heading: int) -> Image:
    """Return the dot, looking right (1) or left (-1).

    >>> face(22, "blue", heading=1).pixel(22, 22)
    (0, 0, 255, 255)
    """
    pupil, white = circle(radius * 0.09, "solid", INK), circle(radius * 0.17, "solid", WHITE)
    eye = overlay_offset(pupil, -heading * radius * 0.05, 0, white)
    head = circle(radius, "solid", color)
    head = overlay_offset(eye, -heading * radius * 0.22, radius * 0.3, head)
    return overlay_offset(eye, -heading * radius * 0.62, radius * 0.3, head)


def blast(radius: float) -> Image:
    """Return an explosion.

    >>> blast(10)
    circle(10, 'solid', 'orange')
    """
    return circle(radius, "solid", BLAST)
