"""Remembering values that may change later.

One is made at every call, so unlike a `Snapshot` it has a limit, and copies only what has changed.
"""

from functools import cached_property
from itertools import chain, islice
from operator import is_
from types import MemberDescriptorType
from typing import Any

from fishy._values import attributes_of, is_frozen
from fishy.design._parts import collection_of, is_atom, is_pythons, items_of

_MOST_OBJECTS = 200  # nearest first
_MOST_ITEMS = 1000  # of one collection

_Contents = tuple[list[str], list[Any]]
"""The names of an object's attributes, and then their values followed by its items."""


class Memento:
    """Some values as they are now.

    >>> cards = [1, 2]
    >>> before = Memento(cards)
    >>> cards.append(3)
    >>> before.values()
    ([1, 2],)
    """

    def __init__(self, *values: object) -> None:
        self._values = values
        self._held: dict[int, tuple[Any, _Contents]] = {}  # by identity
        pending = list(values)
        for value in pending:
            if not is_atom(type(value)) and id(value) not in self._held:
                self._held[id(value)] = value, (contents := _contents(value))
                pending += contents[1]
                if len(self._held) == _MOST_OBJECTS:
                    break

    def again_with(self, value: object) -> "Memento":
        """Return a memento of the same values as they are now, and of one more."""
        if not self._is_constant:
            return Memento(*self._values, value)
        both = Memento(value)
        both._values, both._held = (*self._values, value), self._held | both._held
        return both

    def has(self, value: object) -> bool:
        """Is this very object among the values or their parts?"""
        return id(value) in self._held

    def values(self) -> tuple[Any, ...]:
        """Return the values as they were. What has changed is copied, as is all that holds it."""
        same = dict(self._held)
        stale = {at for at, (value, then) in same.items() if not _is_same(then, _contents(value))}
        while stale:
            same = {at: pair for at, pair in same.items() if at not in stale}
            stale = {at for at, (_, then) in same.items() if not stale.isdisjoint(map(id, then[1]))}
        done = {at: value for at, (value, _) in same.items()}
        return tuple(self._copy(value, done) for value in self._values)

    @cached_property
    def _is_constant(self) -> bool:
        kinds = {type(value) for value, _ in self._held.values()}
        return all(is_frozen(kind) or issubclass(kind, tuple | frozenset) for kind in kinds)

    def _copy(self, value: Any, done: dict[int, Any]) -> Any:
        kind, base = type(value), collection_of(type(value))
        if (
            id(value) in done
            or not self.has(value)
            or hasattr(kind, "__del__")
            or base is frozenset
        ):
            return done.get(id(value), value)
        names, parts = self._held[id(value)][1]
        if issubclass(kind, tuple):
            return tuple.__new__(kind, [self._copy(one, done) for one in tuple.__iter__(value)])
        maker: Any = next(one for one in kind.__mro__ if is_pythons(one) and "__new__" in vars(one))
        copy = done[id(value)] = maker.__new__(kind)
        for name, part in zip(names, parts, strict=False):
            if type(slot := getattr(kind, name, None)) is MemberDescriptorType:
                slot.__set__(copy, self._copy(part, done))
            else:
                object.__getattribute__(copy, "__dict__")[name] = self._copy(part, done)
        items = parts[len(names) :]
        if len(items) == _MOST_ITEMS * (1 + issubclass(kind, dict)):
            items += _items(value, _MOST_ITEMS, None)
        # Keys and members of sets stay as they are, since a copy may be too unfinished to hash.
        if issubclass(kind, dict):
            for key, item in zip(items[::2], items[1::2], strict=True):
                base.__setitem__(copy, key, self._copy(item, done))
        elif base is set:
            set.update(copy, items)
        elif base:
            base.extend(copy, [self._copy(item, done) for item in items])
        return copy


def _contents(value: Any) -> _Contents:
    kind = type(value)
    attributes = attributes_of(kind)(value)
    items = _items(value, 0, _MOST_ITEMS) if collection_of(kind) or issubclass(kind, tuple) else ()
    return [*attributes], [*attributes.values(), *items]


def _items(value: Any, start: int, stop: int | None) -> list[object]:
    """Return some of a collection's items. In a dictionary, keys and values take turns."""
    every = tuple.__iter__(value) if issubclass(type(value), tuple) else items_of(value)
    items = islice(every, start, stop)
    return list(chain.from_iterable(items) if issubclass(type(value), dict) else items)


def _is_same(then: _Contents, now: _Contents) -> bool:
    return then[0] == now[0] and len(then[1]) == len(now[1]) and all(map(is_, then[1], now[1]))
