"""Telling a misspelt handler from a helper method with a similar name."""

import inspect
from collections.abc import Iterator
from types import CodeType

from fishy.universe._checks.roles import role_of

# One letter away from a handler, but words in their own right.
_INNOCENT = {
    "ontrick", "ontack", "onthick", "onkeg", "onmousse", "onwheels",
    "topay", "toplan", "todrag", "tosafe", "tosale", "toshave",
}  # fmt: skip


def misspellings(kind: type) -> Iterator[tuple[str, str]]:
    """Yield each method that was surely meant to be a handler, with that handler's name.

    That is a method which nothing in the class calls, named much like a handler that it lacks.
    """
    methods = dict(inspect.getmembers(kind, inspect.isfunction))
    called = {name for _, member in inspect.getmembers(kind) for name in _names_used_by(member)}
    base, _, habits = role_of(kind)
    missing = [name for name in habits if getattr(kind, name) is getattr(base, name)]
    for name in methods:
        if not (name in called or name in vars(base) or name.startswith("_")):
            yield from ((name, one) for one in missing if _resembles(name, one, habits[one]))


def _names_used_by(member: object) -> set[str]:
    """Return every name that a method or property uses, unless attrs wrote it."""
    code = getattr(getattr(member, "fget", member), "__code__", None)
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
