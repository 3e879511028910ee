"""At the end of a game: the player's answer over the right one, colour by colour."""

from fishy.image import Image, circle, overlay, rectangle, rotate, rounded_rectangle

from .collage import Piece, words
from .pads import empty_slot, tile
from .palette import BRIGHT, NIGHT, PANEL

LEFT, SPAN, MIDLINE = 70, 496, 106  # of the space for the colours, within the panel

# A band is a row of the player's over a row of the right ones. The first size that fits is used.
SIZES = (  # columns, bands, and pixels for a column
    (10, 1, 48),
    (15, 1, 32),
    (20, 2, 24),
    (24, 2, 20),
    (30, 3, 16),
)


def comparison(right: tuple[int, ...], matched: int, mistake: int | None) -> list[Piece]:
    """Return both answers. The player `matched` so many pads, and then made a `mistake` or none.

    Up to 90 colours fit. Of more, it shows the bands that lead up to the mistake.

    >>> len(comparison((0, 1, 2), matched=1, mistake=3))  # 2 names, 6 chips, frame and cross
    10
    """
    fitting = (size for size in SIZES if size[0] * size[1] >= len(right))
    columns, most_bands, step = next(fitting, SIZES[-1])
    first = max(matched // columns + 1 - most_bands, 0) * columns
    shown = range(first, min(len(right), first + most_bands * columns))
    band_height, side = 2 * step + 8, step - max(step // 6, 4)
    top = MIDLINE - band_height * ((len(shown) - 1) // columns) / 2
    left = LEFT + (SPAN - step * min(len(right), columns)) // 2

    pieces: list[Piece] = []
    crosses: list[Piece] = []
    for slot in shown:
        band, column = divmod(slot - first, columns)
        x, y = left + step * (column + 0.5), top + band_height * band
        yours = tile(right[slot], side, lit=True) if slot < matched else empty_slot(side)
        if slot == matched:
            yours = _wrong(mistake, side)
            pieces.append((_frame(step), x, y))
            crosses.append((_cross(step), x + step / 2 - 2, y - step + 2))
        if column == 0:
            pieces += _names(step, left - 10, y)
        pieces.append((yours, x, y - step / 2))
        pieces.append((tile(right[slot], side, lit=slot <= matched), x, y + step / 2))
    return pieces + crosses


def _names(step: int, edge: float, y: float) -> list[Piece]:
    upper, lower = (words(name, min(18, step - 3), faint=True) for name in ("You", "Right"))
    return [
        (upper, edge - upper.width / 2, y - step / 2),
        (lower, edge - lower.width / 2, y + step / 2),
    ]


def _frame(step: int) -> Image:
    """Return a white frame for the column in which the answers differ."""
    rim = 2 if step > 30 else 1
    inside = rounded_rectangle(step - rim, 2 * step - rim, step / 7, "solid", PANEL)
    outside = rounded_rectangle(step + rim, 2 * step + rim, step / 7 + rim, "solid", BRIGHT)
    return overlay(inside, outside)


def _wrong(mistake: int | None, side: int) -> Image:
    """Return the wrong entry, or a question mark if there was none in time."""
    if mistake is None:
        return overlay(words("?", side * 3 // 4), empty_slot(side))
    return tile(mistake, side, lit=True)


def _cross(step: int) -> Image:
    """Return a badge for the frame's corner, where it hides no symbol."""
    radius = 3 + step / 7
    stroke = rectangle(radius * 1.2, radius / 3.5, "solid", NIGHT)
    return overlay(rotate(45, stroke), rotate(-45, stroke), circle(radius, "solid", BRIGHT))
