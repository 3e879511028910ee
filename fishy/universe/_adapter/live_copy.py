"""A copy of a world that is free to change, and that does the same each time that it is made.

Two things would make it differ. One is `random`. The other is the order of a set of the program's
own objects, since Python hashes those by their addresses. So while a copy's code runs, `random` has
a known seed, and each such object is hashed by a number that it has in every copy.
"""

import gc
from collections.abc import Callable, Container
from itertools import count
from random import getrandbits
from typing import Any, TypeVar

from fishy._usercode.chance import seeded
from fishy._usercode.frames import is_own_class
from fishy._values.internal import Snapshot
from fishy.universe._adapter.constants import Constants

T = TypeVar("T")

_MOST_UNSWEPT = 500_000  # parts of copies, at about 25 bytes each


class _Numbers:
    """The hashes of one copy's objects. The `constants` may be in other sets, so they get none."""

    def __init__(self, constants: Container[int] | None) -> None:
        self.by_id: dict[int, int] = {}
        self.things: list[object] = []  # kept alive, or else another might get one's identity
        self._constants = constants

    def add(self, things: list[object]) -> None:
        self.by_id.update(zip(map(id, things), count(len(self.things) + 1), strict=False))
        self.things += things

    def first_hash(self, thing: object) -> int:
        if self._constants is None or id(thing) in self._constants:
            return object.__hash__(thing)
        self.things.append(thing)
        return self.by_id.setdefault(id(thing), len(self.things))

    def cut_back(self, length: int) -> None:
        while len(self.things) > length:
            del self.by_id[id(self.things.pop())]


_in_use = _Numbers(None)
_number_of = _in_use.by_id.get


def _numbered_hash(thing: object) -> int:
    return _number_of(id(thing)) or _in_use.first_hash(thing)


def _use(numbers: _Numbers) -> _Numbers:
    global _in_use, _number_of
    usual, _in_use, _number_of = _in_use, numbers, numbers.by_id.get
    return usual


_unswept = 0


def _sweep(parts: int) -> None:
    """Free spent copies. They are full of cycles, and a window seldom looks for those.

    In play the last one is still young, which makes it quick to find.
    """
    global _unswept
    laps, _unswept = divmod(_unswept + parts, _MOST_UNSWEPT)
    if gc.isenabled():
        gc.collect(2 if laps else 0)


class LiveCopy:
    """A `world` made from a snapshot, and the `seed` for what it does next."""

    def __init__(self, snapshot: Snapshot, seed: int, constants: Constants) -> None:
        for kind in {*snapshot.classes, *constants.classes}:
            if kind.__hash__ is object.__hash__ and is_own_class(kind):  # type: ignore[comparison-overlap]
                kind.__hash__ = _numbered_hash  # type: ignore[assignment, method-assign]
        _sweep(snapshot.size)
        self.seed, self._numbers = seed, _Numbers(constants.owners)
        self.world = self._call(lambda: snapshot.copy(self._numbers.add))
        self.for_reading: object = None  # a copy of this in turn, if anybody has wanted one
        self.contents: Any = None  # and those of a snapshot, since its code last ran

    def change(self, action: Callable[[Any], tuple[Any, T]]) -> T:
        """Take the world that an action leads to, and return the rest of its answer."""

        def act() -> T:
            self.world, answer = action(self.world)
            self.seed = getrandbits(64)
            return answer

        self.for_reading = self.contents = None
        return self._call(act)

    def ask(self, question: Callable[[Any], T]) -> T:
        """Return an answer about the world. To have asked makes no difference to what follows."""
        known = len(self._numbers.things)
        try:
            return self._call(lambda: question(self.world))
        finally:
            self._numbers.cut_back(known)

    def _call(self, function: Callable[[], T]) -> T:
        usual = _use(self._numbers)
        try:
            with seeded(self.seed):
                return function()
        finally:
            _use(usual)
