"""Pictures of what has just happened. Each fades as its age goes from 0 to 4."""

from fishy.image import (
    circle,
    overlay,
    radial_star,
    rectangle,
    regular_polygon,
    rotate,
    rounded_rectangle,
    text,
)

from .collage import SMALL, Piece
from .ground import Pair, center
from .palette import BONE, NIGHT, WHITE, color_of, faded


def beam(start: Pair, end: Pair, name: str, age: int) -> list[Piece]:
    """Return a ray between two cells: a white core in a glow, and a spark where it stops.

    >>> [(x, y) for _, x, y in beam((0, 0), (4, 0), "Opal", 0)]
    [(40.0, 8.0), (40.0, 8.0), (40.0, 8.0), (64.0, 8.0)]
    """
    color, strength = color_of(name), 1 / 2**age
    (x1, y1), (x2, y2) = center(start), center(end)
    middle = (x1 + x2) / 2, (y1 + y2) / 2
    across, down = (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1)
    length = abs(x2 - x1) + abs(y2 - y1) - 16  # from the edge of one cell to the edge of the other
    pieces: list[Piece] = []
    for girth, paint, alpha in [(12, color, 0.25), (6, color, 0.9), (2, WHITE, 1)]:
        width, height = (length, girth) if across else (girth, length)
        pieces.append((rectangle(width, height, "solid", faded(paint, alpha * strength)), *middle))
    spark = radial_star(8, 4, 12 + 2 * age, "solid", faded(color if age else WHITE, strength))
    return [*pieces, (spark, x2 - 8.0 * across, y2 - 8.0 * down)]


def note(words: str, cell: Pair, name: str, age: int) -> list[Piece]:
    """Return words that float up from a cell.

    >>> [note("+1", (0, 5), "Opal", age)[0][1:] for age in (0, 1)]
    [(8.0, 59.0), (8.0, 55.0)]
    """
    (x, y), strength = center(cell), 1 - age / 6
    label = text(words, SMALL, faded(color_of(name), strength), bold=True)
    tag = rounded_rectangle(label.width + 14, 34, 10, "solid", faded(NIGHT, 0.8 * strength))
    return [(overlay(label, tag), x, max(y - 29 - 4 * age, 17))]


def rubble(cell: Pair, age: int) -> list[Piece]:
    """Return chips of stone that fly out from a cell.

    >>> len(rubble((0, 0), 0))
    8
    """
    x, y = center(cell)
    reach = 5 + 2.5 * age
    ways = [(3, -1), (1, -2), (-1, -3), (-2, -1), (-3, 1), (-1, 2), (1, 3), (2, 1)]
    chip = rotate(25 * age, regular_polygon(5 - age / 2, 5, "solid", faded(BONE, 1 - age / 6)))
    return [(chip, x + dx * reach, y + dy * reach) for dx, dy in ways]


def shock_wave(cell: Pair, name: str, age: int) -> list[Piece]:
    """Return a disc of light that spreads from a cell.

    >>> [shock_wave((0, 0), "Opal", age)[0][0].width for age in (0, 4)]
    [32, 80]
    """
    return [(circle(16 + 6 * age, "solid", faded(color_of(name), 0.55 - age / 9)), *center(cell))]
