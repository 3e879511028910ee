"""What a tree may hold, and what to say about anything else."""

from __future__ import annotations

import reprlib
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from attrs import Attribute

from trees._shape import Shape


def is_number(tree: object, field: Attribute[Any], value: Any) -> None:
    """Refuse a value that cannot be added, multiplied and put in order."""
    # The four usual types leave early, because map pays for this check on every value.
    kind = type(value)
    if kind is int or kind is Fraction:
        return
    if (kind is float and value == value) or (kind is Decimal and not value.is_nan()):
        return
    if not _is_real(value):
        raise TypeError(_complaint(tree, field, "an int, float, Fraction or Decimal", value))
    if _is_nan(value):
        raise ValueError(_complaint(tree, field, "a number other than NaN", value))


def is_tree(node: object, field: Attribute[Any], subtree: object) -> None:
    """Refuse a subtree that is not a tree."""
    if not isinstance(subtree, Shape):
        could_be_leaf = _is_real(subtree) and not _is_nan(subtree)
        hint = f"; did you mean Leaf({subtree!r})?" if could_be_leaf else ""
        raise TypeError(_complaint(node, field, "a Leaf or a Node", subtree) + hint)


def check_count(count: int) -> None:
    """Refuse a number of values that no tree can hold."""
    if count % 3 != 1:
        below = count - (count - 1) % 3
        nearest = f"counts that fit are {below} and {below + 3}" if count else "that fits is 1"
        raise ValueError(f"from_values: no tree holds {count} values; the nearest {nearest}")


def _is_real(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _is_nan(value: object) -> bool:
    # Only NaN differs from itself, but a signalling Decimal NaN raises when it is compared.
    return value.is_nan() if isinstance(value, Decimal) else value != value


def _complaint(tree: object, field: Attribute[Any], expected: str, given: object) -> str:
    return f"{type(tree).__name__}: {field.name} must be {expected}, given {reprlib.repr(given)}"
