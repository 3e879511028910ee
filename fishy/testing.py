"""Testing any world, with no window."""

from collections.abc import Iterator

from fishy.universe import Event, Mouse, Press, Release, Tick, World
from fishy.universe._mistakes import check_world

__all__ = ["play"]

Step = int | str | tuple[int, int] | Event


def play(world: World, *script: Step) -> World:
    """Return the world after a script of steps.

    A number is so many ticks, a string is a tap of that key, and a pair is a click at (x, y).
    An event stands for itself, so `Press("left")` holds a key down.
    """
    check_world(world)
    for step in script:
        for event in _events(step):
            world = event.happen_to(world)
    return world


def _events(step: Step) -> Iterator[Event]:
    match step:
        case Event():
            yield step
        case int():
            yield from [Tick()] * step
        case str():
            yield from (Press(step), Release(step))
        case (x, y):
            yield from (Mouse(x, y, "button-down"), Mouse(x, y, "button-up"))
