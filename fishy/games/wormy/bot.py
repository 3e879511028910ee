"""The player for `--demo`: it thinks as the computer does, and presses the players' keys."""

from collections.abc import Iterator

from fishy.universe import Event, Press, Release, World

from .arena import Arena
from .grid import Direction
from .rival import Rival
from .title import Title

TITLE_TICKS = 25


def bot(world: World) -> list[Event]:
    """Return the key taps to make before the next tick.

    >>> bot(Title(Arena.start(1))), bot(Title(Arena.start(1), age=25))
    ([], [Press(key=' '), Release(key=' ')])
    """
    return [event for key in _keys(world) for event in (Press(key), Release(key))]


def _keys(world: World) -> Iterator[str]:
    match world:
        case Title(age=age) if age >= TITLE_TICKS:
            yield " "
        case Arena():
            for worm in world.living:
                if worm.pilot.is_human:
                    *steering, trigger = worm.pilot.keys
                    plan = Rival().on_tick(worm, world)
                    if plan.course != worm.course:
                        yield dict(zip(Direction, steering, strict=True))[plan.course]
                    if plan.firing:
                        yield trigger
