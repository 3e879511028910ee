"""What the contract is checked on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, Protocol

from fishy.testing._contract.scripts.random_player import TICK, RandomPlayer
from fishy.testing._script import events_of
from fishy.universe import Event, Mouse, Press, World
from fishy.universe.internal import Outcome, check_world

TakeStep = Callable[[Event, World], Outcome]


class Subject(Protocol):
    """A `first` state, and the steps that can happen to it. Any part of a script is a script."""

    first: Any

    def worlds(self, state: Any) -> Sequence[World]:
        """Return the worlds in a state."""

    def steps(self, state: Any, player: RandomPlayer) -> list[Any]:
        """Make up the next few steps."""

    def tap(self, key: str) -> list[Any]:
        """Return a script in which a key is pressed."""

    def after(self, state: Any, step: Any, take_step: TakeStep) -> Any:
        """Return the state after a step, each of whose events is examined."""

    def plainer(self, script: list[Any]) -> Iterable[list[Any]]:
        """Return scripts that are like this one but plainer, in ways that no cut can find."""

    def call(self, script: list[Any]) -> str:
        """Return the Python that plays a script."""


class WorldSubject:
    """One world by itself, whose scripts are those of `play`."""

    def __init__(self, first: World) -> None:
        check_world(first)
        self.first = first

    def worlds(self, state: World) -> Sequence[World]:
        return (state,)

    def steps(self, state: World, player: RandomPlayer) -> list[Any]:
        return player(state)

    def tap(self, key: str) -> list[Any]:
        return [key]

    def after(self, state: World, step: Any, take_step: TakeStep) -> World:
        for event in events_of([step]):
            state = take_step(event, state).world
        return state

    def plainer(self, script: list[Any]) -> Iterable[list[Any]]:
        for place, step in enumerate(script):
            if isinstance(step, Press | Mouse):
                plain = step.key if isinstance(step, Press) else (step.x, step.y)
                yield [*script[:place], plain, *script[place + 1 :]]

    def call(self, script: list[Any]) -> str:
        return f"play({', '.join(['world', *map(repr, with_ticks_added(script))])})"


def with_ticks_added(script: Iterable[Any]) -> list[Any]:
    """Return a script with each run of ticks as one number.

    >>> with_ticks_added([1, 1, "a", "a", 1])
    [2, 'a', 'a', 1]
    """
    runs = ((step, list(run)) for step, run in groupby(script))
    return [one for step, run in runs for one in ([len(run)] if step == TICK else run)]
