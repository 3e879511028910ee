"""Reading one JSON object of a replay, and its fields, with no trust in either.

All of it raises ValueError with the cause; the caller adds the file and the line.
"""

import json
import re
import reprlib
from collections.abc import Mapping
from typing import Any

MOST_BYTES = 64 * 2**20
LONGEST_LINE = 2**16
LONGEST_HOLDER = 2**21  # of a line that holds saved data or a message, with all its escapes
DEEPEST = 4
LONGEST_NAME = 200
LARGEST_NUMBER = 10**9

Json = dict[str, Any]

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')


def parse(text: str, longest: int = LONGEST_LINE) -> Json:
    """Return the object on a line. If it is not JSON at all, the error is a JSONDecodeError."""
    if len(text) > longest:
        raise ValueError(f"the line is past the limit of {longest:,} characters")
    if text.count("{") + text.count("[") > DEEPEST:
        depth = 0
        for bracket in re.findall(r"[][{}]", _STRING.sub("", text)):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                raise ValueError(f"the line is nested past the limit of {DEEPEST} levels")
    data = _DECODER.decode(text)
    if not isinstance(data, dict):
        raise ValueError("this is not a line of a replay, which is a JSON object")
    return data


def is_unfinished(text: str) -> bool:
    """Does a line open an object and never close it?"""
    bare = _STRING.sub("", text).lstrip()
    return bare.startswith("{") and "}" not in bare


def bad(name: str, expected: str, value: object) -> ValueError:
    """Return the error for a field with a wrong value."""
    return ValueError(f'"{name}" must be {expected}, not {reprlib.repr(value)}')


def only(data: Mapping[str, object], *known: str, what: str = "field") -> None:
    """Refuse any other name. To pass over one might be to play another game."""
    for name in data:
        if name not in known:
            hint = ". If a newer Fishy recorded it, upgrade Fishy" * (what == "field")
            raise ValueError(f"unknown {what} {reprlib.repr(name)}{hint}")


def typed(data: Json, name: str, kind: type, expected: str) -> Any:
    """Return a field, which must be there and of this very class."""
    if name not in data:
        raise ValueError(f'"{name}" is missing')
    if type(data[name]) is not kind:
        raise bad(name, expected, data[name])
    return data[name]


def whole(data: Json, name: str, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER) -> int:
    """Return a field that is a whole number within limits."""
    value: int = typed(data, name, int, "a whole number")
    if not low <= value <= high:
        raise bad(name, f"from {low:,} to {high:,}", value)
    return value


def word(data: Json, name: str) -> str:
    """Return a field that is a short string."""
    value: str = typed(data, name, str, "a string")
    if not 0 < len(value) <= LONGEST_NAME:
        raise bad(name, f"1 to {LONGEST_NAME} characters long", value)
    return value


def _object(pairs: list[tuple[str, object]]) -> Json:
    if len(data := dict(pairs)) < len(pairs):
        raise ValueError("a field stands twice")
    return data


def _integer(digits: str) -> int:
    if len(digits) > 50:
        raise ValueError(f"a number of {len(digits):,} digits is past every limit")
    return int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)
