"""Living worms."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from fishy.image import Image, circle, overlay, overlay_align, overlay_offset, polygon, rotate

from .collage import Piece, token
from .ground import Pair, center
from .palette import AMBER, NIGHT, STEEL, WHITE, Rgb, color_of, faded, mix

DEGREES = {(1, 0): 0, (0, -1): 90, (-1, 0): 180, (0, 1): 270}  # by the step that leads that way


def worm(
    name: str, cells: Sequence[Pair], heading: Pair, has_drill: bool, is_loaded: bool
) -> list[Piece]:
    """Return a worm. It wears its drill on its nose, and glows while its ray is ready.

    >>> pieces = worm("Opal", [(1, 0), (0, 0)], (1, 0), has_drill=False, is_loaded=False)
    >>> pieces[-1] == (head(color_of("Opal")), 24, 8)
    True
    """
    color, points = color_of(name), [center(cell) for cell in cells]
    (column, row), (across, down) = cells[0], heading
    pieces: list[Piece] = [(_glow(color), *points[0])] if is_loaded else []
    joint = circle(5, "solid", mix(color, NIGHT, 0.38))
    for (x1, y1), (x2, y2) in pairwise(points):
        pieces.append((joint, (x1 + x2) / 2, (y1 + y2) / 2))
    for index in reversed(range(1, len(points))):
        pieces.append((_segment(color, index % 2 == 1, index == len(points) - 1), *points[index]))
    if has_drill:
        pieces.append((drill_bit(heading), *center((column + across, row + down))))
    return [*pieces, (head(color, heading), *points[0])]


@cache
def head(color: Rgb, heading: Pair = (1, 0)) -> Image:
    """Return a worm's head, looking where it is going.

    >>> head(AMBER, heading=(0, -1)).pixel(9, 15)[:3] == AMBER
    True
    """
    eye = overlay_offset(circle(1.9, "solid", NIGHT), -1, 0, circle(3.4, "solid", WHITE))
    pieces = [(circle(9, "solid", color), 9, 9), (eye, 11, 13), (eye, 11, 5)]
    return rotate(DEGREES[heading], token(18, pieces))


@cache
def drill_bit(heading: Pair = (1, 0)) -> Image:
    """Return a drill: a cone in bands of steel and amber.

    >>> drill_bit().width
    20
    """
    cones = [
        polygon([(0, -0.45 * length), (length, 0), (0, 0.45 * length)], "solid", color)
        for length, color in [(6, STEEL), (9, AMBER), (13, STEEL), (16, AMBER), (20, STEEL)]
    ]
    return rotate(DEGREES[heading], overlay_align("right", "middle", *cones))


@cache
def _segment(color: Rgb, striped: bool, is_tail: bool) -> Image:
    skin = mix(color, NIGHT, 0.18) if striped else color
    shine = circle(2, "solid", mix(skin, WHITE, 0.45))
    body = circle(6 if is_tail else 7.5, "solid", skin)
    return token(16, [(body, 8, 8), (shine, 6, 6)])


@cache
def _glow(color: Rgb) -> Image:
    return overlay(*(circle(radius, "solid", faded(color, 0.17)) for radius in (12, 15)))
