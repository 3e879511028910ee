"""Scripts: the short way to write a series of events."""

import reprlib
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import repeat
from operator import index
from typing import SupportsFloat, SupportsIndex

from fishy.universe import Event, Mouse, Press, Release, Tick

Step = int | str | tuple[int, int] | Event

ARROWS = ("left", "right", "up", "down")
SPELT_OUT = {"space": " ", "enter": "\r", "return": "\r", "backspace": "\b", "tab": "\t"}


def check_key(name: str) -> None:
    """Refuse a name that no keyboard sends, if it is plain which key was meant."""
    if len(name) > 1 and name not in ARROWS:
        arrows = get_close_matches(name.lower(), ARROWS, 1, 0.75)
        if meant := SPELT_OUT.get(name.lower(), "".join(arrows)):
            raise ValueError(f"Did you mean {meant!r}? No key is called {name!r}.")


def events_of(script: Iterable[Step]) -> Iterator[Event]:
    """Yield the events that a script stands for.

    >>> list(events_of([2, "a"]))
    [Tick(), Tick(), Press(key='a'), Release(key='a')]
    """
    for step in script:
        match step:
            case Event():
                yield step
            case str() if step:
                check_key(step)
                yield from (Press(step), Release(step))
            case int() | SupportsIndex() if index(step) >= 0:
                yield from repeat(Tick(), step)
            case tuple([SupportsFloat() as x, SupportsFloat() as y]):
                yield from (Mouse(x, y, "button-down"), Mouse(x, y, "button-up"))
            case _:
                raise TypeError(
                    "play: expected a count of ticks, a key, an (x, y) click or an event as each "
                    f"step, given {reprlib.repr(step)}"
                )
