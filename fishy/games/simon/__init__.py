"""Simon: watch a pattern of colours, then enter it before the countdown ends.

The pattern gains a colour each round, and the game goes on until a mistake. The score is the
number of rounds completed. The levels are Easy, Normal and Hard, with ever quicker flashes.

Keys:
    1, 2, 3        on the menu, start that level; or use the arrows and Space, or click
    Left, Right    move the cursor
    Space          enter the cursor's colour; or click a square
    r              after the game, return to the menu

Extras, and how to try them:
    Tones          Each square sounds as on the 1978 toy: green 415 Hz, red 310, yellow 252 and
                   blue 209, with 42 for a loss. Turn the sound up and play with your eyes shut.
    Symbols        Each colour has its own shape, on its square and in the answers, so the game can
                   be played without telling colours apart. They are always on.
    Reverse mode   The pattern is entered backwards. Press v on the menu or click the switch there,
                   or run `python -m fishy simon --reverse`.

Each phase of the game is a class. Read it in this order:
    phase.py                 what the phases share, and how one leads to the next
    rounds.py                the three phases of a round
    puzzle.py, pads.py       the pattern, and the four squares that it is made of
    menu.py, endings.py      the first phase and the last
    boxes.py                 finding what was clicked
    rules.py                 the numbers that tune the game
    art/, sounds.py, bot.py  the pictures, the tones, and the player for `--demo`
"""

from fishy.universe import Game, Option

from .bot import bot
from .endings import GameOver
from .menu import Menu
from .pads import PADS, Pad
from .phase import Phase, Round
from .puzzle import Puzzle
from .rounds import Answering, Cheering, Flashing
from .rules import STANDARD, Rules

__all__ = [
    "GAME",
    "PADS",
    "Answering",
    "Cheering",
    "Flashing",
    "GameOver",
    "Menu",
    "Pad",
    "Phase",
    "Puzzle",
    "Round",
    "Rules",
]

GAME = Game(
    "simon",
    Menu.start,
    summary="Repeat a pattern of colours that grows every round.",
    rules=STANDARD,
    options=(Option("reverse", (False, True), "enter each pattern backwards"),),
    bot=bot,
)
