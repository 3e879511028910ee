"""A game's tuning numbers, and the fields that it gained after people had recorded it."""

from typing import Any, TypeVar

from attrs import NOTHING, field
from attrs.validators import ge, le

from fishy._values import FORMERLY

T = TypeVar("T")
Number = TypeVar("Number", int, float)


class Tuning:
    """The base of a game's `Rules`: its tuning numbers, together in one frozen value.

    A replay stores the numbers, so it plays the same after the defaults are retuned.
    """

    __slots__ = ()

    _in_a_digest = "rules"  # a replay's header has the numbers, and a game may gain one later


def between(low: Number, high: Number, *, default: Number) -> Number:
    """Declare a tuning number with its limits, which also guard against a damaged replay.

    >>> from attrs import frozen
    >>> @frozen
    ... class Rules(Tuning):
    ...     apples: int = between(1, 100, default=5)
    >>> Rules(apples=0)
    Traceback (most recent call last):
    ValueError: 'apples' must be >= 1: 0
    """
    return field(default=default, validator=[ge(low), le(high)])


def added(default: T, *, formerly: Any = NOTHING) -> T:
    """Declare a field that older replays lack, so that they play as they always did.

    If a new rule changes play, `formerly` is the value that gives the old play.

    >>> from attrs import frozen
    >>> @frozen
    ... class Rules(Tuning):
    ...     double_jump: bool = added(True, formerly=False)
    >>> Rules()
    Rules(double_jump=True)
    """
    old = default if formerly is NOTHING else formerly
    return field(default=default, kw_only=True, metadata={FORMERLY: old})
