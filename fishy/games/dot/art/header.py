"""The strip above the grid."""

from functools import lru_cache

from fishy.image import Image, overlay, rectangle, rounded_rectangle, text

from ..rules import LEFT, TOP, WIDTH
from .collage import place
from .palette import GAIN, INK, LOSS, PAPER, SOFT_INK, WHITE

MIDLINE = TOP // 2
RIGHT = WIDTH - LEFT


@lru_cache(maxsize=64)
def strip(score: int, change: int, gray_mode: bool) -> Image:
    """Return the title, the score and its latest change.

    >>> strip(0, change=0, gray_mode=False).height
    35
    """
    total = text(f"Score: {score}", 18, INK, bold=True)
    pieces: tuple[tuple[Image, float, float], ...] = (
        (text("Hw4 Game!", 22, INK, bold=True), WIDTH / 2, MIDLINE),
        (total, RIGHT - total.width / 2, MIDLINE),
    )
    if change:
        note = text(f"{change:+}", 18, GAIN if change > 0 else LOSS, bold=True)
        pieces += ((note, RIGHT - total.width - 10 - note.width / 2, MIDLINE),)
    if gray_mode:
        pill = rounded_rectangle(76, 20, 10, "solid", SOFT_INK)
        pieces += ((overlay(text("gray mode", 13, WHITE), pill), 138, MIDLINE + 1),)
    return place(pieces, rectangle(WIDTH, TOP, "solid", PAPER))


def with_best(best: int | None, scene: Image) -> Image:
    """Return the scene with the best score, if there is one, at its top left.

    >>> plain = strip(0, change=0, gray_mode=False)
    >>> with_best(None, plain) == plain != with_best(12, plain)
    True
    """
    if best is None:
        return scene
    label = text(f"Best: {best}", 18, SOFT_INK)
    return place(((label, LEFT + label.width / 2, MIDLINE),), scene)
