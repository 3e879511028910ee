"""Working out where pictures lie in the box that holds them all."""

from collections.abc import Sequence

from fishy.image._calls import arguments as check
from fishy.image._model.group import grouped
from fishy.image._model.image import Image


def lined_up(across: float | None, down: float | None, images: Sequence[Image]) -> Image:
    """Return the pictures, lowest first, lined up so far across and down, from 0 to 1.

    Where that is None, each comes after the last instead.
    """
    width = height = right = bottom = 0.0
    layers = []
    for image in images:
        if not isinstance(image, Image):
            check.image("images", image)
        if image._w > width:  # a grid passes here for each cell, and `max` is slow
            width = image._w
        if image._h > height:
            height = image._h
    for image in images:
        x = right if across is None else (width - image._w) * across
        y = bottom if down is None else (height - image._h) * down
        layers.append((image, x, y))
        right, bottom = x + image._w, y + image._h
    return grouped(right if across is None else width, bottom if down is None else height, layers)


def placed_on(
    bottom: Image, x: float, y: float, top: Image, across: float = 0, down: float = 0
) -> Image:
    """Return `top` lined up on `bottom`, so far across and down, and then moved by x and y."""
    x, y = (bottom._w - top._w) * across + x, (bottom._h - top._h) * down + y
    left, upper = x if x < 0 else 0.0, y if y < 0 else 0.0
    width, height = max(bottom._w, x + top._w) - left, max(bottom._h, y + top._h) - upper
    return grouped(width, height, [(bottom, -left, -upper), (top, x - left, y - upper)])
