"""Noticing that an answer depends on the order of a set.

A set of strings keeps one order for as long as Python runs, and has another the next time. So to
ask twice shows nothing. The code is run again, while one of its lines goes through sets backwards.
"""

import dataclasses
import sys
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from numbers import Number
from typing import Any

from fishy._usercode.frames import Place
from fishy._usercode.own_code import OwnCode, names_in
from fishy._usercode.quiet import quietly
from fishy._usercode.set_loops import stepping_in
from fishy._usercode.signatures import signature
from fishy._usercode.timeout import Stuck
from fishy._values import opener
from fishy.testing._contract.findings import Finding
from fishy.universe.internal import tried

_UNORDERED = (
    "Go through `sorted(...)` of the set, or use a list or a tuple. The answer depends on the "
    "order of a set, which changes each time that Python starts, so no replay will match."
)


def order_warnings(
    code: OwnCode, world: Any, action: Callable[[Any], object], is_same: Callable[[Any, Any], bool]
) -> list[Finding]:
    """Return a warning for each line whose order decides what an action makes of a world."""
    met: dict[Place, None] = {}

    def result(backwards: Place | None = None) -> object:
        def hook(whole: Any) -> object:
            is_set = type(whole) in (set, frozenset) and len(whole) > 1
            if not is_set or _is_steady(next(iter(whole)), has_numbers=action is not made_again):
                return whole
            met[place := Place.of_frame(sys._getframe(1))] = None
            return _Backwards(whole) if place == backwards else whole

        return tried(world, stepping_in(code, hook)(action))

    with suppress(Exception, Stuck), quietly():
        usual = result()
        blamed = [place for place in [*met] if not is_same(result(place), usual)]
        if blamed and is_same(result(), usual):  # or else it differs for some other reason
            return [Finding("set", _UNORDERED, place) for place in blamed]
    return []


def made_again(world: object) -> object:
    """Return a new world of this one's class. Each argument that it needs is the field so named."""
    needed = (one for one in signature(type(world)).parameters.values() if one.default is one.empty)
    return type(world)(**{one.name: getattr(world, one.name) for one in needed})


def _is_steady(value: Any, has_numbers: bool) -> bool:
    """Is a value's hash the same in every run? That of a string or an attrs object is not.

    That of a plain object is only where it `has_numbers`: in a handler of a world that changes.
    """
    if (own := Place.of_method(value, "__hash__")) and own.text:
        parts: Any = (getattr(value, name, 0) for name in names_in(value.__class__.__hash__))
    elif value.__class__.__eq__ is object.__eq__ and not isinstance(value, Enum):
        return has_numbers and hash(value) != object.__hash__(value)
    elif isinstance(value, tuple | frozenset) or dataclasses.is_dataclass(value):
        parts = opener(type(value))(value)
    else:
        return isinstance(value, Number)
    return all(callable(part) or _is_steady(part, has_numbers) for part in parts)


class _Backwards(list[Any]):
    """The members of a set, from last to first."""

    def __init__(self, members: set[Any]) -> None:
        super().__init__([*members][::-1])
        self._members = members

    def pop(self, index: Any = 0) -> Any:
        self._members.remove(self[0])
        return self[0]
