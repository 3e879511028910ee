"""Remembering values that may change later, with no call of their own code."""

import sys
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from operator import is_
from types import MemberDescriptorType
from typing import Any

import attrs

from fishy._usercode.frames import is_users
from fishy._values import ATOMS, per_class
from fishy.image import Image

_MOST_OBJECTS = 200  # in one snapshot, nearest first
_MOST_ITEMS = 1000  # of one collection
_MADE_BY_A_CLASS_STATEMENT = 1 << 9  # Py_TPFLAGS_HEAPTYPE


@per_class
def collection_of(kind: type) -> Any:
    """Return which of Python's collections a class is, if any."""
    collections = (list, tuple, dict, set, frozenset, deque)
    return next((one for one in collections if issubclass(kind, one)), None)


@per_class
def is_record(kind: type) -> bool:
    """Is this a class whose values are best known by their fields?"""
    if issubclass(kind, Image | Enum | BaseException | type | str | int | float):
        return False
    if attrs.has(kind) or not (file := getattr(sys.modules.get(kind.__module__), "__file__", "")):
        is_pythons = kind.__module__ in sys.stdlib_module_names - {"builtins"}
        return bool(kind.__flags__ & _MADE_BY_A_CLASS_STATEMENT) and not is_pythons
    return is_users(file)


def fields_of(value: object) -> dict[str, object]:
    """Return what a record has in its slots and its dictionary."""
    found = {}
    for name, slot in _slots_of(type(value)).items():
        with suppress(AttributeError):  # it is still being made
            found[name] = slot.__get__(value)
    with suppress(AttributeError):
        found.update(object.__getattribute__(value, "__dict__"))
    return found


def items_of(value: Any) -> Iterable[Any]:
    """Return the items of a collection. Those of a dictionary are pairs."""
    base = collection_of(type(value))
    return dict.items(value) if base is dict else base.__iter__(value)


@per_class
def _slots_of(kind: type) -> dict[str, Any]:
    members = (pair for base in kind.__mro__[::-1] for pair in vars(base).items())
    return {name: one for name, one in members if type(one) is MemberDescriptorType}


def _contents(value: object) -> tuple[object, ...]:
    """Return the items of a collection, or else each name and what it holds, in one row."""
    if base := collection_of(type(value)):
        items = islice(items_of(value), _MOST_ITEMS)
        return tuple(chain.from_iterable(items) if base is dict else items)
    return tuple(chain.from_iterable(fields_of(value).items()))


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
            kind = type(value)
            if id(value) not in self._held and (collection_of(kind) or is_record(kind)):
                self._held[id(value)] = value, (contents := _contents(value))
                pending += [one for one in contents if type(one) not in ATOMS]
                if len(self._held) == _MOST_OBJECTS:
                    break

    def has(self, value: object) -> bool:
        """Is this very object among the values or their parts?"""
        return id(value) in self._held

    def values(self) -> tuple[Any, ...]:
        """Return the values as they were: themselves, or copies if anything has changed."""
        pairs = ((then, _contents(value)) for value, then in self._held.values())
        if all(len(then) == len(now) and all(map(is_, then, now)) for then, now in pairs):
            return self._values
        copies: dict[int, Any] = {}
        return tuple(self._copy(value, copies) for value in self._values)

    def _copy(self, value: Any, copies: dict[int, Any]) -> Any:
        kind, base = type(value), collection_of(type(value))
        if id(value) in copies or not self.has(value) or hasattr(kind, "__del__"):
            return copies.get(id(value), value)
        then = self._held[id(value)][1]
        # Keys and members of sets stay as they are, since hashing a copy would run their code.
        if base in (set, frozenset):
            return copies.setdefault(id(value), base(then))
        parts = (
            self._copy(part, copies) for part in (then if base not in (dict, None) else then[1::2])
        )
        if base is tuple:
            return tuple.__new__(kind, [*parts, *value[_MOST_ITEMS:]])
        copy = copies[id(value)] = base() if base else object.__new__(kind)
        if not base:
            for name, part in zip(then[::2], parts, strict=True):
                if slot := _slots_of(kind).get(name):
                    slot.__set__(copy, part)
                else:
                    vars(copy)[name] = part
            return copy
        items = list(zip(then[::2], parts, strict=True) if base is dict else parts)
        if len(items) == _MOST_ITEMS:
            items += islice(items_of(value), _MOST_ITEMS, None)
        copy.update(items) if base is dict else copy.extend(items)
        return copy
