"""The strip above the grid."""

from functools import lru_cache

from fishy.image import Image, beside, overlay, rectangle, rounded_rectangle, text

from ..rules import LEFT, TOP, WIDTH
from .collage import Piece, place
from .palette import GAIN, INK, KEY, LOSS, PAPER, SOFT_INK, WHITE

UPPER, LOWER = 9, 26  # the middles of its two lines
RIGHT = WIDTH - LEFT


@lru_cache(maxsize=64)
def strip(score: int, change: int, gray_mode: bool) -> Image:
    """Return the keys, the title, and the score with its latest change.

    >>> strip(0, change=0, gray_mode=False).height
    35
    """
    total = text(f"Score: {score}", 18, INK, bold=True)
    note = text(f"{change:+}" if change else "", 18, GAIN if change > 0 else LOSS, bold=True)
    pieces = (
        _hint("0 to 9", "grid size", LEFT, UPPER),
        _hint("R", "restart", 120, UPPER),
        _hint("G", "gray mode: on" if gray_mode else "gray mode: off", LEFT, LOWER, gray_mode),
        (text("Hw4 Game!", 22, INK, bold=True), WIDTH / 2, TOP // 2),
        (note, RIGHT - total.width - 10 - note.width / 2, UPPER),
        (total, RIGHT - total.width / 2, UPPER),
    )
    return place(pieces, rectangle(WIDTH, TOP, "solid", PAPER))


def with_best(best: int | None, scene: Image) -> Image:
    """Return the scene with the best score, if there is one, under the score.

    >>> plain = strip(0, change=0, gray_mode=False)
    >>> with_best(None, plain) == plain != with_best(12, plain)
    True
    """
    if best is None:
        return scene
    label = text(f"Best: {best}", 18, SOFT_INK)
    return place(((label, RIGHT - label.width / 2, LOWER),), scene)


def _hint(key: str, does: str, left: int, y: int, is_on: bool = False) -> Piece:
    """Return a key with what it does. A key that has turned something on is dark."""
    name = text(key, 15, WHITE if is_on else INK, bold=True)
    cap = rounded_rectangle(max(name.width + 6, 16), 16, 3, "solid", INK if is_on else KEY)
    hint = beside(overlay(name, cap), text(f" {does}", 15, INK if is_on else SOFT_INK))
    return hint, left + hint.width / 2, y
