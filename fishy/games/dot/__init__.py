"""The dot game: catch a running dot with a growing explosion.

A click starts an explosion. Hitting the blue dot scores 1 to 5, more for a bigger explosion, and
turns it red. Hitting the red dot scores 10 and turns it blue. A miss costs 1. The cell that you
click turns pink and takes no more clicks, so a board has only so many shots in it.

Keys:
    4 to 9    restart on a grid of that size; 0 to 3 give sizes 10 to 13
    r         restart on the same grid
    g         gray mode on or off: explosions leave the cells that they touch gray
    p, s      pause, and step while paused

`python -m fishy dot --no-pink` plays without pink cells.

The game is an exercise in plain data: it uses no list, no indexing and no recursion.
Read it in this order:
    dot_game.py              the world: what a tick, a click and a key do
    dots.py                  the blue dot and the red one
    board.py                 which cells are pink and gray
    grid.py, geometry.py     where things are, and when they touch
    outcome.py               the latest change of score
    rules.py                 the numbers that tune the game
    art/, sounds.py, bot.py  the pictures, the tones, and the player for `--demo`
"""

from fishy.universe import Game, Option

from .board import Board
from .bot import bot
from .dot_game import DotGame
from .dots import BlueDot, Dot, RedDot
from .geometry import Circle, Point
from .grid import Cell, Grid
from .outcome import Outcome
from .rules import STANDARD, Rules

__all__ = (
    "GAME",
    "BlueDot",
    "Board",
    "Cell",
    "Circle",
    "Dot",
    "DotGame",
    "Grid",
    "Outcome",
    "Point",
    "RedDot",
    "Rules",
)

GAME = Game(
    "dot",
    DotGame.start,
    summary="Catch a running dot with a growing explosion.",
    rules=STANDARD,
    options=(Option("pink", (True, False), "turn clicked cells pink, and refuse clicks in them"),),
    bot=bot,
)
