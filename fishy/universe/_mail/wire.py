"""A message as JSON text, for the network and for replays. Nothing is imported or evaluated."""

import json
import re
import reprlib
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import Any

from attrs import frozen

from fishy._values import init_fields, per_class
from fishy.universe._checks.errors import WorldError
from fishy.universe._mail.messages import DEEPEST, TOO_DEEP, fault_in

LONGEST_MESSAGE = 256_000
"""The most bytes of JSON that a message may take."""

_LONGEST_NAME = 200
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+', re.DOTALL)
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}


class GarbledError(WorldError):
    """Some text is no message, or is past a limit. Its sender is at fault."""


@frozen(repr=False)
class Sealed:
    """A message that is still `text`. Only its receiver knows which classes it may hold."""

    text: str

    def __repr__(self) -> str:
        return ascii(self.text[:200])[1:-1] + "..." * (len(self.text) > 200)


def encode(message: object) -> str:
    """Return the text of a message that has been checked.

    >>> from fishy import Rng
    >>> encode(("seed", Rng(7), None))
    '["seed",{"Rng":{"seed":7}},null]'
    """
    return message.text if isinstance(message, Sealed) else _ENCODER.encode(message)


def decode(text: str, class_called: Callable[[str], type]) -> Any:
    """Return the message that some text stands for, with no trust in the text.

    >>> from fishy import Rng
    >>> decode('["seed",{"Rng":{"seed":7}},null]', {"Rng": Rng}.__getitem__)
    ('seed', Rng(seed=7), None)
    """
    message = _made(parse(text), cache(class_called))
    if fault := fault_in(message):
        raise GarbledError(fault)
    return message


def parse(text: str) -> Any:
    """Return any JSON as lists and dicts. Its depth is measured first, since json recurses."""
    brackets = _NOT_A_BRACKET.sub("", text) if text.count("[") + text.count("{") > DEEPEST else ""
    if max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > 2 * DEEPEST:
        raise GarbledError(TOO_DEEP)
    try:
        return json.loads(text)
    except ValueError:
        raise _garbled(text) from None


def _made(data: Any, class_called: Callable[[str], type]) -> Any:
    if type(data) not in (list, dict):
        return data
    if type(data) is list:
        is_flat = {list, dict}.isdisjoint(map(type, data))
        return tuple(data if is_flat else [_made(part, class_called) for part in data])
    match list(data.items()):
        case [(name, dict(given))] if name.isidentifier() and len(name) <= _LONGEST_NAME:
            kind = class_called(name)
        case _:
            raise _garbled(data)
    if (names := _aliases(kind)).keys() != given.keys():
        raise GarbledError(
            f"Run the same program on both sides. The receiver's {name} has the fields "
            f"{list(names)}, and the sender's has {reprlib.repr(list(given))}."
        )
    return kind(**{names[one]: _made(given[one], class_called) for one in names})


def _garbled(data: object) -> GarbledError:
    return GarbledError(f"Send it with Fishy. {reprlib.repr(data)} stands for no message.")


def _as_object(value: Any) -> object:
    return {type(value).__name__: {name: getattr(value, name) for name in _aliases(type(value))}}


_aliases = per_class(init_fields)
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_object)
