"""Fishy! Eat the smaller fish and avoid the larger, until you are the largest in the pond.

The arrows or a finger steer, and `r` plays again. You drift when you let go, further as you grow.
The sides of the pond wrap round. Fish with teeth and spines can eat you; a sign at the edge
warns that one is coming. A green snack makes you larger, and a yellow one faster for a while.

>>> from fishy.testing import play
>>> from fishy.universe import Press
>>> play(Pond.start(1), Press("up"), 30).player.position.y < 300
True

Read `body`, `food`, `fish`, `player`, `snacks` and `pond`, in that order.
The pictures are in `art`.
"""

from fishy.universe import Game

from .body import Body
from .bot import bot
from .endings import Eaten, Ending, Won
from .fish import SPECIES, BackgroundFish, Fish
from .food import Food
from .player import PlayerFish
from .pond import Pond
from .rules import STANDARD, Rules
from .snacks import MENU, SizeSnack, Snack, SpeedSnack
from .title import Title
from .vector import Vector

__all__ = [
    "GAME",
    "MENU",
    "SPECIES",
    "BackgroundFish",
    "Body",
    "Eaten",
    "Ending",
    "Fish",
    "Food",
    "PlayerFish",
    "Pond",
    "Rules",
    "SizeSnack",
    "Snack",
    "SpeedSnack",
    "Title",
    "Vector",
    "Won",
]

GAME = Game(
    "fishy",
    Title.start,
    summary="Eat smaller fish and avoid larger ones, until you are the largest",
    rules=STANDARD,
    bot=bot,
)
