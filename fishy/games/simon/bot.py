"""The player for `--demo`. It never forgets, and uses the keys so that you can watch it."""

from fishy.universe import Event, Press, Release, World

from .menu import Menu
from .pads import PADS
from .rounds import Answering

LEVEL = 2
RHYTHM = 5  # ticks from one entry to the next


def bot(world: World) -> tuple[Event, ...]:
    """Return the bot's input before the next tick: one tap of a key, or nothing.

    >>> bot(Menu.start(1))  # it lets the menu's lights finish
    ()
    """
    match world:
        case Menu(lit=None):
            return _tap(" " if world.level == LEVEL else "right")
        case Answering():
            return _answer(world)
    return ()


def _answer(turn: Answering) -> tuple[Event, ...]:
    """Wait two ticks, walk the cursor the shorter way in the next two, and enter on the fifth."""
    moment = turn.ticks % RHYTHM
    steps_right = (turn.puzzle.due_after(turn.answers) - turn.cursor) % len(PADS)
    if steps_right and moment >= 2:
        return _tap("right" if steps_right <= len(PADS) // 2 else "left")
    return _tap(" ") if moment == RHYTHM - 1 else ()


def _tap(key: str) -> tuple[Event, ...]:
    return Press(key), Release(key)
