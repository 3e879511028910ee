"""The colours and small pictures that the menu and the rounds share."""

from functools import cache, lru_cache

from fishy.image import (
    Color,
    Image,
    circle,
    overlay,
    place_image,
    polygon,
    rectangle,
    rounded_rectangle,
    star,
    text,
    triangle,
)

from .layout import HEIGHT, WIDTH

NIGHT, PANEL, SLOT = "#16161c", "#24242d", "#383844"
BRIGHT, FAINT = "#f5f3ee", "#a3a3b0"

# By pad number: green, red, yellow, blue.
DIM = ((16, 128, 56), (168, 26, 32), (184, 156, 12), (24, 68, 184))
LIT = ((70, 250, 110), (255, 72, 72), (255, 240, 70), (70, 150, 255))

BACKDROP = rectangle(WIDTH, HEIGHT, "solid", NIGHT)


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
    return overlay(symbol(pad, side * 0.46, NIGHT if lit else (0, 0, 0, 130)), face)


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


@lru_cache(maxsize=32)
def plate(width: int, height: int, color: str) -> Image:
    """Return a panel with round corners.

    >>> plate(100, 40, PANEL).height
    40
    """
    return rounded_rectangle(width, height, 14, "solid", color)


def write(words: str, size: int, x: float, y: float, scene: Image, *, faint: bool = False) -> Image:
    """Return the scene with words centred at (x, y): bold and bright, or else faint.

    >>> write("Simon", 20, 320, 30, BACKDROP).width
    640
    """
    return place_image(text(words, size, FAINT if faint else BRIGHT, bold=not faint), x, y, scene)
