"""The four coloured squares, large and small."""

from functools import cache

from fishy.image import Color, Image, circle, overlay, polygon, rounded_rectangle, star, triangle

from .palette import BRIGHT, DIM, LIT, NIGHT, SHADE, SLOT


def symbol(pad: int, size: float, color: Color) -> Image:
    """Return the shape that stands for a pad: a circle, a triangle, a star or a diamond.

    >>> symbol(0, 20, "white") == circle(10, "solid", "white")
    True
    """
    tip = size * 0.6
    shapes = (
        circle(size / 2, "solid", color),
        triangle(size * 1.15, "solid", color),
        star(size * 0.76, "solid", color),
        polygon([(0, -tip), (tip * 0.8, 0), (0, tip), (-tip * 0.8, 0)], "solid", color),
    )
    return shapes[pad]


@cache
def tile(pad: int, side: int, lit: bool) -> Image:
    """Return a pad's square with its symbol on it.

    >>> tile(1, 40, lit=True).pixel(3, 20)
    (255, 72, 72, 255)
    """
    face = rounded_rectangle(side, side, side / 8, "solid", (LIT if lit else DIM)[pad])
    return overlay(symbol(pad, side * 0.46, NIGHT if lit else SHADE), face)


@cache
def lamp(pad: int, side: int, lit: bool) -> Image:
    """Return a pad's square, with a halo if it is lit, so that more than its colour changes.

    >>> lamp(1, 40, lit=True).width > lamp(1, 40, lit=False).width
    True
    """
    if not lit:
        return tile(pad, side, lit)
    rims = [(side // 40, BRIGHT)] + [(side * ring // 65, (*LIT[pad], 26)) for ring in range(3, 9)]
    halo = [
        rounded_rectangle(side + 2 * rim, side + 2 * rim, side / 8 + rim, "solid", color)
        for rim, color in rims
    ]
    return overlay(tile(pad, side, lit), *halo)


@cache
def empty_slot(side: int) -> Image:
    """Return the place for an answer that has not been given.

    >>> empty_slot(40).width
    40
    """
    return rounded_rectangle(side, side, side / 8, "solid", SLOT)
