"""Finding what was clicked. The boxes themselves are in `rules.py`, where the art finds them."""

from collections.abc import Sequence

Box = tuple[int, int, int, int]
"""An upright rectangle: the x and y of its centre, its width and its height."""


def holds(box: Box, x: int, y: int) -> bool:
    """Is this pixel in the box?

    >>> holds((50, 50, 20, 20), 59, 50), holds((50, 50, 20, 20), 60, 50)
    (True, False)
    """
    center_x, center_y, width, height = box
    left, top = center_x - width // 2, center_y - height // 2
    return left <= x < left + width and top <= y < top + height


def box_at(x: int, y: int, boxes: Sequence[Box]) -> int | None:
    """Return the position in `boxes` of the one that holds this pixel, if one does.

    >>> from .rules import PAD_BOXES
    >>> box_at(245, 172, PAD_BOXES), box_at(0, 0, PAD_BOXES)
    (1, None)
    """
    return next((index for index, box in enumerate(boxes) if holds(box, x, y)), None)
