"""The members that worlds gained after version 1.0.

An older program may have a member of the same name for a purpose of its own, and must keep
working. So such a member counts only where it can mean nothing else.
"""

import inspect
from collections.abc import Iterator
from typing import Any

import attrs

from fishy._values import per_class
from fishy.universe._checks.misspellings import names_in, one_slip_apart
from fishy.universe._checks.signatures import accepts, header
from fishy.universe._world import World

NETWORK_METHODS = ("on_receive", "on_disconnect")  # only a connected world is ever asked these
NEWER_METHODS = ("on_wheel", "on_right_click", "to_save", *NETWORK_METHODS)
_NEWER_SETTINGS = ("key_repeat", "close_key")
_DRAWING = ("to_draw", "to_draw_best")  # to show a setting is not to give it another meaning


def defines(world: World, name: str) -> bool:
    """Does the world have this member, and mean by it what we do?

    >>> from fishy import Pond
    >>> defines(Pond.start(1), "on_wheel")
    False
    """
    return name in _defined(type(world))


def setting(world: World, name: str) -> Any:
    """Return the world's value for a setting, or else the usual one."""
    return getattr(world if defines(world, name) else World, name)


def uses(world: World, name: str) -> bool:
    """Does the world's own code call or read this member?"""
    return name in _used(type(world))


def expects_mail(world: World) -> bool:
    """Is this surely a world that was written to be connected to a universe?"""
    return defines(world, "on_receive") and not uses(world, "on_receive")


def doubts(world: World) -> Iterator[str]:
    """Yield advice on each member that nothing uses, and that looks like a try at one of ours."""
    kind = type(world)
    for own in (one for one in dir(kind) if not (one.startswith("_") or uses(world, one))):
        for name in (one for one in (*NEWER_METHODS, *_NEWER_SETTINGS) if not defines(world, one)):
            if getattr(kind, own, None) is getattr(World, own, ...) or not _resembles(own, name):
                continue
            if name in NEWER_METHODS and inspect.isroutine(getattr(kind, own)):
                yield f"Use `{header(name)}`. As it is, {kind.__name__}.{own} is never called."
            elif name in _NEWER_SETTINGS:
                yield f"Write `{name} = ...`, with no type. {kind.__name__}.{own} has no effect."


def _resembles(own: str, name: str) -> bool:
    return one_slip_apart(own.replace("_", "").lower(), name.replace("_", ""))


@per_class
def _defined(kind: Any) -> set[str]:
    def counts(name: str) -> bool:
        member = getattr(kind, name, None)
        if name in attrs.fields_dict(kind) or member is getattr(World, name):
            return False
        if name in _NEWER_SETTINGS:
            return not (callable(member) or name in _used(kind))
        is_sorted_by_hand = name not in NETWORK_METHODS and name in _reached_from(kind, "on_mouse")
        return inspect.isroutine(member) and accepts(kind, name) and not is_sorted_by_hand

    return set(filter(counts, (*NEWER_METHODS, *_NEWER_SETTINGS)))


@per_class
def _used(kind: Any) -> set[str]:
    """Return every name that is used in a class, or by the other code in its file."""
    home = _home(kind).values()
    beside = [one for one in home if getattr(one, "__module__", None) == kind.__module__]
    classes = [kind, *filter(inspect.isclass, beside)]
    members = (pair for one in classes for pair in inspect.getmembers(one))
    code = [*beside, *(member for name, member in members if name not in _DRAWING)]
    return set().union(*map(names_in, code))


def _reached_from(kind: type, method: str) -> set[str]:
    """Return the names that a method uses, and those that the functions it names use."""
    reached, pending = set[str](), [method]
    while pending:
        name = pending.pop()
        new = names_in(getattr(kind, name, None) or _home(kind).get(name)) - reached
        reached |= new
        pending += new
    return reached


def _home(kind: Any) -> dict[str, Any]:
    """Return the names in the file of a class. A script's are in no module that could be asked."""
    methods = filter(inspect.isfunction, (*vars(kind).values(), kind.to_draw))
    own = (one.__globals__ for one in methods if one.__code__.co_filename[:1] != "<")
    return next((names for names in own if names.get("__name__") == kind.__module__), {})
