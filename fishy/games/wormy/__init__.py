"""Fossil Worms: the classic worm game as a duel, for one or two players and the computer.

Eat apples to grow and score. A worm that hits a wall, a worm or a stone dies, and stays as
stone. A ray kills the worm whose head it hits, and cuts one whose body it hits: the rest turns to
stone. The round ends when no player's worm is alive, and the highest score wins.

    1, 2     on the title: play alone, or with a friend
    Opal     arrows steer, Enter fires
    Coral    WASD steers, Space fires
    both     keypad 8 4 2 6, or IJKL, turn both at once
    R        plays again

A rare golden apple gives a drill, with which a worm eats through one stone instead of dying.
`readMe.txt` has all the keys and bonus features.

Read it in this order:
    worm.py, grid.py         a worm, and the cells that it moves through
    arena.py                 the world in play: what a tick does to all the worms
    pilots.py, rival.py      who steers a worm: a player, or the computer
    lineup.py                who takes part, and where each worm starts
    controls.py              the keys of a round, as F1 lists them
    traces.py                what has just happened
    phase.py                 what the four worlds share, and how one leads to the next
    title.py, countdown.py, endings.py   the worlds before and after a round
    rules.py                 the numbers that tune the game
    art/, sounds.py, bot.py  the pictures, the tones, and the player for `--demo`
"""

from functools import partial

from fishy.universe import Game, Option

from .arena import Arena
from .bot import bot
from .countdown import Countdown
from .endings import GameOver
from .grid import Cell, Direction
from .pilots import Pilot, Player
from .rival import Rival
from .rules import STANDARD, Rules
from .title import Title
from .worm import Worm

__all__ = [
    "GAME",
    "Arena",
    "Cell",
    "Countdown",
    "Direction",
    "GameOver",
    "Pilot",
    "Player",
    "Rival",
    "Rules",
    "Title",
    "Worm",
    "start",
]


def start(seed: int, *, rules: Rules = STANDARD, players: int = 2, azerty: bool = False) -> Title:
    """Return the first world: the title, with a round for so many players waiting behind it.

    >>> start(1, players=1).arena == Arena.start(1, players=1)
    True
    """
    round_for = partial(Arena.start, seed, azerty=azerty, rules=rules)
    choices = (round_for(1), round_for(2)) if rules.title_choice else ()
    return Title(round_for(players), choices=choices)


GAME = Game(
    "wormy",
    start,
    summary="Fossil Worms: a duel of worms, rays and stones, with a computer rival",
    rules=STANDARD,
    options=(
        Option("players", (2, 1), "how many people play against the computer"),
        Option("azerty", (False, True), "steer the second worm with ZQSD in place of WASD"),
    ),
    bot=bot,
)
