"""How each kind of object is taken apart for a `Snapshot`, and put together again.

A snapshot may hold a great many objects, so a form deals with all of its own at once, in loops that
Python runs for itself.
"""

from __future__ import annotations

import random
from ast import literal_eval
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from io import IOBase
from itertools import chain, count, cycle, groupby, islice, repeat, starmap
from numbers import Number
from re import Pattern
from threading import Lock
from types import CellType, CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from attrs import frozen

from fishy._values.structure import ATOMS, attributes_of, is_frozen, per_class
from fishy.image import Image

Row = Collection[Any]
"""The parts of one object."""

_SET = object.__setattr__
_UNCHANGING = (*ATOMS, type, ModuleType, CodeType, Enum, Number, range, Pattern, Image)


class Shell(NamedTuple):
    """A form whose objects are made empty and filled later, so that they can hold each other.

    If it is a class of the user's, the parts are the attributes with these `names`.
    """

    kind: Any
    names: tuple[str, ...] | None = None

    @property
    def hashes(self) -> bool:
        """Must its parts be filled before it is?"""
        return self.kind in (set, dict)

    def blanks(self, count: int) -> Iterator[Any]:
        """Return so many empty objects."""
        if self.names is None or self.kind is SimpleNamespace:
            return starmap(self.kind, repeat((), count))
        return map(object.__new__, repeat(self.kind, count))

    def fill(self, things: Row, sizes: Sequence[int], parts: Iterator[Any]) -> None:
        """Give each object so many of the parts."""
        rows = map(islice, repeat(parts), sizes)
        if self.names is not None:
            # `setattr` is quicker, but would run any `__setattr__` of the class's own.
            put: Any = setattr if self.kind.__setattr__ is _SET else _SET
            owners = chain.from_iterable(zip(*[things] * len(self.names), strict=True))
            steps = map(put, owners, cycle(self.names), parts)
        elif self.kind is dict:
            steps = map(dict.update, things, (zip(row, row, strict=True) for row in rows))
        elif self.kind is CellType:
            steps = map(_fill_cell, things, rows)
        else:
            steps = map(self.kind.__init__, things, rows)
        deque(steps, maxlen=0)


class Whole(NamedTuple):
    """A form whose objects are made from their parts in one go, as a tuple is."""

    name: str
    make: Callable[[list[Any]], Any]
    hashes: bool = False


Form = Shell | Whole
Opened = Iterable[tuple[Form | None, Row, list[Row]]]
"""Some objects of one form, with a row for each. Those with no form are shared, and not copied."""

UNCOPIED = Shell(None)
"""The form of what changes but cannot be copied, such as an open file."""

_TUPLE, FROZENSET = Whole("tuple", tuple), Whole("frozenset", frozenset, hashes=True)
_METHOD = Whole("method", lambda parts: MethodType(*parts), hashes=True)  # as its object may
_COUNT, _LOCK = Whole("count", lambda parts: count(*parts)), Whole("lock", lambda parts: Lock())


def opened(kind: type, things: Row) -> Opened:
    """Return the forms and parts of some objects of one class."""
    if kind in (list, set, frozenset):
        return [(FROZENSET if kind is frozenset else Shell(kind), things, [*things])]
    if kind is dict:
        return [(Shell(dict), things, [[*chain.from_iterable(one.items())] for one in things])]
    if kind is object or issubclass(kind, _UNCHANGING) or hasattr(kind, "_written_class"):
        return [(None, things, [])]
    if kind is SimpleNamespace or _is_plain(kind):
        return _instances(kind, things)
    if issubclass(kind, tuple) and "_make" in vars(kind) and kind is not _Spare:  # a named one
        return [(Whole(kind.__name__, kind._make), things, [*things])]  # type: ignore[attr-defined]
    open_one = _OPENERS.get(kind, _reduced)
    runs = groupby(zip(things, map(open_one, things), strict=True), key=lambda pair: pair[1][0])
    listed = ((form, [*run]) for form, run in runs)
    return [(form, [one for one, _ in run], [row for _, (_, row) in run]) for form, run in listed]


@per_class
def _is_plain(kind: Any) -> bool:
    """Are a class's objects nothing but their attributes?"""
    with suppress(TypeError):
        object.__new__(kind)  # which refuses most classes that are written in C, but not files
        usual = (kind.__reduce__, kind.__reduce_ex__) == (object.__reduce__, object.__reduce_ex__)
        return usual and not issubclass(kind, IOBase)
    return False


