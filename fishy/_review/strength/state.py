"""Putting a program's global state back, so that no example depends on the change before."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, partial
from types import FunctionType
from typing import Any

from fishy._values import attributes_of

_CACHE = type(cache(len))
_PLAIN = (int, float, bool, str, type(None))


def keep(scopes: Iterable[dict[str, Any]]) -> Callable[[], None]:
    """Return a function that puts back all that the globals of some modules now lead to."""
    undoings: list[Callable[[], object]] = []
    pending: list[Any] = []
    modules, seen = set(), set()
    for names in scopes:
        modules.add(names["__name__"])
        own = {name: one for name, one in names.items() if not name.startswith("__")}
        undoings.append(partial(names.update, own))
        pending += own.values()
    while pending:
        if id(value := pending.pop()) in seen:
            continue
        seen.add(id(value))
        if type(value) in (list, dict, set, deque):
            undoings.append(partial(_refill, value, value.copy()))
        if type(value) in (list, dict, set, deque, tuple):
            pending += value.values() if type(value) is dict else value
        elif type(value) is _CACHE:
            undoings += [value.cache_clear] * (value.__module__ in modules)
        elif isinstance(value, type) and value.__module__ in modules:
            members = {name: one for name, one in vars(value).items() if name[-1] != "_"}
            pending += [getattr(one, "fget", one) for one in members.values()]
            plain = [pair for pair in members.items() if type(pair[1]) in _PLAIN]
            undoings += [partial(type.__setattr__, value, *pair) for pair in plain]
        elif type(value) is FunctionType:
            pending += value.__defaults__ or ()
        elif type(value).__module__ in modules:
            held = dict(attributes_of(type(value))(value))
            pending += held.values()
            undoings.append(partial(_put_back, value, held))

    def restore() -> None:
        for undo in undoings:
            undo()

    return restore


def _refill(container: Any, contents: Any) -> None:
    container.clear()
    (container.update if isinstance(container, dict | set) else container.extend)(contents)


def _put_back(value: object, held: dict[str, Any]) -> None:
    for name in attributes_of(type(value))(value).keys() - held.keys():
        object.__delattr__(value, name)
    for name, part in held.items():
        object.__setattr__(value, name, part)
