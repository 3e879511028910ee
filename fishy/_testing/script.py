"""Scripts: the short way to write a series of events."""

from collections.abc import Iterable, Iterator
from itertools import repeat

from fishy.universe import Event, Mouse, Press, Release, Tick

Step = int | str | tuple[int, int] | Event


def events_of(script: Iterable[Step]) -> Iterator[Event]:
    """Yield the events that a script stands for.

    >>> list(events_of([2, "a"]))
    [Tick(), Tick(), Press(key='a'), Release(key='a')]
    """
    for step in script:
        match step:
            case Event():
                yield step
            case int() if step >= 0:
                yield from repeat(Tick(), step)
            case str() if step:
                yield from (Press(step), Release(step))
            case tuple([int() | float() as x, int() | float() as y]):
                yield from (Mouse(x, y, "button-down"), Mouse(x, y, "button-up"))
            case _:
                raise TypeError(
                    "play: expected a count of ticks, a key, an (x, y) click or an event as each "
                    f"step, given {step!r}"
                )
