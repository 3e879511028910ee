"""A run's distant past: every event, and as many worlds as fit a budget."""

from __future__ import annotations

import gc
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain
from math import sqrt
from operator import attrgetter
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import NamedTuple

from attrs import frozen

from fishy._values import new_parts
from fishy.universe._events import Event
from fishy.universe._world import World

BUDGET = 32_000_000
"""The bytes that a timeline's worlds may hold, besides its first and last. So may its messages."""

TRAIL_LENGTH = 40
"""About the most worlds in a trail, which may have up to half of the budget."""

_LEAST_WEIGHT = 8000  # so that even tiny worlds are few enough to look through quickly
_LARGE = 16_000
_CODE = (type, ModuleType, FunctionType, BuiltinFunctionType)


class Moment(NamedTuple):
    """A `world`, after so many ticks and events, with the events that would let go of all keys."""

    world: World
    tick: int
    length: int
    releases: tuple[Event, ...]

    def after(self, event: Event) -> Moment:
        """Return the next moment."""
        return self.then(event, event.happen_to(self.world))

    def then(self, event: Event, world: World) -> Moment:
        """Return the next moment, given the world that the event has led to."""
        releases = event._releases_after(self.releases)
        return Moment(world, self.tick + event._ticks, self.length + 1, releases)


class _Checkpoint(NamedTuple):
    """A moment, the events since the checkpoint before, and the bytes that the next one lacks."""

    moment: Moment
    events: tuple[Event, ...]
    weight: int


_TICK, _LENGTH = attrgetter("moment.tick"), attrgetter("moment.length")


@frozen(eq=False)
class Checkpoints:
    """Some moments of a run, from its start. The worlds between can be worked out again.

    Its `weight` is about the bytes that one more recent world would take.
    """

    _checkpoints: tuple[_Checkpoint, ...]
    weight: int = 0

    @classmethod
    def of(cls, start: Moment) -> Checkpoints:
        """Return the checkpoints of a run in which nothing has happened."""
        return cls((_Checkpoint(start, (), 0),))

    def then(self, events: tuple[Event, ...], moment: Moment) -> Checkpoints:
        """Return these with one more checkpoint, and fewer old ones if they are too heavy."""
        kept = [*self._checkpoints, _Checkpoint(moment, events, 0)]
        weight = _weigh(kept, len(kept) - 2)
        room = BUDGET - min(TRAIL_LENGTH * weight, BUDGET // 2)
        while len(kept) > 2 and sum(map(attrgetter("weight"), kept[1:])) > room:
            index = _least_missed(kept)
            dropped, later = kept.pop(index), kept[index]
            kept[index] = later._replace(events=dropped.events + later.events)
            _weigh(kept, index - 1)
        return Checkpoints(tuple(kept), weight)

    def up_to(self, length: int) -> Checkpoints:
        """Return the checkpoints that come no later than so many events."""
        return Checkpoints(self._checkpoints[: self._count(length)], self.weight)

    def since(self, first: Moment) -> Checkpoints:
        """Return these with a later start, and nothing from before it."""
        later = self._checkpoints[self._count(first.length) :]
        kept = (
            one._replace(events=one.events[first.length - one.moment.length :]) for one in later
        )
        return Checkpoints((_Checkpoint(first, (), 0), *kept), self.weight)

    @property
    def first(self) -> Moment:
        """The earliest moment that can be had."""
        return self._checkpoints[0].moment

    def by_tick(self, tick: int) -> Moment:
        """Return the last moment kept that has had no more than so many ticks."""
        return self._checkpoints[bisect_right(self._checkpoints, tick, key=_TICK) - 1].moment

    def by_length(self, length: int) -> Moment:
        """Return the last moment kept that has had no more than so many events."""
        return self._checkpoints[self._count(length) - 1].moment

    def events(self, skip: int) -> Iterator[Event]:
        """Return the events up to the last checkpoint, leaving out the first `skip`."""
        later = map(self._checkpoints.__getitem__, range(self._count(skip), len(self._checkpoints)))
        return chain.from_iterable(one.events[skip - one.moment.length :] for one in later)

    def _count(self, length: int) -> int:
        return bisect_right(self._checkpoints, length, key=_LENGTH)


def _least_missed(kept: list[_Checkpoint]) -> int:
    """Return the place of the checkpoint to drop: an old and heavy one, with close neighbours."""
    lengths = list(map(_LENGTH, kept))
    losses = [
        (after - before) / sqrt(lengths[-1] - one.moment.length) / one.weight
        for before, one, after in zip(lengths, kept[1:], lengths[2:], strict=False)
    ]
    return 1 + losses.index(min(losses))


def _weigh(kept: list[_Checkpoint], index: int) -> int:
    """Note and return the bytes in a checkpoint's world that are not in the next one's."""
    layers = new_parts(kept[index].moment.world, kept[index + 1].moment.world, _referents)
    weight = sum(sum(map(_size, layer)) for layer in layers)
    kept[index] = kept[index]._replace(weight=max(weight, _LEAST_WEIGHT))
    return weight


def _size(part: object) -> int:
    size = part.__sizeof__() + 16  # Python keeps a little in front of each object
    # The copies of a growing tuple leave gaps between them, which later ones are too large to use.
    return 2 * size if size > _LARGE and type(part) is tuple else size


def _referents(values: Iterable[object]) -> list[object]:
    """Return all the data that these hold on to, pictures and fields that `==` ignores included."""
    parts = gc.get_referents(*values)
    code = {kind for kind in set(map(type, parts)) if issubclass(kind, _CODE)}
    return [part for part in parts if type(part) not in code] if code else parts
