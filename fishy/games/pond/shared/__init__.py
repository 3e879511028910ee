"""Fishy! for a whole class: up to 30 players in one pond, who eat fish, snacks and each other.

`python -m fishy serve fishy` runs the universe, and each player's window or page runs a world.

>>> from fishy.testing import Party
>>> party = Party(start(1)).join("Ada", GAME.start(0)).join("Bo", GAME.start(0)).tick(10)
>>> [swimmer.name for swimmer in party.worlds["Bo"].view.swimmers]
['Ada', 'Bo']

Read `swimmer`, `crown` and `round` for the rules, `messages` and `server` for the universe, and
then `helm`, `view` and `client` for the world. The solo game uses none of this.
"""

from fishy.universe import Game

from .bot import bot
from .client import Joining
from .rules import RULES
from .server import SharedPond

__all__ = ["GAME", "start"]

start = SharedPond.start

GAME = Game(
    "shared-fishy",
    lambda seed, *, rules=RULES: Joining(follows_finger=rules.follows_finger),
    summary="Eat fish, snacks and your friends, and have the most points when time is up",
    rules=RULES,  # so that a player's replay says whether a finger steered
    bot=bot,
)
