"""Remembering values that may change later, with no call of their own code."""

from collections.abc import Iterable
from itertools import chain, islice
from operator import is_
from types import MemberDescriptorType
from typing import Any

from fishy._values import ATOMS
from fishy.design._diagram.reading import collection_of, fields_of, is_atom

_MOST_OBJECTS = 200  # in one snapshot, nearest first
_MOST_ITEMS = 1000  # of one collection


class Snapshot:
    """Some values as they are now.

    >>> cards = [1, 2]
    >>> before = Snapshot(cards)
    >>> cards.append(3)
    >>> before.values()
    ([1, 2],)
    """

    def __init__(self, *values: object) -> None:
        self._values = values
        self._held: dict[int, tuple[Any, tuple[Any, ...]]] = {}  # by identity
        pending = list(values)
        for value in pending:
            if id(value) not in self._held and not is_atom(type(value)):
                self._held[id(value)] = value, (contents := _contents(value))
                pending += [one for one in contents if type(one) not in ATOMS]
                if len(self._held) == _MOST_OBJECTS:
                    break

    def has(self, value: object) -> bool:
        """Is this very object among the values or their parts?"""
        return id(value) in self._held

    def values(self) -> tuple[Any, ...]:
        """Return the values as they were. What has changed is copied, as is all that holds it."""
        same = dict(self._held)
        stale = {at for at, (value, then) in same.items() if not _is_same(then, _contents(value))}
        while stale:
            same = {at: pair for at, pair in same.items() if at not in stale}
            stale = {at for at, (_, then) in same.items() if not stale.isdisjoint(map(id, then))}
        done = {at: value for at, (value, _) in same.items()}
        return tuple(self._copy(value, done) for value in self._values)

    def _copy(self, value: Any, done: dict[int, Any]) -> Any:
        kind, base = type(value), collection_of(type(value))
        if id(value) in done or not self.has(value) or hasattr(kind, "__del__"):
            return done.get(id(value), value)
        then = self._held[id(value)][1]
        # Keys and members of sets stay as they are, since hashing a copy would run their code.
        if base in (set, frozenset):
            return done.setdefault(id(value), base(then))
        has_keys = not base or issubclass(base, dict)
        parts = (self._copy(part, done) for part in (then[1::2] if has_keys else then))
        if issubclass(kind, tuple):
            return tuple.__new__(kind, [*parts, *value[_MOST_ITEMS:]])
        items: Iterable[Any] = zip(then[::2], parts, strict=True) if has_keys else parts
        if not base:
            maker: Any = next(one for one in kind.__mro__ if is_atom(one))  # mostly `object`
            copy = done[id(value)] = maker.__new__(kind)
            for name, part in items:
                if type(getattr(kind, name, None)) is MemberDescriptorType:
                    object.__setattr__(copy, name, part)
                else:
                    vars(copy)[name] = part
            return copy
        copy = done[id(value)] = base()
        if len(items := list(items)) == _MOST_ITEMS:
            items += islice(raw_items(value), _MOST_ITEMS, None)
        (copy.update if has_keys else copy.extend)(items)
        return copy


def raw_items(value: Any) -> Any:
    """Return an iterator over a collection. That of a dictionary gives pairs."""
    base = collection_of(type(value))
    return iter(base.items(value)) if issubclass(base, dict) else base.__iter__(value)


def _contents(value: object) -> tuple[object, ...]:
    """Return the items of a collection, or else each key or name and what it holds, in one row."""
    if not collection_of(type(value)):
        return tuple(chain.from_iterable(fields_of(value)))
    items = islice(raw_items(value), _MOST_ITEMS)
    return tuple(chain.from_iterable(items) if issubclass(type(value), dict) else items)


def _is_same(then: tuple[object, ...], now: tuple[object, ...]) -> bool:
    return len(then) == len(now) and all(map(is_, then, now))
