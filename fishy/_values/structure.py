"""Taking any value apart, for the code that inspects, checks or digests a world."""

import dataclasses
from collections import deque
from collections.abc import Callable, Mapping, Sequence, Set
from enum import Enum
from functools import lru_cache
from operator import attrgetter
from types import FunctionType, MemberDescriptorType
from typing import Any, TypeVar

import attrs

from fishy._usercode.frames import is_own_class
from fishy._usercode.signatures import annotations_of

T = TypeVar("T")

ATOMS = frozenset({type(None), bool, int, float, str, bytes})
"""The classes that most of a large world is made of. Their values have no parts."""

FORMERLY = "fishy.formerly"
"""Where an added field's metadata has the value that it stands for in older replays."""

_DECORATED = ("__attrs_attrs__", "__dataclass_params__")

Opener = Callable[[Any], Sequence[object]]
"""Returns the parts of a value of some class."""


def parts(value: object) -> list[tuple[str, object]]:
    """Return what a value holds, each part with the label that follows the value's name.

    >>> from fishy import Rng
    >>> parts(Rng(7)), parts(("a", "b")), parts(7)
    ([('.seed', 7)], [('[0]', 'a'), ('[1]', 'b')], [])
    """
    if isinstance(value, tuple | list):
        return [(f"[{index}]", item) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        return [(f"[{key!r}]", item) for key, item in value.items()]
    if isinstance(value, Set):
        return [("{…}", item) for item in value]
    return [(f".{name}", getattr(value, name)) for name in field_names(type(value))]


def all_parts(value: object) -> list[tuple[str, object]]:
    """Return a value's `parts`, or the attributes of an object whose class declares no fields."""
    kind = type(value)
    is_whole = callable(value) or isinstance(value, Enum) or not is_own_class(kind)
    attributes = {} if is_whole else attributes_of(kind)(value)
    listed = [*value] if isinstance(value, deque) else value
    return parts(listed) or [(f".{name}", part) for name, part in attributes.items()]


def inside(value: object) -> Sequence[object]:
    """Return `all_parts` without their labels, which are slow to make for each row of a grid."""
    return opener(type(value))(value) or [part for _, part in all_parts(value)]


def per_class(function: Callable[[type], T]) -> Callable[[type], T]:
    """Remember a function's answer for each class. Live reload makes ever more classes."""
    return lru_cache(maxsize=1024)(function)


@per_class
def opener(kind: type) -> Opener:
    """Return what gives the `parts` of a class's values quickly, without their labels."""
    if issubclass(kind, Mapping):
        return lambda mapping: tuple(mapping.values())
    return tuple if issubclass(kind, tuple | list | Set) else getter(field_names(kind))


def getter(names: Sequence[str]) -> Opener:
    """Return what gives a tuple of these fields of a value."""
    if len(names) > 1:
        return attrgetter(*names)
    if names:
        return lambda value: (getattr(value, names[0]),)
    return lambda value: ()


def field_names(kind: type) -> list[str]:
    """Return the fields that count when two such values are compared."""
    if attrs.has(kind):
        return [field.name for field in attrs.fields(kind) if field.eq]
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.compare]
    return []


@attrs.frozen
class _Frozen:
    """A sample: attrs gives every frozen class the same `__setattr__`."""


def is_frozen(kind: Any) -> bool:
    """Is this an attrs class marked `@frozen`, or a frozen dataclass?"""
    # A subclass that adds fields but forgets the decorator would inherit its parent's frost.
    if vars(kind).keys().isdisjoint(_DECORATED) and annotations_of(kind):
        return False
    if dataclasses.is_dataclass(kind):
        return bool(getattr(kind, _DECORATED[1]).frozen)
    return attrs.has(kind) and kind.__setattr__ is _Frozen.__setattr__


def init_fields(kind: Any) -> dict[str, str]:
    """Return the fields that a frozen class is made from, each with its keyword."""
    if attrs.has(kind):
        return {field.name: field.alias or "" for field in attrs.fields(kind) if field.init}
    return {field.name: field.name for field in dataclasses.fields(kind) if field.init}


@per_class
def attributes_of(kind: type) -> Callable[[Any], dict[str, Any]]:
    """Return what gives all the attributes of a class's objects, and runs none of its code."""
    members = (member for base in kind.__mro__[::-1] for member in vars(base).items())
    slots = {
        name: member
        for name, member in members
        if isinstance(member, MemberDescriptorType) and not name.startswith(("__", "_fishy_"))
    }

    def attributes(thing: object) -> dict[str, Any]:
        found = {}
        for name, slot in slots.items():
            try:
                found[name] = slot.__get__(thing)
            except AttributeError:  # it has no value
                continue
        return found | object.__getattribute__(thing, "__dict__") if kind.__dictoffset__ else found

    is_watched = isinstance(kind.__getattribute__, FunctionType)  # which `vars` would run
    return vars if kind.__dictoffset__ and not (slots or is_watched) else attributes


def former_values(kind: type) -> dict[str, object]:
    """Return the value that each added field stands for in a replay that lacks it."""
    fields = getattr(kind, "__attrs_attrs__", ())
    return {one.name: one.metadata[FORMERLY] for one in fields if FORMERLY in one.metadata}
