"""The menu, and the panel that ends a game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fishy.image import Image, circle, rounded_rectangle

from ..rules import LEVEL_BOXES, PAD_BOXES, REVERSE_BOX, WIDTH
from .collage import BACKDROP, Piece, place, plate, words
from .comparison import comparison
from .pads import lamp
from .palette import BRIGHT, DIM, PANEL, SLOT
from .panel import PANEL_HEIGHT, PANEL_WIDTH

LEVEL_NAMES = ("Easy", "Normal", "Hard")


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
    hint = "Pick a level, press its number, or use the arrows and Space"
    pieces = [
        (words("SIMON", 64), WIDTH / 2, 62),
        *((lamp(pad, 56, pad == lit), WIDTH / 2 + 70 * pad - 105, 146) for pad in pads),
        *(piece for choice in choices for piece in _card(choice, choice.level == chosen)),
        *_switch(reverse),
        (words(hint, 18, faint=True), WIDTH / 2, 472),
    ]
    return place(pieces, BACKDROP)


@lru_cache(maxsize=4)
def game_over(score: int, right: tuple[int, ...], matched: int, mistake: int | None) -> Image:
    """Return the panel that ends a game: the score, and the player's answer over the right one.

    >>> game_over(score=2, right=(0, 1, 2), matched=1, mistake=3).width
    580
    """
    rounds = "1 round" if score == 1 else f"{score} rounds"
    heading = (words(f"Game over: {rounds} completed", 24), PANEL_WIDTH / 2, 26)
    pieces = [heading, *comparison(right, matched, mistake)]
    return place(pieces, plate(PANEL_WIDTH, PANEL_HEIGHT, PANEL))


def _card(choice: Choice, is_chosen: bool) -> list[Piece]:
    x, y, width, height = LEVEL_BOXES[choice.level - 1]
    rim = (rounded_rectangle(width + 6, height + 6, 17, "solid", BRIGHT), x, y)
    record = [] if choice.best is None else [(words(f"Best {choice.best}", 18), x, y + 58)]
    return [
        *([rim] if is_chosen else []),
        (plate(width, height, SLOT if is_chosen else PANEL), x, y),
        (words(str(choice.level), 46), x, y - 44),
        (words(LEVEL_NAMES[choice.level - 1], 24), x, y + 2),
        (words(f"{choice.seconds:g} s a flash", 18, faint=True), x, y + 32),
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
