"""Noticing that a program keeps some of its state outside the world.

To change a global is not wrong in itself: it may be a cache. So when a handler has changed one,
some earlier questions are asked again. The slip is an answer that is no longer the same.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from types import ModuleType
from typing import Any

from fishy._usercode.frames import is_own_module
from fishy._usercode.own_code import OwnCode
from fishy.testing._contract.findings import Finding

_CHANGEABLE = (list, set, deque, bytearray)
_MOST_ITEMS = 500
_MESSAGE = (
    "Keep all that changes in the world's fields. {} changes a global or a class's variable, so "
    "an earlier world no longer draws or answers as it did, and no rewind will match."
)


class GlobalState:
    """A program's globals, the variables of its classes, and the mutable things that they hold.

    Each of its `questions` says whether the latest answer on some topic still stands.
    """

    def __init__(self, code: OwnCode) -> None:
        self.questions: dict[object, Callable[[], bool]] = {}
        self._blamed: str | None = None
        own = [one for one in code.values if type(one) in code.classes]
        own += (one for one in code.values if isinstance(one, ModuleType) and is_own_module(one))
        scopes = [function.__globals__ for function in code.functions]
        scopes += (vars(one) for one in (*own, *code.classes) if hasattr(one, "__dict__"))
        scopes += (one for one in code.values if isinstance(one, dict))
        self._holders: list[Any] = [*{id(scope): scope.values() for scope in scopes}.values()]
        self._holders += (one for one in code.values if isinstance(one, _CHANGEABLE))
        unfrozen = (one for one in own if type(one).__hash__ is None)
        self._slots = [(one, name) for one in unfrozen for name in getattr(one, "__slots__", ())]

    def contents(self) -> list[object]:
        """Return what it all holds now."""
        found = [getattr(value, name, None) for value, name in self._slots]
        for holder in self._holders:
            found += holder if (size := len(holder)) < _MOST_ITEMS else islice(holder, _MOST_ITEMS)
            found.append(size)
        return found

    def warning(self, before: list[object], handler: str) -> Finding | None:
        """Return a warning if a handler has just changed the contents, and an answer with them.

        Once one handler is to blame, a changed answer says nothing about any other.
        """
        is_clear = self._blamed not in (None, handler) or _holds(lambda: self.contents() == before)
        if is_clear or all(map(_holds, self.questions.values())):
            return None
        self._blamed = handler
        return Finding("outside", _MESSAGE.format(handler))


def _holds(question: Callable[[], bool]) -> bool:
    with suppress(Exception):
        return question()
    return False
