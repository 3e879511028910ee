"""The members that worlds gained after version 1.0.

An older program may have a member of the same name for a purpose of its own, and must keep
working. So such a member counts only where it can mean nothing else.
"""

import inspect
import warnings
from typing import Any

import attrs

from fishy.universe._anatomy import per_class
from fishy.universe._misspellings import names_in, names_used_by
from fishy.universe._signatures import accepts, header
from fishy.universe._world import World

NEWER_METHODS = ("on_wheel", "on_right_click", "to_save")
_NEWER_SETTINGS = ("key_repeat", "close_key")


def defines(world: World, name: str) -> bool:
    """Does the world have this member, and mean by it what we do?

    >>> from fishy import Pond
    >>> defines(Pond.start(1), "on_wheel")
    False
    """
    verdict = _verdicts(type(world))[name]
    if verdict is None:
        kind = type(world).__name__
        warnings.warn(
            f"Use `{header(name)}`. {kind}.{name} has the wrong parameters.", stacklevel=1
        )
    return bool(verdict)


def setting(world: World, name: str) -> Any:
    """Return the world's value for a setting, or else the usual one."""
    return getattr(world if defines(world, name) else World, name)


@per_class
def _verdicts(kind: Any) -> dict[str, bool | None]:
    """Return for each name whether the class defines it, or None if it seems to have tried."""
    fields, used = attrs.fields_dict(kind), names_used_by(kind)

    def verdict(name: str) -> bool | None:
        member = getattr(kind, name, None)
        if name in fields or member is getattr(World, name):
            return False
        if name in _NEWER_SETTINGS:
            return name not in used and not callable(member)
        if not inspect.isroutine(member) or name in names_in(kind.on_mouse):
            return False  # if on_mouse calls it, the world sorts its clicks for itself
        return accepts(kind, name) or (False if name in used else None)

    return {name: verdict(name) for name in (*NEWER_METHODS, *_NEWER_SETTINGS)}
