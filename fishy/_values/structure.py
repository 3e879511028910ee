"""Taking any value apart, for the code that inspects, checks or digests a world."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence, Set
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar

import attrs

from fishy._usercode.signatures import annotations_of

T = TypeVar("T")

ATOMS = frozenset({type(None), bool, int, float, str, bytes})
"""The classes that most of a large world is made of. Their values have no parts."""

FORMERLY = "fishy.formerly"
"""Where an added field's metadata has the value that it stands for in older replays."""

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


def is_frozen(kind: type) -> bool:
    """Is this an attrs class marked `@frozen`?"""
    # A subclass that adds fields but forgets the decorator would inherit its parent's frost.
    forgotten = "__attrs_attrs__" not in vars(kind) and annotations_of(kind)
    return attrs.has(kind) and kind.__setattr__ is _Frozen.__setattr__ and not forgotten


def former_values(kind: type) -> dict[str, object]:
    """Return the value that each added field stands for in a replay that lacks it."""
    fields = getattr(kind, "__attrs_attrs__", ())
    return {one.name: one.metadata[FORMERLY] for one in fields if FORMERLY in one.metadata}
