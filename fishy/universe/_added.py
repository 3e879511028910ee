"""Fields that a game gained after people had recorded it."""

from typing import Any, TypeVar

from attrs import NOTHING, Attribute, field

T = TypeVar("T")

_FORMERLY = "fishy.formerly"


def added(default: T, *, formerly: Any = NOTHING) -> T:
    """Declare a field that older replays lack, so that they play as they always did.

    If a new rule changes play, `formerly` is the value that gives the old play.

    >>> from attrs import frozen
    >>> from fishy.universe import Tuning
    >>> @frozen
    ... class Rules(Tuning):
    ...     double_jump: bool = added(True, formerly=False)
    >>> Rules()
    Rules(double_jump=True)
    """
    old = default if formerly is NOTHING else formerly
    return field(default=default, kw_only=True, metadata={_FORMERLY: old})


def former_values(kind: type) -> dict[str, object]:
    """Return the value that each added field stands for in a replay that lacks it."""
    fields: tuple[Attribute[Any], ...] = getattr(kind, "__attrs_attrs__", ())
    return {one.name: one.metadata[_FORMERLY] for one in fields if _FORMERLY in one.metadata}
