"""Telling values that can change from those that cannot."""

import dataclasses
from collections.abc import Iterable, Iterator, MutableMapping, MutableSequence, MutableSet
from enum import Enum
from itertools import chain
from numbers import Number
from random import Random
from typing import Any

import attrs

from fishy._values import ATOMS, is_frozen, new_parts, opener, parts

_INSTEAD_OF = {
    MutableSequence: "a tuple",
    MutableSet: "a frozenset",
    MutableMapping: "a tuple of pairs, or a frozen class",
    Random: "fishy.Rng",
}
_MANY = 16


def changeable_parts(whole: object, checked: object = None) -> Iterator[tuple[str, str, str]]:
    """Yield the path and class of each value in this one that can change, with what to use.

    If all is well, it does not look into the parts that it shares with a value already `checked`.

    >>> list(changeable_parts((1, ("a", []))))
    [('tuple[1][1]', 'list', 'a tuple')]
    """
    for layer in new_parts(whole, checked, _worth_a_look):
        if any(map(_instead_of, _one_of_each_class(layer))):
            return _paths_to_changeable_parts(whole)
    return iter(())


def _worth_a_look(values: Iterable[object]) -> list[object]:
    """Return the parts of some values, less those that are plainly like others or cannot change."""
    # A grid may have a million cells, so this keeps to loops that Python runs for itself.
    inside = list(chain.from_iterable(opener(type(one))(one) for one in values))
    kinds = set(map(type, inside))
    if kinds <= ATOMS:
        return []
    open_one = opener(type(inside[0]))
    if len(kinds) == 1 and len(inside) > _MANY > len(open_one(inside[0])):
        held = set(map(type, chain.from_iterable(map(open_one, inside))))
        if all(kind in ATOMS or issubclass(kind, Enum) for kind in held):
            return inside[:1]
    return [part for part in inside if type(part) not in ATOMS] if kinds & ATOMS else inside


def _one_of_each_class(values: Iterable[object]) -> Iterable[object]:
    return dict(zip(map(type, values), values, strict=True)).values()


def _paths_to_changeable_parts(whole: object) -> Iterator[tuple[str, str, str]]:
    pending: list[tuple[str, object]] = [(type(whole).__name__, whole)]
    seen = set()
    while pending:
        path, value = pending.pop()
        if id(value) not in seen:
            seen.add(id(value))
            if fix := _instead_of(value):
                yield path, type(value).__name__, fix
            pending.extend((path[:200] + label, part) for label, part in parts(value))


def _instead_of(value: object) -> str | None:
    for container, fix in _INSTEAD_OF.items():
        if isinstance(value, container):
            return fix
    kind: Any = type(value)
    if attrs.has(kind) or dataclasses.is_dataclass(kind):
        can_change = not is_frozen(kind)
    else:  # an instance of a plain class
        is_constant = callable(value) or isinstance(value, Enum | Number | str | tuple | frozenset)
        can_change = hasattr(value, "__dict__") and not is_constant
    return "a class marked `@frozen`" if can_change else None
