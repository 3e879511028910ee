"""Remembering how far scripts have got, so that the next can go on from there."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from random import Random
from typing import Any

from fishy._values import inside
from fishy.universe import Rng, World
from fishy.universe.internal import as_read

_LONGEST_SCRIPT = 2500
_SMALL = 12


class Checkpoints:
    """For each field of each class, the last state in which it held something new.

    That is the highest score so far, the longest snake, or the screen behind a menu.
    Its `drills` are keys to try in each new kind of world, after the state and script that lead
    there. They come first, since a slow program may get only a few random scripts.
    """

    def __init__(self, keys: Sequence[str]) -> None:
        self._keys = keys[:_SMALL]
        self.drills: deque[tuple[Any, list[Any], str]] = deque()
        self._seen: set[tuple[object, object]] = set()
        self._latest: dict[object, tuple[Any, list[Any], int]] = {}

    def note(self, state: Any, worlds: Iterable[World], script: list[Any]) -> None:
        """Keep a state, with the script so far, if there is anything new in its worlds."""
        for world in worlds:
            if (world.__class__, None) not in self._seen and type(world).on_key is not World.on_key:
                self.drills += ((state, list(script), key) for key in self._keys)
            for trait in _traits(as_read(world), depth=3):
                if trait not in self._seen:
                    self._seen.add(trait)
                    if len(script) < _LONGEST_SCRIPT and not world.stop_when():
                        self._latest[trait[0]] = state, script, len(script)

    def start(self, chance: Random, first: Any) -> tuple[Any, list[Any]]:
        """Return a state to start from, and the script that leads to it."""
        if not self._latest or chance.random() < 0.4:
            return first, []
        state, script, length = chance.choice(list(self._latest.values()))
        return state, script[:length]


def _traits(value: object, depth: int) -> Iterator[tuple[object, object]]:
    """Yield each field, with roughly what it holds."""
    kind = type(value)
    yield kind, None
    for place, part in enumerate(inside(value)[: _SMALL * 2]):
        if isinstance(part, Enum) or (isinstance(part, str) and len(part) < _SMALL):
            yield (kind, place), part
        elif isinstance(part, str | tuple | frozenset | list | set | dict):
            yield (kind, place), _roughly(len(part))
        elif isinstance(part, int | float):
            yield (kind, place), _roughly(part)
        elif depth > 1 and not isinstance(part, Rng):
            yield from _traits(part, depth - 1)


def _roughly(number: float) -> float:
    if not _SMALL < abs(number) < 2**32:
        return int(number) if abs(number) <= _SMALL else math.inf
    return math.copysign(_SMALL + int(3 * math.log2(abs(number))), number)
