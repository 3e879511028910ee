"""Finding the parts of a value that another lacks, at a cost that depends on those alone.

Two moments of a world share nearly all their parts. Both are walked from the top, a layer at a
time, and a part that turns up in both is opened in neither.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import compress, count, repeat
from operator import is_, is_not
from typing import Any

Inside = Callable[[Iterable[object]], list[object]]
"""Returns the parts of many values together."""

_Row = tuple[object, ...]

_HEAD_START = 20
_LONG = 64
_ROWS = (tuple, frozenset)


def new_parts(value: object, former: object, inside: Inside) -> Iterator[Iterable[object]]:
    """Yield layers that hold, once each, all the parts of a value that a former one lacks.

    They may also hold a few that it has.

    >>> def inside(values):
    ...     return [part for value in values if isinstance(value, tuple) for part in value]
    >>> floor = ("_",) * 1000
    >>> [len(layer) for layer in new_parts((floor, "cat"), (floor, "dog"), inside)]
    [1, 1]
    """
    new, old = _Walk(value, inside), _Walk(former, inside)
    shared: set[int] = set()
    while True:
        shared |= new.drop(old.seen)
        old.drop(shared)
        if not new.layer:
            return
        old.cancel_with(new)
        # The former value goes ahead, in case a part has moved up, but never at much more cost.
        if old.layer and old.cost <= 2 * new.cost + _HEAD_START:
            old.descend()
        else:
            yield new.layer.values()
            new.descend()


class _Walk:
    """A walk down a value. Its `layer` is still to be opened, and holds values by identity."""

    def __init__(self, whole: object, inside: Inside) -> None:
        self.seen: set[int] = set()
        self._inside = inside
        self._spent = 0
        self._width: int | None = None
        self._enter([whole])

    @property
    def cost(self) -> int:
        """About how many parts it will have met, once this layer is open."""
        if self._width is None:
            self._width = sum(len(one) if type(one) in _ROWS else 1 for one in self._to_open())
        return self._spent + self._width

    def drop(self, identities: set[int]) -> set[int]:
        """Take these out of the layer, and return those that were in it."""
        if found := identities.intersection(self.layer):
            self._width = None
            for identity in found:
                del self.layer[identity]
        return found

    def cancel_with(self, other: _Walk) -> None:
        """Pair off the long tuples of two layers, and leave out the items that a pair shares."""
        for mine, theirs in zip(self._long_tuples(), other._long_tuples(), strict=False):
            self._rests[id(mine)], other._rests[id(theirs)] = _unshared(mine, theirs)
            self._width = other._width = None

    def descend(self) -> None:
        """Go on to the parts of this layer that have not been met before."""
        self._spent += self._width or len(self.layer)
        self._enter(self._inside(self._to_open()))

    def _enter(self, parts: list[object]) -> None:
        self.layer: dict[int, Any] = dict(zip(map(id, parts), parts, strict=True))
        self._rests: dict[int, _Row] = {}  # what is left to open, of some tuples in the layer
        self._width = None
        self.drop(self.seen)
        self.seen.update(self.layer)

    def _to_open(self) -> Iterable[Any]:
        return list(map(self._rests.get, self.layer, self.layer.values()))

    def _long_tuples(self) -> Iterator[_Row]:
        for identity, one in self.layer.items():
            if type(one) is tuple and len(one) > _LONG and identity not in self._rests:
                yield one


def _unshared(mine: _Row, theirs: _Row) -> tuple[_Row, _Row]:
    """Return two tuples without the items that match, once one is slid along to meet the other."""
    skip = _place(theirs[0], mine)
    their_skip = 0 if skip else _place(mine[0], theirs)
    differ = list(map(is_not, mine[skip:], theirs[their_skip:]))

    def rest(row: _Row, start: int) -> _Row:
        return (*row[:start], *compress(row[start:], differ), *row[start + len(differ) :])

    return rest(mine, skip), rest(theirs, their_skip)


def _place(item: object, row: _Row) -> int:
    return next(compress(count(), map(is_, row, repeat(item))), 0)
