"""The card that ends a game."""

from functools import cache

from fishy.image import Image, above, overlay, rounded_rectangle, text

from .palette import INK, WHITE


@cache
def all_pink() -> Image:
    """Return the card that says that no cell is left to click.

    >>> all_pink().width
    280
    """
    words = above(
        text("Every cell is pink!", 26, WHITE, bold=True),
        text("Press r to play again", 18, WHITE),
    )
    return overlay(words, rounded_rectangle(280, 92, 16, "solid", INK))
