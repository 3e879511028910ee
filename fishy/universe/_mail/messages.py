"""What may travel between a world and a universe: plain data, and frozen classes of it."""

import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from enum import Enum
from itertools import filterfalse
from math import isfinite
from numbers import Number
from typing import Any

from fishy._values import Opener, getter, init_fields, is_frozen, per_class
from fishy.universe._checks.errors import WorldError

DEEPEST = 32
"""The most tuples and objects that may lie one inside another."""

TOO_DEEP = f"Send something flatter. A message may nest {DEEPEST} deep at most."
MOST_PARTS = 100_000
MOST_BITS = 4096

_PLAIN = {type(None), bool, int, float, str}
_INSTEAD_OF: dict[Any, str] = {
    list | Iterator | range: "Send a tuple instead, as in `tuple(items)`.",
    Set: "Send a tuple instead, as in `tuple(sorted(items))`.",
    Mapping: "Send a tuple of pairs instead, or a class marked `@frozen`.",
    Enum: "Send its `.name` instead.",
    Number: "Send an int or a float instead.",
    Callable: "Send data instead, such as a string that says what to do.",
}
_OTHERWISE = "Send None, a bool, a number, a string, a tuple or a class marked `@frozen`."


def check_message(message: object) -> None:
    """Raise a WorldError unless this may travel between a world and a universe."""
    if fault := fault_in(message):
        raise WorldError(fault)


def fault_in(message: object) -> str | None:
    """Return the fix and the cause if this is no message, and None if it is one.

    >>> fault_in(("guess", 7, None))
    >>> fault_in(("guess", [7]))
    'Send a tuple instead, as in `tuple(items)`. A message cannot hold the list [7].'
    """
    count = 0
    for depth, layer in enumerate(_layers(message)):
        if (count := count + len(layer)) > MOST_PARTS:
            return f"Send less at a time. A message may have {MOST_PARTS:,} parts at most."
        for part in filterfalse(_is_fit, layer):
            return _fault_of(part)
        if depth == DEEPEST and not _PLAIN.issuperset(map(type, layer)):
            return TOO_DEEP
    return None


def _layers(message: object) -> Iterator[Sequence[Any]]:
    """Yield a message, then all its parts together, then all of theirs."""
    layer: list[Any] = [message]
    while layer:
        yield layer
        wholes, layer = [one for one in layer if type(one) not in _PLAIN], []
        for whole in wholes:
            if len(layer) <= MOST_PARTS:  # one long tuple may be in it a great many times
                layer += _opener(type(whole))(whole)


@per_class
def _opener(kind: Any) -> Opener:
    return tuple if kind is tuple else getter([*init_fields(kind)])


@per_class
def _may_travel(kind: type) -> bool:
    return kind in _PLAIN or kind is tuple or is_frozen(kind)


def _is_fit(part: Any) -> bool:
    if (kind := type(part)) is int:
        return bool(part.bit_length() <= MOST_BITS)
    if kind is str:
        return bool(part.isascii() or part.encode(errors="ignore").decode() == part)
    return isfinite(part) if kind is float else _may_travel(kind)


def _fault_of(part: object) -> str:
    from fishy.image import Image  # not needed to define a world

    kind = type(part)
    if kind is int:
        return f"Send a smaller number. A whole number in a message may have {MOST_BITS} bits."
    if kind is float:
        return f"Send an ordinary number, or None. A message cannot hold {part}."
    if kind is str:
        return "Send whole characters. A message cannot hold half of a surrogate pair."
    fixes = _INSTEAD_OF | {Image: "Send the data to draw it from instead."}
    fix = next((fix for old, fix in fixes.items() if isinstance(part, old)), _OTHERWISE)
    return f"{fix} A message cannot hold the {kind.__name__} {reprlib.repr(part)}."
