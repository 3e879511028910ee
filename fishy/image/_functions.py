"""The two decorators of the picture functions."""

import inspect
from collections import deque
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from fishy.image._arguments import BadArgumentError
from fishy.image._image import SIMPLE, Image, empty_image

P = ParamSpec("P")

_MOST_REMEMBERED = 2048  # by each function
_ADMITTED = 13  # once that many are, only one new picture in so many takes an old one's place
_PLAIN = {int, float, str}

TABLES: list[dict[Hashable, Image]] = []
"""What each function remembers. Emptying them changes nothing but speed."""


def picture_function(function: Callable[P, Image]) -> Callable[P, Image]:
    """Make a function name itself in its errors, and in the `repr` of the pictures it builds."""
    name = function.__name__.lstrip("_")

    @wraps(function)
    def named(*args: P.args, **kwargs: P.kwargs) -> Image:
        try:
            built = function(*args, **kwargs)
        except BadArgumentError as error:
            raise completed(error, function) from None
        return built._built_by(name, args, kwargs)

    return named


def remembered(function: Callable[P, Image]) -> Callable[P, Image]:
    """Make a `picture_function` that returns the very same simple picture for the same call.

    Students build each sprite anew in every `to_draw`. This way that costs a few look-ups, and
    the window knows the sprite by its identity instead of comparing it part by part.

    A full table changes slowly. So a scene with more pictures than fit still finds as many as do,
    and pictures that never come again cost little more than the look-up.
    """
    name, named = function.__name__.lstrip("_"), picture_function(function)
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    takes_pictures = any(parameter.annotation is Image for parameter in parameters)
    table: dict[Hashable, Image] = {}
    entries: deque[tuple[Hashable, object]] = deque()  # with arguments, so their ids stay theirs
    find, wait = table.get, 0
    TABLES.append(table)

    @wraps(function)
    def recalled(*args: P.args, **kwargs: P.kwargs) -> Image:
        nonlocal wait
        key: Hashable = args
        if takes_pictures:  # they stand in the key by identity: hashing a scene would be slow
            if kwargs or len(args) > SIMPLE:
                return named(*args, **kwargs)
            key = tuple([a if type(a) in _PLAIN else (id(a),) for a in args])
        elif kwargs:
            if "font" in kwargs:  # a file, which may have changed since the last call
                return named(*args, **kwargs)
            key = (args, *kwargs.items())
        try:
            built = find(key)
        except TypeError:  # something unhashable, such as a colour in a list
            return named(*args, **kwargs)
        if built is not None:
            return built
        try:  # as `named` does, without the cost of one more call
            built = function(*args, **kwargs)
        except BadArgumentError as error:
            raise completed(error, function) from None
        if built._call is None and built is not empty_image:
            built._call = (name, kwargs or None, *args)
        if wait > 0:
            wait -= 1
        elif built._weight <= SIMPLE:
            if len(entries) >= _MOST_REMEMBERED:
                table.pop(entries.popleft()[0], None)
                wait = _ADMITTED - 1
            table[key] = built
            entries.append((key, args))
        return built

    return recalled


def completed(error: BadArgumentError, function: Callable[..., object]) -> Exception:
    """Return the error to raise for a bad argument: it names the function and its parameters."""
    name = function.__name__.lstrip("_")
    made: Exception = error.kind(f"{name}: {error} The order is {name}{bare_signature(function)}.")
    return made


def bare_signature(function: Callable[..., object]) -> inspect.Signature:
    """Return a function's parameters without their types, as a student would write them."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([one.replace(annotation=one.empty) for one in parameters])
