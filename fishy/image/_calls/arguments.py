"""Checking the arguments of the picture functions, so that a mistake is reported at the call."""

import inspect
import math
import reprlib
from collections.abc import Callable, Iterable
from decimal import Decimal
from numbers import Real
from typing import Any, TypeVar

from fishy._plane import Ring
from fishy.image._calls.integers import as_integer
from fishy.image._model.color import NAMES, RGBA, color_named
from fishy.image._model.image import Image
from fishy.image._model.marks import THIN, Nib

T = TypeVar("T")

PLAIN = frozenset({float, int})
"""The kinds of number that a step of a fold can check at a glance."""

_MODES = {"solid": None, "outline": THIN}
_X_PLACES = {"left": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0}
_Y_PLACES = {"top": 0.0, "center": 0.5, "middle": 0.5, "bottom": 1.0}


class BadArgumentError(Exception):
    """A complaint that `picture_function` completes with the function's name."""

    def __init__(self, name: str, expected: str, given: object, kind: type, hint: str = "") -> None:
        super().__init__(f"expected {expected} as {name}, given {reprlib.repr(given)}.{hint}")
        self.kind = kind


def completed(error: BadArgumentError, function: Callable[..., object]) -> Exception:
    """Return the error to raise for a bad argument: it names the function and its parameters."""
    name = function.__name__.lstrip("_")
    made: Exception = error.kind(f"{name}: {error} The order is {name}{bare_signature(function)}.")
    return made


def bare_signature(function: Callable[..., object]) -> inspect.Signature:
    """Return a function's parameters without their types, as a student would write them."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([one.replace(annotation=one.empty) for one in parameters])


def number(name: str, value: Any, least: float = -math.inf) -> float:
    """Return a finite number as a float."""
    kind = type(value)
    # The usual cases come first, here and below, since a frame checks thousands of numbers.
    if kind is float and least <= value and -1e300 < value < 1e300:
        usual: float = value
        return usual
    if kind is int and least <= value and -1_000_000_000 < value < 1_000_000_000:
        return float(value)
    if kind is int or kind is float or (kind is not bool and isinstance(value, Real | Decimal)):
        if value == value and least <= value and -1e300 < value < 1e300:
            return float(value)
        expected = "a finite number" + ("" if least == -math.inf else f", {least:g} or more,")
        raise BadArgumentError(name, expected, value, ValueError)
    if kind is not bool and (integer := as_integer(value)) is not None:
        return number(name, integer, least)
    raise BadArgumentError(name, "a number", value, TypeError)


def size(name: str, value: Any) -> float:
    """Return a length."""
    if type(value) is float and value >= 0.0 and value < 1e300:
        return value
    if type(value) is int and value >= 0 and value < 1_000_000_000:
        return value + 0.0
    return number(name, value, 0)


def count(name: str, value: object, least: int) -> int:
    """Return a number of corners."""
    integer = as_integer(value)
    if integer is None or not least <= integer <= 100_000:
        kind = TypeError if integer is None else ValueError
        raise BadArgumentError(name, f"a whole number from {least} to 100,000", value, kind)
    return integer


def image(name: str, value: object) -> Image:
    """Return a picture."""
    if not isinstance(value, Image):
        hint = " Spread a list with a star: *pictures." if name == "images" else ""
        is_list = isinstance(value, list | tuple)
        raise BadArgumentError(name, "an image", value, TypeError, hint * is_list)
    return value


def several(name: str, values: Iterable[T]) -> tuple[T, ...]:
    """Return the members of a list, a tuple or any other iterable."""
    if not hasattr(values, "__iter__") or isinstance(values, str):
        raise BadArgumentError(name, "a list", values, TypeError)
    return tuple(values)


def points(name: str, values: Iterable[Any]) -> Ring:
    """Return (x, y) pairs of numbers."""
    pairs = []
    for value in several(name, values):
        try:
            x, y = value
        except (TypeError, ValueError):
            raise BadArgumentError(name, "(x, y) pairs", value, TypeError) from None
        if not (type(x) in PLAIN and type(y) in PLAIN and abs(x) < 1e300 > abs(y)):
            x, y = number(f"an x in {name}", x), number(f"a y in {name}", y)
        pairs.append((x, y))
    return pairs


def pen(mode: object) -> Nib | None:
    """Return the pen of a mode, or None if it fills its shape."""
    return one_of("mode", mode, _MODES)


def x_place(value: object) -> float:
    """Return how far across a place is, from 0 to 1."""
    return one_of("x_place", value, _X_PLACES)


def y_place(value: object) -> float:
    """Return how far down a place is, from 0 to 1."""
    return one_of("y_place", value, _Y_PLACES)


def color(value: object, name: str = "color") -> RGBA:
    """Return a colour as red, green, blue and alpha."""
    if type(value) is tuple and 3 <= len(value) <= 4:
        red, green, blue, alpha = value if len(value) == 4 else (*value, 255)
        are_ints = type(red) is type(green) is type(blue) is type(alpha) is int
        if are_ints and not (red | green | blue | alpha) >> 8:
            return red, green, blue, alpha
    if isinstance(value, str):
        if named := NAMES.get(value) or color_named(value):
            return named
        expected = 'a CSS colour name or "#rrggbb"'
        raise BadArgumentError(name, expected, value, ValueError, _suggestion(value, NAMES))
    if not isinstance(value, tuple | list):
        raise BadArgumentError(name, "a name or an RGB tuple", value, TypeError)
    parts: list[Any] = [None if type(part) is bool else as_integer(part) for part in value]
    if len(parts) in (3, 4) and all(part is not None and 0 <= part <= 255 for part in parts):
        return (parts[0], parts[1], parts[2], parts[3] if len(parts) == 4 else 255)
    raise BadArgumentError(name, "3 or 4 whole numbers from 0 to 255", value, ValueError)


def plain_color(value: Any) -> Any:
    """Return a colour as it was written, but in a form that cannot change."""
    plain = color(value)[: len(value)]
    return value if isinstance(value, str) or value == plain else plain


def one_of(name: str, value: object, meanings: dict[str, T]) -> T:
    """Return the meaning of one of a few words."""
    if isinstance(value, str) and value in meanings:
        return meanings[value]
    expected = " or ".join(f'"{word}"' for word in meanings)
    if isinstance(value, str):
        raise BadArgumentError(name, expected, value, ValueError, _suggestion(value, meanings))
    raise BadArgumentError(name, expected, value, TypeError)


def _suggestion(word: str, words: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word.lower().replace(" ", ""), list(words), 1, 0.7)
    return f' Did you mean "{close[0]}"?' if close else ""
