"""The panel of answers, under the pads."""

from functools import lru_cache

from fishy.image import Image

from ..rules import PANEL_BOX
from .collage import Piece, place, plate
from .pads import empty_slot, tile
from .palette import PANEL

_, _, PANEL_WIDTH, PANEL_HEIGHT = PANEL_BOX


@lru_cache(maxsize=16)
def slots(answers: tuple[int, ...], count: int) -> Image:
    """Return a slot for each colour of the pattern, with the answers so far filled in.

    Up to 20 slots are large. Up to 60 fit when small, and after that the rows scroll.

    >>> slots((0, 1, 2), 3).width == slots((0,) * 50, 50).width
    True
    """
    columns, rows, side, step = (10, 2, 48, 56) if count <= 20 else (15, 4, 32, 37)
    current_row = min(len(answers), count - 1) // columns
    first = max(current_row + 1 - rows, 0) * columns
    shown = range(first, min(count, first + rows * columns))
    left = (PANEL_WIDTH - step * (min(count, columns) - 1)) // 2
    top = (PANEL_HEIGHT - step * ((len(shown) - 1) // columns)) // 2

    pieces: list[Piece] = []
    for slot in shown:
        row, column = divmod(slot - first, columns)
        chip = tile(answers[slot], side, lit=True) if slot < len(answers) else empty_slot(side)
        pieces.append((chip, left + step * column, top + step * row))
    return place(pieces, plate(PANEL_WIDTH, PANEL_HEIGHT, PANEL))
