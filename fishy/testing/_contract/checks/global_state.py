"""Noticing that a program keeps some of its state outside the world.

To change a global is not wrong in itself: it may be a cache. So when a handler has changed one,
some earlier questions are asked again. The slip is an answer that is no longer the same.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from enum import Enum
from itertools import islice
from types import ModuleType

from fishy._program.own_code import OwnCode
from fishy._usercode.frames import Place, is_users
from fishy.testing._contract.findings import Finding

_MOST_ITEMS = 500
_MESSAGE = (
    "Keep all that changes in the world's fields. {} changes a global or a class's variable, so "
    "an earlier world no longer draws or answers as it did, and no rewind will match."
)


class GlobalState:
    """A program's globals, the variables of its classes, and the mutable things that they hold."""

    def __init__(self, code: OwnCode) -> None:
        self._holders = list(_holders_in(code))
        self._slots = [
            (value, name)
            for value in code.values
            if type(value) in code.classes and type(value).__hash__ is None
            for name in getattr(value, "__slots__", ())
        ]
        self._questions: dict[object, Callable[[], bool]] = {}
        self._blamed: str | None = None

    def contents(self) -> list[object]:
        """Return what it all holds now."""
        found = [getattr(value, name, None) for value, name in self._slots]
        for holder in self._holders:
            found += holder if (size := len(holder)) < _MOST_ITEMS else islice(holder, _MOST_ITEMS)
            found.append(size)
        return found

    def remember(self, topic: object, is_still_so: Callable[[], bool]) -> None:
        """Keep the latest question on a topic, which says whether its answer still stands."""
        self._questions[topic] = is_still_so

    def warnings(
        self, before: list[object], handler: str, place: Place | None
    ) -> Iterator[Finding]:
        """Yield a warning if a handler has just changed the contents, and an answer with them.

        Once one handler is to blame, a changed answer says nothing about any other.
        """
        if self._blamed not in (None, handler) or _holds(lambda: self.contents() == before):
            return
        if not all(map(_holds, self._questions.values())):
            self._blamed = handler
            yield Finding("outside", _MESSAGE.format(handler), place)


def _holders_in(code: OwnCode) -> Iterator[Collection[object]]:
    """Yield live views of all that a handler could assign to, or change in place."""
    scopes = [function.__globals__ for function in code.functions]
    for value in code.values:
        if isinstance(value, list | set | deque | bytearray):
            yield value
        elif isinstance(value, dict):
            scopes.append(value)
        elif isinstance(value, ModuleType):
            scopes += [vars(value)] * is_users(vars(value).get("__file__") or "<frozen")
        elif type(value) in code.classes and not isinstance(value, Enum):
            scopes += filter(None, [getattr(value, "__dict__", None)])
    yield from {id(scope): scope.values() for scope in scopes}.values()
    yield from (vars(kind).values() for kind in code.classes)


def _holds(question: Callable[[], bool]) -> bool:
    with suppress(Exception):
        return question()
    return False
