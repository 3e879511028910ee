"""Stones: what is left of dead and cut worms."""

from functools import cache

from fishy.image import Image, circle, overlay, rectangle, rotate, rounded_rectangle

from .collage import Piece, token
from .ground import Pair, center
from .palette import NIGHT, STONE, Rgb, color_of, mix


@cache
def stone(cell: Pair) -> Piece:
    """Return the stone in this cell. Its place decides its shade and its fossil.

    >>> stone((0, 0))[0] == stone((1, 0))[0]
    False
    """
    x, y = cell
    return _fossil((x + 2 * y) % 3, (x * 3 + y * y) % 4), *center(cell)


def grave(name: str, cell: Pair) -> Piece:
    """Return the skull of the worm with this name, in the cell where it died.

    >>> grave("Opal", (0, 2)) == (skull("Opal"), 8, 40)
    True
    """
    return skull(name), *center(cell)


@cache
def skull(name: str) -> Image:
    """Return the stone that was a head, with a tint of its worm's colour and crosses for eyes.

    >>> skull("Opal").width
    16
    """
    stroke = rectangle(7, 1.7, "solid", NIGHT)
    cross = overlay(rotate(45, stroke), rotate(-45, stroke))
    return token(16, [*_slab(mix(STONE, color_of(name), 0.4)), (cross, 12, 7), (cross, 4, 7)])


@cache
def _fossil(shade: int, quarter_turns: int) -> Image:
    color = mix(STONE, NIGHT, 0.08 * shade)
    groove = mix(color, NIGHT, 0.5)
    # Ever smaller discs, each off centre, leave the crescents of a coiled shell between them.
    coil = [
        (5.5, groove, 6),
        (4.6, color, 6),
        (3.8, groove, 6.5),
        (2.6, color, 7),
        (1.4, groove, 6),
    ]
    discs = [(circle(radius, "solid", paint), x, 6) for radius, paint, x in coil]
    shell = rotate(90 * quarter_turns, token(12, discs))
    return token(16, [*_slab(color), (shell, 8, 7)])


def _slab(color: Rgb) -> list[Piece]:
    return [
        (rounded_rectangle(16, 16, 4, "solid", mix(color, NIGHT, 0.45)), 8, 8),
        (rounded_rectangle(16, 14, 4, "solid", color), 8, 7),
    ]
