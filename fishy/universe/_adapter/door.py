"""Where a user's world comes in, and where it is handed back."""

from random import Random
from typing import Any, cast

from fishy._values import per_class
from fishy.universe._mutable_world import MutableWorld, can_change
from fishy.universe._world import World

_LEAST_WORK = 300


def as_value(world: World, seed: int | None = None) -> World:
    """Return a world that never changes. If its program has a `MutableWorld`, it is an adapter.

    Then the `seed` says how `random` goes.
    """
    if copied(world) or not MutableWorld.__subclasses__():
        return world
    if not (isinstance(world, World) and (can_change(world) or _leads_to_change(type(world)))):
        return world
    from fishy.universe._adapter.adapted import adapt
    from fishy.universe._checks.validation import check_world

    check_world(world)
    if seed is None:
        return adapt(world, getattr(world, "_fishy_seed", 0))
    # The first world was made from this very seed, and its handlers must not roll the same again.
    return adapt(world, Random(seed).getrandbits(64))


def as_written(world: Any) -> World:
    """Return a world of the user's own class. That of an adapter is a new copy, to keep."""
    return cast("World", world._copy() if copied(world) else world)


def as_read(world: Any) -> Any:
    """Return the same, but only to be looked at, so that one copy can serve many who ask."""
    return world._for_reading() if copied(world) else world


def copied(world: Any) -> int:
    """Return the work of copying an adapter's world, in parts, or 0 if it is no adapter."""
    return _LEAST_WORK + world._past.snapshot.size if hasattr(type(world), "_written_class") else 0


@per_class
def _leads_to_change(kind: type) -> bool:
    """Does a class's code name a `MutableWorld`? To make one, its handlers may use `random`."""
    from fishy._usercode.own_code import OwnCode

    return any(issubclass(one, MutableWorld) for one in OwnCode([kind]).classes)