def _instances(kind: Any, things: Row) -> Opened:
    states = [*map(attributes_of(kind), things)]
    each, rows = iter(things), map(dict.values, states)
    is_value = is_frozen(kind) and kind.__eq__ is not object.__eq__
    for names, run in groupby(map(tuple, states)):
        form = Whole(kind.__name__, _Value(kind, names)) if is_value else Shell(kind, names)
        yield form, [*islice(each, alike := len([*run]))], [*islice(rows, alike)]


@frozen
class _Value:
    """Makes a frozen object. It is never left empty, since another may need its hash."""

    kind: type
    names: tuple[str, ...]

    def __call__(self, parts: list[Any]) -> object:
        thing: object = object.__new__(self.kind)
        deque(map(_SET, repeat(thing), self.names, parts), maxlen=0)
        return thing


def _tuple(thing: tuple[Any, ...]) -> tuple[Form | None, Row]:
    return None if ATOMS.issuperset(map(type, thing)) else _TUPLE, thing


def _cell(thing: CellType) -> tuple[Form | None, Row]:
    with suppress(ValueError):  # the variable has no value yet
        return Shell(CellType), [thing.cell_contents]
    return Shell(CellType), []


def _fill_cell(cell: CellType, row: Iterable[object]) -> None:
    for cell.cell_contents in row:
        pass


def _function(thing: FunctionType) -> tuple[Form | None, Row]:
    """Open a function that was made in another, as `lambda: self.restart()` is."""
    row = [thing.__defaults__, thing.__closure__, thing.__kwdefaults__]
    if "<" not in thing.__qualname__ or not any(row):
        return None, []
    code, names = thing.__code__, thing.__globals__

    def make(parts: list[Any]) -> FunctionType:
        function = FunctionType(code, names, None, *parts[:2])
        function.__kwdefaults__ = parts[2]
        return function

    return Whole(thing.__qualname__, make), row


def _cached(thing: Any) -> tuple[Form | None, Row]:
    """Open a cache of a function that belongs to one world, as `cache(self.distance)` does."""
    inner, cached = thing.__wrapped__, lru_cache(**thing.cache_parameters())
    is_shared = type(inner) is FunctionType and not _function(inner)[0]
    return None if is_shared else Whole("cache", lambda row: cached(*row), hashes=True), [inner]


def _reduced(thing: Any) -> tuple[Form | None, Row]:
    """Open an object as `copy` and `pickle` do: a deque or a `Random`, say."""
    try:
        recipe = thing.__reduce_ex__(4)
    except Exception:
        return UNCOPIED, []
    if isinstance(recipe, str) or thing is vars(random)["_inst"]:  # a global
        return None, []
    make, arguments, state, items, pairs = [*recipe, None, None, None][:5]
    if make not in (getattr, iter, reversed):  # `log.append` needs the list itself
        arguments = _spared(arguments)
    row = [make, arguments, _spared(state), tuple(items or ()), tuple(pairs or ())]
    return Whole(type(thing).__name__, _rebuilt, hashes=True), row


class _Spare(NamedTuple):
    """A list or dict of a recipe's, which must be full by the time that the recipe is followed."""

    kind: type
    items: Row


def _spared(part: Any, is_inner: bool = False) -> object:
    if type(part) is tuple and not is_inner:
        return tuple(_spared(one, is_inner=True) for one in part)
    if type(part) in (list, dict):
        return _Spare(type(part), [*(part.items() if type(part) is dict else part)])
    return part


def _rebuilt(parts: list[Any]) -> object:
    make, arguments, state, items, pairs = parts
    thing = make(*arguments)
    if state is not None and hasattr(thing, "__setstate__"):
        thing.__setstate__(state)
    elif state is not None:
        for attributes in filter(None, state if isinstance(state, tuple) else [state]):
            deque(map(_SET, repeat(thing), attributes, attributes.values()), maxlen=0)
    for item in items:
        thing.append(item)
    for key, item in pairs:
        thing[key] = item
    return thing


_OPENERS: dict[type, Callable[[Any], tuple[Form | None, Row]]] = {
    tuple: _tuple,
    CellType: _cell,
    FunctionType: _function,
    type(lru_cache(len)): _cached,
    MethodType: lambda method: (_METHOD, [method.__func__, method.__self__]),
    count: lambda counter: (_COUNT, literal_eval(f"[{repr(counter)[6:-1]}]")),  # no pickle in 3.14
    type(Lock()): lambda lock: (_LOCK, []),  # each `queue.Queue` has one
    _Spare: lambda spare: (Whole(spare.kind.__name__, spare.kind, hashes=True), spare.items),
}
