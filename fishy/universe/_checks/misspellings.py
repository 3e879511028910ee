"""Telling a misspelt handler or setting from a program's own member with a similar name."""

import inspect
import linecache
import warnings
from collections.abc import Iterator
from itertools import product
from types import CodeType
from typing import Any

from fishy.universe._checks.roles import role_of

# One letter away from a handler, but words in their own right.
_INNOCENT = {
    "ontrick", "ontack", "onthick", "onkeg", "onmousse", "onwheels",
    "topay", "toplan", "todrag", "tosafe", "tosale", "toshave",
}  # fmt: skip
SETTINGS = ("tick_rate", "pause_key", "close_key", "key_repeat", "controls", "message_types")


def misspellings(kind: type) -> Iterator[tuple[str, str]]:
    """Yield each method that was surely meant to be a handler, with that handler's name.

    That is a method which nothing in the class calls, named much like a handler that it lacks.
    """
    # From 3.14, reading `__annotations__` works them out, which may fail.
    members = {name: getattr(kind, name, None) for name in dir(kind) if name != "__annotations__"}
    methods = [name for name, member in members.items() if inspect.isfunction(member)]
    called = {name for member in members.values() for name in _names_used_by(member)}
    role = role_of(kind)
    base, habits = role.base, role.habits
    missing = [name for name in habits if getattr(kind, name) is getattr(base, name)]
    for name in methods:
        if not (name in called or name in vars(base) or name.startswith("_")):
            yield from ((name, one) for one in missing if _resembles(name, one, habits[one]))


def warn_of_misspelt_settings(kind: type) -> None:
    """Warn of each member that nothing in its file reads, named much like a setting left unset.

    It is only a warning, since another file may read it.
    """
    base, file = role_of(kind).base, globals_of(kind).get("__file__", kind.__name__)
    unset = [one for one in SETTINGS if getattr(kind, one, ...) is getattr(base, one, None)]
    for name, setting in product(set(dir(kind)) - set(dir(base)), unset):
        if _resembles(name, setting, ()) and not _is_its_own(kind, name):
            lines = enumerate(linecache.getlines(file), 1)
            line = next((number for number, text in lines if text.lstrip().startswith(name)), 1)
            advice = f"Write `{setting} = ...` in the class. {kind.__name__}.{name} has no effect."
            warnings.warn_explicit(advice, UserWarning, file, line)


def globals_of(kind: type) -> dict[str, Any]:
    """Return the globals of the file that has a class's handlers. It need not be a module."""
    role = role_of(kind)
    own = (one for one in role.methods if getattr(kind, one) is not getattr(role.base, one))
    return next((getattr(getattr(kind, one), "__globals__", {}) for one in own), {})


def _is_its_own(kind: type, name: str) -> bool:
    if name.startswith("_") or (name == "control" and type(getattr(kind, name)) is not tuple):
        return True
    beside = globals_of(kind).values()
    classes = [*kind.__mro__, *filter(inspect.isclass, beside)]
    members = [member for one in classes for member in vars(one).values()]
    return any(name in _names_used_by(one) for one in (*members, *beside))


def _names_used_by(member: object) -> set[str]:
    """Return every name that a method or property uses, unless attrs wrote it."""
    code = getattr(getattr(member, "fget", getattr(member, "__func__", member)), "__code__", None)
    is_written = isinstance(code, CodeType) and not code.co_filename.startswith("<attrs")
    return set(_names_in(code)) if code and is_written else set()


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _resembles(name: str, handler: str, habits: tuple[str, ...]) -> bool:
    """Is this name a slip for a handler's, or one of its names in other libraries?"""
    given, wanted = name.replace("_", "").lower(), handler.replace("_", "")
    if given in habits:
        return True
    # A slip near the start makes another word: on_kick, on_house.
    return given[:3] == wanted[:3] and given not in _INNOCENT and _one_slip_apart(given, wanted)


def _one_slip_apart(one: str, other: str) -> bool:
    """Would dropping at most one letter from each make them the same?"""
    shortened = [{word[:i] + word[i + 1 :] for i in range(len(word) + 1)} for word in (one, other)]
    return bool(shortened[0] & shortened[1])
