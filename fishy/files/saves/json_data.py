"""A program's own data, to and from JSON. docs/saving.md is the specification.

Nothing is imported or evaluated: a class is made only if the program has shown it to us.
"""

import dataclasses
import math
import reprlib
from collections.abc import Iterable, Mapping
from enum import Enum, Flag
from functools import reduce
from numbers import Integral
from operator import or_
from typing import Any

import attrs

from fishy.image import Image

DEEPEST = 50

_COLLECTIONS: dict[str, Any] = {"list": list, "set": set, "frozenset": frozenset}

Classes = Mapping[str, type]


class UnstorableError(ValueError):
    """A value is no data. The message says which part of it."""


def to_json(value: object, classes: Classes, depth: int = 0) -> Any:
    """Return data as JSON values.

    >>> from fishy import Rng
    >>> to_json(("Sophie", Rng(7)), {"Rng": Rng})
    ['Sophie', {'class': 'Rng', 'fields': {'seed': 7}}]
    """
    if depth > DEEPEST:
        raise UnstorableError(f"it is nested more than {DEEPEST} deep")

    def each(values: Iterable[object]) -> list[Any]:
        return [to_json(one, classes, depth + 1) for one in values]

    kind, name = type(value), name_of(type(value))
    if value is None or kind in (bool, int, str):
        return value
    if isinstance(value, float) and not isinstance(value, Enum):
        return float(value) if math.isfinite(value) else {"float": repr(float(value))}
    if type(value) is tuple:
        return each(value)
    if type(value) is dict:
        return {"dict": each(value.items())}
    if isinstance(value, list | set | frozenset) and kind is _COLLECTIONS.get(name):
        return {name: each(value) if kind is list else sorted(each(value), key=repr)}
    if not is_storable(kind):
        if isinstance(value, Integral):
            return int(value)
        raise UnstorableError(f"it holds a {'picture' if isinstance(value, Image) else name}")
    if name not in classes or classes[name].__module__ != kind.__module__:  # it may be reloaded
        raise UnstorableError(f"it holds a {name}, which the file of `start` must import")
    if isinstance(value, Enum):
        return {"class": name, **(_named(value) or {"value": each([value.value])[0]})}
    names = _fields(kind)
    fields = each(getattr(value, name) for name in names.values())
    return {"class": name, "fields": dict(zip(names, fields, strict=True))}


def from_json(data: Any, classes: Classes, depth: int = 0) -> Any:
    """Return the data that JSON values stand for, or raise ValueError with the cause.

    >>> from_json([1, {"frozenset": ["key"]}], {})
    (1, frozenset({'key'}))
    """
    if depth > DEEPEST:
        raise ValueError(f"it is nested more than {DEEPEST} deep")

    def each(values: Iterable[Any]) -> list[Any]:
        return [from_json(one, classes, depth + 1) for one in values]

    try:
        match data:
            case list():
                return tuple(each(data))
            case {"class": str(name)} if name not in classes:
                raise ValueError(f"the program has no class {reprlib.repr(name)}")
            case {"class": str(name), "fields": dict(fields)}:
                return classes[name](**dict(zip(fields, each(fields.values()), strict=True)))
            case {"class": str(name), "name": str(member)}:
                return _member(classes[name], member)
            case {"class": str(name), "names": list(members), "bits": int(bits)}:
                kind = classes[name]
                return reduce(or_, (_member(kind, one) for one in members), kind(bits))
            case {"class": str(name), "value": value} if issubclass(classes[name], Enum):
                return classes[name](*each([value]))
            case {"float": "inf" | "-inf" | "nan" as word}:
                return float(word)
            case {"dict": list(pairs)}:
                return dict(each(pairs))
            case {"list": list(items)} | {"set": list(items)} | {"frozenset": list(items)}:
                return _COLLECTIONS[next(iter(data.keys() & _COLLECTIONS.keys()))](each(items))
            case dict():
                raise ValueError(f"{reprlib.repr(data)} stands for no value")
    except ValueError:
        raise
    except Exception as error:  # a class has changed its fields, or its validators refuse
        raise ValueError(str(error)) from None
    return data


def is_storable(kind: object) -> bool:
    """Is this a class whose values are just their fields, or an enum?"""
    if not isinstance(kind, type) or issubclass(kind, Image):
        return False
    is_record = attrs.has(kind) or dataclasses.is_dataclass(kind)
    return (
        is_record or issubclass(kind, Enum) or (issubclass(kind, tuple) and "_fields" in dir(kind))
    )


def name_of(kind: type) -> str:
    """Return a class's name, after those of any classes that it is inside."""
    return kind.__qualname__.rpartition("<locals>.")[2]


def _named(value: Enum) -> dict[str, object]:
    """Return a member by its name, which means the same when members are added or reordered."""
    members = type(value).__members__
    if not isinstance(value, Flag):
        return {"name": value.name} if value.name in members else {}  # `_missing_` may make one
    names, bits = [], value.value
    # Single flags first, since a name such as ALL comes to mean more.
    for name, member in sorted(members.items(), key=lambda pair: pair[1].value.bit_count()):
        if member.value & bits and not member.value & ~value.value:
            names.append(name)
            bits &= ~member.value
    return {"names": names, "bits": bits}


def _member(kind: Any, name: str) -> Any:
    if name not in getattr(kind, "__members__", ()):
        raise ValueError(f"{kind.__name__} has no member {reprlib.repr(name)}")
    return kind[name]


def _fields(kind: Any) -> dict[str, str]:
    """Return the name of each argument that makes a value of a class, and of its attribute."""
    if attrs.has(kind):
        return {one.alias: one.name for one in attrs.fields(kind) if one.init}
    if dataclasses.is_dataclass(kind):
        return {one.name: one.name for one in dataclasses.fields(kind) if one.init}
    return {name: name for name in kind._fields}
