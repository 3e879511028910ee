"""What a value holds, written out flat, to compare with another's or with its own later."""

import math
from collections import deque
from enum import Enum
from itertools import repeat
from typing import Any

from fishy._values import ATOMS, attributes_of, field_names, per_class
from fishy.testing._classes.members import is_own

State = list[Any]

_LONGEST = 5000
_CONTAINERS = tuple, list, deque, set, frozenset, dict
_compared = per_class(lambda kind: sorted(field_names(kind)))


def fields_of(value: object) -> dict[str, Any]:
    """Return the fields of an attrs class, a dataclass or a plain class, by name."""
    kind = type(value)
    if names := _compared(kind):  # which leave out any cache
        return {name: getattr(value, name, None) for name in names}
    return dict(sorted(attributes_of(kind)(value).items()))


def inside(value: Any) -> list[Any]:
    """Return the items of a container, or the fields of a user's object."""
    if isinstance(value, _CONTAINERS):
        return [*value, *value.values()] if isinstance(value, dict) else list(value)
    return list(fields_of(value).values()) if is_record(type(value)) else []


@per_class
def is_record(kind: type) -> bool:
    """Is this a class whose values are known by their fields?"""
    return is_own(kind) and not issubclass(kind, Enum | type | str | int | float)


def state_of(whole: object) -> State:
    """Return all that a value holds. Classes go by name, and none of their own code runs.

    >>> state_of([1, {"b", "a"}])
    [('list', 2), 1, ('set', 2), 'a', 'b']
    """
    state: State = []
    pending: list[tuple[Any, tuple[int, ...]]] = [(whole, ())]
    while pending and len(state) < _LONGEST:
        value, path = pending.pop()
        if type(value) in ATOMS:
            state.append(value)
        elif id(value) in path:
            state.append(("back to", path.index(id(value))))
        else:
            label, held = _opened(value)
            state.append(label)
            if ATOMS.issuperset(map(type, held)):
                state += held
            else:
                pending += zip(held[::-1], repeat((*path, id(value))))
    return state


def agree(one: State, other: State) -> bool:
    """Are two states the same, but for rounding?

    >>> agree([0.1 + 0.2], [0.3]), agree([1], [True])
    (True, False)
    """
    if one == other and list(map(type, one)) == list(map(type, other)):
        return True
    return len(one) == len(other) and all(map(_is_alike, one, other))


def has_equality(value: object) -> bool:
    """Does `==` look at more than which object this is?"""
    return any("__eq__" in vars(base) for base in type(value).__mro__[:-1])


def _opened(value: Any) -> tuple[object, list[Any]]:
    name = type(value).__name__
    if is_record(type(value)) and not isinstance(value, _CONTAINERS):
        fields = fields_of(value)
        return (name, *fields), list(fields.values())
    if isinstance(value, Enum):
        return (name, value.name), []
    if isinstance(value, dict | set | frozenset):
        items = value.items() if isinstance(value, dict) else value
        return (name, len(value)), sorted(items, key=lambda item: repr(state_of(item)))
    if isinstance(value, tuple | list | deque):
        return (name, len(value)), list(value)
    return value if has_equality(value) and not callable(value) else name, []


def _is_alike(one: Any, other: Any) -> bool:
    kinds = {type(one), type(other)}
    if one == other:
        return kinds != {bool, int}
    if kinds in ({float}, {float, int}):
        is_nan = one != one and other != other
        return is_nan or math.isclose(one, other, abs_tol=1e-9)
    return False
