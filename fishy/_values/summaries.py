"""Summing a value up from its parts, and remembering the parts that the next value will share.

Both formats of digest are built on this. It loops where it might recurse, since a world may hold
a linked list of any length, and it hands a row of plain values to Python's own loops.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from itertools import accumulate, compress, count
from numbers import Number
from operator import attrgetter, not_
from typing import Any, Generic, TypeVar

from fishy._values.structure import Opener, opener, per_class
from fishy.image import Image
from fishy.image.internal import unshaped

T = TypeVar("T")

_LEAST_EFFORT = 20_000
_SIZE_OF_A_CALL = 300  # in parts, since even one part may be a large text or picture
_is_former = ContextVar("is_former", default=False)


class Summariser(ABC, Generic[T]):
    """Gives each value a summary. That of a value with no parts is a line of text."""

    def __init__(self) -> None:
        self._known: dict[int, str | T] = {}  # by identity
        self._kept: dict[int, object] = {}  # or else another value might get that identity
        self._openers: dict[type, Opener] = {}
        self._branches: set[int] = set()  # those whose parts have parts
        self._size = 0  # of all that is kept, in parts
        self._limit: int | None = None  # how large that may grow before some is forgotten
        self._chores: Iterator[int] | None = None

    def _summary(self, whole: object) -> str | T:
        """Return a value's summary, working out only what was not in the last ones."""
        # A stack, of the values that are open.
        walks: dict[int, Generator[object, Any, Any]] = {0: self._summaries((whole,))}
        answer: Any = None
        size = self._size
        while walks:
            try:
                part = next(reversed(walks.values())).send(answer)
            except StopIteration as done:
                answer = done.value
                walks.popitem()
            else:
                answer = "itself" if id(part) in walks else None  # only a list can hold itself
                walks.setdefault(id(part), self._walk(part))
        self._tidy(whole, self._size - size)
        return answer[0]  # type: ignore[no-any-return]

    @abstractmethod
    def _joined(self, value: object, summaries: list[str | T]) -> str | T:
        """Return a value's summary, given those of its parts."""

    def _opener(self, kind: type) -> Opener:
        """Return what gives the parts that count, of a class's values."""
        return (lambda value: tuple(value.items())) if issubclass(kind, Mapping) else opener(kind)

    def _parts(self, value: object) -> Sequence[object]:
        if (kind := type(value)) not in self._openers:
            self._openers[kind] = (lambda value: ()) if _speller(kind) else self._opener(kind)
        return self._openers[kind](value)

    def _walk(self, value: object) -> Generator[object, Any, str | T]:
        summaries = yield from self._summaries(self._parts(value))
        self._branches.add(id(value))
        return self._remember(value, summaries)

    def _summaries(self, values: Sequence[object]) -> Generator[object, Any, list[Any]]:
        """Return the summaries of some values, yielding each one that must be walked first."""
        if (lines := _lines(values)) is not None:
            return lines
        summaries: list[Any] = list(map(self._known.get, map(id, values)))
        for index in list(compress(count(), map(not_, summaries))):
            value = values[index]
            if spell := _speller(type(value)):
                summaries[index] = spell(value)
            elif id(value) in self._known:
                summaries[index] = self._known[id(value)]
            elif (lines := _lines(self._parts(value))) is not None:
                summaries[index] = self._remember(value, lines)
            else:
                summaries[index] = yield value
        return summaries

    def _remember(self, value: object, summaries: list[Any]) -> str | T:
        self._size += len(summaries) + 1
        self._kept[id(value)] = value
        summary = self._known[id(value)] = self._joined(value, summaries)
        return summary

    def _tidy(self, whole: object, growth: int) -> None:
        """Do a little forgetting, if the parts no longer in use may outweigh the others."""
        if self._limit is None:
            self._limit = 2 * self._size
        self._limit -= _SIZE_OF_A_CALL
        if self._chores is None and self._size >= self._limit:
            self._chores = self._forgetting_all_but(whole)
        effort = _LEAST_EFFORT + 4 * growth  # enough to stay ahead
        if self._chores and all(spent < effort for spent in accumulate(self._chores)):
            self._chores, self._limit = None, 2 * self._size

    def _forgetting_all_but(self, whole: object) -> Iterator[int]:
        """Forget the values that are not in this one, yielding the size of each step."""
        dead, pending = self._kept.keys() - {id(whole)}, {id(whole)} & self._branches
        while pending:
            parts = self._parts(self._kept[pending.pop()])
            dead -= (found := dead.intersection(map(id, parts)))
            pending |= found & self._branches
            yield 1 + len(parts)
        for identity in dead:
            self._size -= (size := 1 + len(self._parts(self._kept.pop(identity))))
            self._branches.discard(identity)
            del self._known[identity]
            yield size


@per_class
def is_unordered(kind: type) -> bool:
    """Is this a class of sets or mappings, whose parts count in any order?"""
    return issubclass(kind, Set | Mapping)


def line_of(value: object) -> str:
    """Return a line for a value that never changes, and whose parts are at most plain values."""
    if spell := _speller(type(value)):
        return spell(value)
    if type(value) is tuple:
        return f"({' '.join(map(line_of, value))})"
    return getattr(value, "__name__", type(value).__name__)


def _lines(values: Sequence[object]) -> list[str] | None:
    """Return a line for each value, unless one of them has parts."""
    spellers: dict[type, Any] = {kind: _speller(kind) for kind in set(map(type, values))}
    if None in spellers.values():
        return None
    if len(spellers) == 1:
        return list(map(spellers.popitem()[1], values))
    return [spellers[type(value)](value) for value in values]


@contextmanager
def with_former_text_sizes() -> Iterator[None]:
    """Meanwhile, a picture counts at the size that it had before text was shaped."""
    token = _is_former.set(True)
    try:
        yield
    finally:
        _is_former.reset(token)


def _picture_line(picture: Image) -> str:
    picture = unshaped(picture) if _is_former.get() else picture
    return f"picture {picture.width} {picture.height}"


@per_class
def _speller(kind: type) -> Callable[[Any], str] | None:
    """Return what writes the line for a class's values, if their parts do not count."""
    if kind in (bool, type(None)):
        return ascii
    if issubclass(kind, Enum):
        return lambda member: f"{kind.__name__}.{member.name}"
    if issubclass(kind, Number | str | bytes):
        return hex if issubclass(kind, int) else ascii  # a very long int has no decimal form
    if issubclass(kind, Image):  # its insides vary with the platform's sines and cosines
        return _picture_line
    if hasattr(kind, "_in_a_digest"):
        return attrgetter("_in_a_digest")
    return None
