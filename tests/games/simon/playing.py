"""Ways to get to a moment of a game of Simon."""

from fishy.games.simon import Answering, Puzzle, Rules
from fishy.testing import play
from fishy.universe import Rng

SQUARES = [(95, 172), (245, 172), (395, 172), (545, 172)]
CARDS = {1: (120, 296), 2: (320, 296), 3: (520, 296)}
SWITCH = (320, 420)


def turn(*pattern, reverse=False):
    """Return the moment at which the player may start to enter this pattern."""
    return Answering(Rules(), Puzzle(1, reverse, Rng(1), pattern))


def until(phase, world):
    for _ in range(2000):
        if isinstance(world, phase):
            return world
        world = world.on_tick()
    raise AssertionError(f"{phase.__name__} never came")


def click(world, *pads):
    return play(world, *(SQUARES[pad] for pad in pads))


def pitches(world):
    return [tone.frequency for tone in world.to_play()]
