"""Worlds whose handlers change them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from fishy._usercode.chance import seed_unless_used
from fishy._values import opener

if TYPE_CHECKING:
    World = Any  # so that a type checker lets a handler return None
else:
    from fishy.universe._world import World


class MutableWorld(World):  # type: ignore[misc]
    """A world that changes. Its handlers assign to `self` and return nothing.

    It may be a plain class, an attrs class or a dataclass. Its fields may hold lists, dicts, sets
    and objects that point at each other, and it may use `random`. To switch to another world, of
    either kind, a handler returns that. All else is as for a `World`.

    >>> from fishy.image import text
    >>> class Counter(MutableWorld):
    ...     def __init__(self):
    ...         self.count = 0
    ...
    ...     def on_tick(self):
    ...         self.count += 1
    ...
    ...     def to_draw(self):
    ...         return text(str(self.count), 40, "black")
    >>> counter = Counter()
    >>> counter.on_tick()
    >>> counter.count
    1
    """

    __slots__ = ("_fishy_seed",)  # how `random` goes on, in a world that `play` has returned

    def __eq__(self, other: object) -> bool:
        """Are two worlds alike in all their objects, and in how those are linked?"""
        from fishy._values.internal import Snapshot

        if type(other) is not type(self):
            return NotImplemented
        mine, theirs = (Snapshot(one, is_strict=False) for one in (self, other))
        return mine.contents == theirs.contents

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        seed_unless_used()

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        """Leave an attrs class as it was written."""


def can_change(world: object) -> bool:
    """Is this a `MutableWorld`, or a frozen world that holds one, as a pause screen may?"""
    return any(issubclass(type(one), MutableWorld) for one in (world, *opener(type(world))(world)))
