"""What makes a function a picture function: it names itself in its errors and its pictures."""

import inspect
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec

from fishy.image._calls.arguments import BadArgumentError
from fishy.image._model.image import Image

P = ParamSpec("P")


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


def recent(function: Callable[P, Image]) -> Callable[P, Image]:
    """Make a function return the very same picture for one of its last few calls."""
    cached: Callable[..., Image] = lru_cache(maxsize=16, typed=True)(function)

    @wraps(function)
    def again(*args: P.args, **kwargs: P.kwargs) -> Image:
        try:
            return cached(*args, **kwargs)
        except TypeError:
            pass  # something cannot be hashed, or else the next line says what is wrong
        return function(*args, **kwargs)

    return again


def completed(error: BadArgumentError, function: Callable[..., object]) -> Exception:
    """Return the error to raise for a bad argument: it names the function and its parameters."""
    name = function.__name__.lstrip("_")
    made: Exception = error.kind(f"{name}: {error} The order is {name}{bare_signature(function)}.")
    return made


def bare_signature(function: Callable[..., object]) -> inspect.Signature:
    """Return a function's parameters without their types, as a student would write them."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([one.replace(annotation=one.empty) for one in parameters])
