"""Working out where pictures lie in the box that holds them all."""

from collections.abc import Sequence

from fishy.image._calls import arguments as check
from fishy.image._model.group import grouped, paired
from fishy.image._model.image import Image


def lined_up(across: float | None, down: float | None, images: Sequence[Image]) -> Image:
    """Return the pictures, lowest first, lined up so far across and down, from 0 to 1.

    Where that is None, each comes after the last instead.
    """
    if len(images) != 2:
        return _several(across, down, images)
    one, two = images  # as each step of a fold has, so it is done with no loops
    if not (isinstance(one, Image) and isinstance(two, Image)):
        _largest(images)  # which says what is wrong
    a, b = one._w, two._w
    if across is None:
        width, x1, x2 = 0.0 + a + b, 0.0, 0.0 + a
    else:
        width = a if a >= b else b
        x1, x2 = (width - a) * across, (width - b) * across
    a, b = one._h, two._h
    if down is None:
        height, y1, y2 = 0.0 + a + b, 0.0, 0.0 + a
    else:
        height = a if a >= b else b
        y1, y2 = (height - a) * down, (height - b) * down
    return paired(width, height, (one, x1, y1), (two, x2, y2))


def _several(across: float | None, down: float | None, images: Sequence[Image]) -> Image:
    (width, height), right, bottom, layers = _largest(images), 0.0, 0.0, []
    for image in images:
        x = right if across is None else (width - image._w) * across
        y = bottom if down is None else (height - image._h) * down
        layers.append((image, x, y))
        right, bottom = x + image._w, y + image._h
    return grouped(right if across is None else width, bottom if down is None else height, layers)


def _largest(images: Sequence[Image]) -> tuple[float, float]:
    """Check the pictures, and return the greatest width and the greatest height."""
    width = height = 0.0
    for image in images:
        if not isinstance(image, Image):
            check.image("images", image)
        if image._w > width:  # a grid passes here for each cell, and `max` is slow
            width = image._w
        if image._h > height:
            height = image._h
    return width, height


def placed_on(bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return `top` at (x, y) on `bottom`."""
    left, upper = x if x < 0 else 0.0, y if y < 0 else 0.0
    width, height = max(bottom._w, x + top._w) - left, max(bottom._h, y + top._h) - upper
    return paired(width, height, (bottom, -left, -upper), (top, x - left, y - upper))
