"""Integers of any make: Python's own, numpy's, or anything else with `__index__`."""

from operator import index
from typing import Any


def as_integer(value: Any) -> int | None:
    """Return the value as an int, if it is an integer.

    >>> as_integer(5), as_integer(5.0), as_integer("5")
    (5, None, None)
    """
    try:
        return index(value)
    except TypeError:
        return None
