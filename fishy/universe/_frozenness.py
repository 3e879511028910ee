"""Telling values that can change from those that cannot."""

import dataclasses
import inspect
from collections.abc import Iterator, MutableMapping, MutableSequence, MutableSet
from enum import Enum
from numbers import Number
from random import Random
from typing import Any

import attrs

from fishy.universe._anatomy import parts
from fishy.universe._tone import Tone

_INSTEAD_OF = {
    MutableSequence: "a tuple",
    MutableSet: "a frozenset",
    MutableMapping: "a tuple of pairs, or a frozen class",
    Random: "fishy.Rng",
}


def is_frozen(kind: type) -> bool:
    """Is this an attrs class marked `@frozen`?"""
    # A subclass that adds fields but forgets the decorator would inherit its parent's frost.
    forgotten = "__attrs_attrs__" not in vars(kind) and inspect.get_annotations(kind)
    return attrs.has(kind) and kind.__setattr__ is Tone.__setattr__ and not forgotten


def changeable_parts(whole: object) -> Iterator[tuple[str, str, str]]:
    """Yield the path and class of each value in this one that can change, with what to use."""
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
    if attrs.has(kind):
        can_change = not is_frozen(kind)
    elif dataclasses.is_dataclass(value):
        can_change = not kind.__dataclass_params__.frozen
    else:  # an instance of a plain class
        is_constant = callable(value) or isinstance(value, Enum | Number | str | tuple | frozenset)
        can_change = hasattr(value, "__dict__") and not is_constant
    return "a class marked `@frozen`" if can_change else None
