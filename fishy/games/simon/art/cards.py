"""The menu, and the panel that ends a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fishy.image import Image, beside, circle, rounded_rectangle, text

from ..rules import LEVEL_BOXES, PAD_BOXES, REVERSE_BOX, WIDTH
from .collage import BACKDROP, Piece, place, plate, words
from .pads import lamp, tile
from .palette import BRIGHT, DIM, LIT, PANEL, SLOT
from .panel import PANEL_HEIGHT, PANEL_WIDTH

LEVEL_NAMES = ("Easy", "Medium", "Hard")


class Choice(NamedTuple):
    """What the menu says of a level: the `seconds` that a flash lasts, and the `best` score."""

    level: int
    seconds: float
    best: int | None


def menu(choices: Sequence[Choice], chosen: int, reverse: bool, lit: int | None) -> Image:
    """Return the title, a card for each level, and the switch for reverse mode.

    >>> easy = Choice(1, seconds=1, best=None)
    >>> menu([easy], 1, False, None) == menu([easy], 1, True, None)
    False
    """
    pads = range(len(PAD_BOXES))
    hint = "Click a level, press its number, or use the arrows and Space"
    pieces = [
        (words("SIMON", 64), WIDTH / 2, 62),
        *((lamp(pad, 56, pad == lit), WIDTH / 2 + 70 * pad - 105, 146) for pad in pads),
        *(piece for choice in choices for piece in _card(choice, choice.level == chosen)),
        *_switch(reverse),
        (words(hint, 17, faint=True), WIDTH / 2, 472),
    ]
    return place(pieces, BACKDROP)


@lru_cache(maxsize=4)
def game_over(score: int, due: int, color: str) -> Image:
    """Return the panel that ends a game, with the score and the colour that was right.

    >>> game_over(score=3, due=0, color="green").width
    580
    """
    middle = PANEL_WIDTH / 2
    rounds = "1 round" if score == 1 else f"{score} rounds"
    right = beside(
        text("The right colour was  ", 22, BRIGHT),
        tile(due, 36, lit=True),
        text(f"  {color}", 22, LIT[due], bold=True),
    )
    pieces = [
        (words(f"Game over: {rounds} completed", 28), middle, 38),
        (right, middle, 90),
        (words("Press r for the menu", 18, faint=True), middle, 140),
    ]
    return place(pieces, plate(PANEL_WIDTH, PANEL_HEIGHT, PANEL))


def _card(choice: Choice, is_chosen: bool) -> list[Piece]:
    x, y, width, height = LEVEL_BOXES[choice.level - 1]
    rim = (rounded_rectangle(width + 6, height + 6, 17, "solid", BRIGHT), x, y)
    record = [] if choice.best is None else [(words(f"Best {choice.best}", 16), x, y + 58)]
    return [
        *([rim] if is_chosen else []),
        (plate(width, height, SLOT if is_chosen else PANEL), x, y),
        (words(str(choice.level), 46), x, y - 44),
        (words(LEVEL_NAMES[choice.level - 1], 24), x, y + 2),
        (words(f"{choice.seconds:g} s a flash", 16, faint=True), x, y + 32),
        *record,
    ]


def _switch(is_on: bool) -> list[Piece]:
    x, y, width, height = REVERSE_BOX
    track = x - width // 2 + 36
    return [
        (plate(width, height, PANEL), x, y),
        (words("Reverse mode: answer backwards (v)", 18, faint=not is_on), x + 28, y),
        (rounded_rectangle(44, 24, 12, "solid", DIM[0] if is_on else SLOT), track, y),
        (circle(9, "solid", BRIGHT), track + 10 if is_on else track - 10, y),
    ]
