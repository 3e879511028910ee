"""Changing a client's name wherever a universe has kept it, so that it never has to know."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from itertools import count
from operator import is_
from typing import Any, cast

from fishy._values import field_names
from fishy.universe._bundle import Client


def variants_of(name: str) -> Iterator[str]:
    """Yield a name, and then that name with a 2 after it, a 3, and so on."""
    return (f"{name} {number}" if number > 1 else name for number in count(1))


def swapped(value: Any, swaps: Mapping[str | Client, str | Client]) -> Any:
    """Return a value with some strings and clients swapped, or the very same if it has none.

    >>> swapped({"Guest": (70, "Guest"), "Ada": (5, "Guests")}, {"Guest": "Bo"})
    {'Bo': (70, 'Bo'), 'Ada': (5, 'Guests')}
    """
    if type(value) in (str, Client):
        return swaps.get(value, value)
    old, rebuild = _opened(value)
    new = [swapped(part, swaps) for part in old]
    return value if all(map(is_, old, new)) else rebuild(new)


def _opened(value: Any) -> tuple[list[Any], Callable[[list[Any]], Any]]:
    """Return a value's parts, and what makes one like it from others."""
    if isinstance(value, tuple | list | set | frozenset):
        return list(value), getattr(value, "_make", type(value))
    if isinstance(value, Mapping):
        first = [value.default_factory] if isinstance(value, defaultdict) else []
        return list(value.items()), lambda items: cast("Any", type(value))(*first, dict(items))
    names = field_names(type(value))

    def with_fields(parts: list[Any]) -> Any:
        other = copy(value)
        for name, part in zip(names, parts, strict=True):
            object.__setattr__(other, name, part)
        return other

    return [getattr(value, name) for name in names], with_fields
