"""The strip along the top, and the lettering and panels of the whole game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fishy.image import Color, Image, rounded_rectangle, text

from . import creatures
from .collage import Piece, box
from .palette import CRIMSON, NAVY, NIGHT, ORANGE, SLATE

SMALL = 23  # the least size of text that can be read when the pond is as narrow as a phone


class Standing(NamedTuple):
    """The score and the best so far, the player's size, and the sizes that it has to outgrow."""

    score: int
    best: int | None
    size: float
    rivals: Sequence[float]


def display(standing: Standing) -> list[Piece]:
    """Return the score, the way to go, and the best score.

    >>> len(display(Standing(0, 900, 32, [90]))) - len(display(Standing(0, None, 32, [90])))
    1
    """
    score, best, size, rivals = standing
    pieces = scored(score)
    if best is not None:
        pieces.append(to_right(label(f"Best {best:,}", SMALL, SLATE), 788, 21))
    return pieces + _progress(size, rivals)


@lru_cache(maxsize=256)
def label(words: str, size: int, color: Color = "white") -> Image:
    """Return bold text.

    >>> label("Hi", 20).height
    25
    """
    return text(words, size, color, bold=True)


@lru_cache(maxsize=16)
def panel(width: int, height: int, opacity: int) -> Image:
    """Return a dark card with round corners."""
    return rounded_rectangle(width, height, 20, "solid", (*NIGHT, opacity))


def scored(score: int) -> list[Piece]:
    """Return the score, in the top left corner."""
    return [from_left(label(f"Score {score:,}", 25, NAVY), 12, 21)]


def bar(left: int, top: int, width: int, filled: float) -> list[Piece]:
    """Return a bar with so many pixels of it filled."""
    return [box(left, top, width, 10, (160, 198, 218)), box(left, top, round(filled), 10, ORANGE)]


def from_left(image: Image, left: float, y: float) -> Piece:
    """Return a picture with its left edge here."""
    return image, left + image.width / 2, y


def to_right(image: Image, right: float, y: float) -> Piece:
    """Return a picture with its right edge here."""
    return image, right - image.width / 2, y


def _progress(size: float, rivals: Sequence[float]) -> list[Piece]:
    """Return a bar that runs from nothing to the largest fish, with a notch for each rival."""
    left, width, goal = 220, 360, max(rivals, default=size)
    to_go = f"{len(rivals)} fish to outgrow" if rivals else "Largest in the pond"
    return [
        from_left(label(f"Size {int(size)} of {int(goal)}", SMALL, NAVY), left, 14),
        to_right(label(to_go, SMALL, SLATE), left + width, 14),
        *bar(left, 29, width, filled=width * size / goal),
        *(box(left + round(width * rival / goal) - 2, 29, 2, 10, CRIMSON) for rival in rivals),
        (creatures.fish(creatures.PLAYER, 22, False), left - 20, 30),
        (creatures.crown(22), left + width + 18, 30),
    ]
