"""Scripts for one world. A `PartySubject` has the same methods, for a party."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from fishy.testing._contract.scripts.random_player import TICK, RandomPlayer
from fishy.testing._script import events_of
from fishy.universe import Event, Mouse, Press, World
from fishy.universe.internal import Outcome, check_world

TakeStep = Callable[[Event, World], Outcome]


class WorldSubject:
    """One world by itself, whose scripts are those of `play`. Any part of a script is a script."""

    def __init__(self, first: World) -> None:
        check_world(first)

    def worlds(self, state: World) -> Sequence[World]:
        """Return the worlds in a state."""
        return (state,)

    def steps(self, state: World, player: RandomPlayer) -> list[Any]:
        """Make up the next few steps."""
        return player(state)

    def tap(self, key: str) -> list[Any]:
        """Return a script in which a key is pressed."""
        return [key]

    def after(self, state: World, step: Any, take_step: TakeStep) -> World:
        """Return the state after a step, each of whose events is examined."""
        for event in events_of([step]):
            state = take_step(event, state).world
        return state

    def plainer(self, script: list[Any]) -> Iterable[list[Any]]:
        """Yield scripts that are like this one but plainer, in ways that no cut can find."""
        for place, step in enumerate(script):
            if isinstance(step, Press | Mouse):
                plain = step.key if isinstance(step, Press) else (step.x, step.y)
                yield [*script[:place], plain, *script[place + 1 :]]

    def call(self, script: list[Any]) -> str:
        """Return the Python that plays a script."""
        return f"play({', '.join(['world', *map(repr, with_ticks_added(script))])})"


def with_ticks_added(script: Iterable[Any]) -> list[Any]:
    """Return a script with each run of ticks as one number.

    >>> with_ticks_added([1, 1, "a", "a", 1])
    [2, 'a', 'a', 1]
    """
    runs = ((step, list(run)) for step, run in groupby(script))
    return [one for step, run in runs for one in ([len(run)] if step == TICK else run)]
