"""Noticing that a handler's answer depends on the order of a set.

A set of strings keeps one order for as long as Python runs, and has another the next time. So to
ask twice shows nothing. The handler is asked again with an equal world, whose sets go backwards.
"""

import dataclasses
import sys
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from numbers import Number
from typing import Any

from fishy._usercode.frames import Place
from fishy._values import opener, parts
from fishy.testing._contract.findings import Finding, users_call
from fishy.universe import World

UNORDERED = (
    "Go through `sorted(...)` of the set, or use a tuple. The answer depends on the order of a "
    "set, which changes each time that Python starts, so no replay will match."
)
_Choice = Callable[[Place], object]  # of the lines on which sets go backwards
_LARGEST = 200  # a larger set would take too long to copy at each event
_OPERATIONS = (
    "__or__ __ror__ __and__ __rand__ __sub__ __rsub__ __xor__ __rxor__ "
    "union intersection difference symmetric_difference copy"
)


def order_warning(world: World, differs: Callable[[World], bool]) -> Finding | None:
    """Return a warning if a handler's answer `differs` when one of its lines goes backwards."""
    met: list[Place] = []
    if (other := _with_sets(world, met.append)) is world or differs(other):
        return None  # it has no such set, or it minds the stand-in and not the order
    blamed = (place for place in dict.fromkeys(met) if differs(_with_sets(world, place.__eq__)))
    return next((Finding("set", UNORDERED, place) for place in blamed), None)


def is_steady(value: object) -> bool:
    """Is a value's hash the same in every run? That of a string or an attrs object is not.

    >>> is_steady({(1, 2), (3, 4)}), is_steady({"left", "up"})
    (True, False)
    """
    if isinstance(value, tuple | set | frozenset) or dataclasses.is_dataclass(value):
        return all(map(is_steady, opener(type(value))(value)))
    return isinstance(value, Number)


def _with_sets(value: Any, is_backwards: _Choice, depth: int = 3) -> Any:
    """Return a value with a `_Reversible` for each set that it has in a field, or in a field's."""
    if type(value) is frozenset and len(value) <= _LARGEST:
        is_plain = value and is_steady(next(iter(value)))
        return value if is_plain else _Reversible(value, is_backwards)
    if not depth or isinstance(value, Iterable | Number):
        return value
    other = value
    for label, part in parts(value):
        if (new := _with_sets(part, is_backwards, depth - 1)) is not part:
            other = copy(value) if other is value else other
            object.__setattr__(other, label[1:], new)
    return other


def _reversibly(name: str) -> Callable[..., Any]:
    def operation(self: Any, *others: Any) -> Any:
        answer = getattr(set, name)(self, *others)
        return answer if answer is NotImplemented else _Reversible(answer, self.is_backwards)

    return operation


class _Reversible(set[Any]):
    """Stands in for a frozenset, and goes backwards on some lines. So do the sets made from it.

    It is a `set` so that it has the first say in `set(word) - self.tried`.
    """

    def __init__(self, items: Any, is_backwards: _Choice = lambda _: False) -> None:
        super().__init__(items)
        self.is_backwards = is_backwards

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self))

    def __iter__(self) -> Iterator[Any]:
        return iter(self._in_order())

    def pop(self) -> Any:
        self.remove(item := self._in_order()[0])
        return item

    def _in_order(self) -> list[Any]:
        items, frame = list(super().__iter__()), users_call(sys._getframe(2))
        may_vary = len(items) > 1 and not all(map(is_steady, items))
        is_backwards = frame and may_vary and self.is_backwards(Place.of_frame(frame))
        return items[::-1] if is_backwards else items


for _name in _OPERATIONS.split():
    setattr(_Reversible, _name, _reversibly(_name))
