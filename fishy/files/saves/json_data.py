"""A program's own data, to and from JSON. docs/saving.md is the specification.

Nothing is imported or evaluated: a class is made only if the program has shown it to us.
"""

import dataclasses
import math
import reprlib
from collections.abc import Iterable, Mapping
from enum import Enum
from numbers import Integral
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

    kind, name = type(value), type(value).__name__
    if value is None or kind in (bool, int, str):
        return value
    if isinstance(value, float):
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
        return {"class": name, "value": each([value.value])[0]}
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


def _fields(kind: Any) -> dict[str, str]:
    """Return the name of each argument that makes a value of a class, and of its attribute."""
    if attrs.has(kind):
        return {one.alias: one.name for one in attrs.fields(kind) if one.init}
    if dataclasses.is_dataclass(kind):
        return {one.name: one.name for one in dataclasses.fields(kind) if one.init}
    return {name: name for name in kind._fields}
