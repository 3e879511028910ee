"""Where a user's world comes in, and where it is handed back."""

from collections.abc import Callable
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
    if _is_adapter(world) or not MutableWorld.__subclasses__():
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
    return cast("World", world._copy() if _is_adapter(world) else world)


def as_read(world: Any) -> Any:
    """Return the same, but only to be looked at, so that one copy can serve many who ask."""
    return world._for_reading() if _is_adapter(world) else world


def tried(world: Any, action: Callable[[Any], object]) -> object:
    """Return what stands for all that an action makes of a world. It spoils no moment."""
    return world._tried(action) if _is_adapter(world) else action(world)


def changeable_state(world: Any) -> object:
    """Return what would differ if a question changed a world: for a frozen one, nothing."""
    return world._in_a_digest if _is_adapter(world) else None


def parts_to_copy(world: Any) -> int:
    """Return the work that it takes to use a moment twice: for a frozen world, none."""
    return _LEAST_WORK + world._past.snapshot.size if _is_adapter(world) else 0


def _is_adapter(world: object) -> bool:
    return hasattr(type(world), "_written_class")


@per_class
def _leads_to_change(kind: type) -> bool:
    """Does a class's code name a `MutableWorld`? To make one, its handlers may use `random`."""
    from fishy._usercode.own_code import OwnCode

    return any(issubclass(one, MutableWorld) for one in OwnCode([kind]).classes)
