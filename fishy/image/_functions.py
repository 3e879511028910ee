"""The two decorators that the picture functions share."""

import inspect
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from fishy.image._arguments import BadArgumentError
from fishy.image._image import SIMPLE, Image

P = ParamSpec("P")

_MOST_REMEMBERED = 4096
_PLAIN = {int, float, str}


def picture_function(function: Callable[P, Image]) -> Callable[P, Image]:
    """Make a function name itself in its errors, and in the `repr` of the pictures it builds."""
    name = function.__name__.lstrip("_")

    @wraps(function)
    def named(*args: P.args, **kwargs: P.kwargs) -> Image:
        try:
            built = function(*args, **kwargs)
        except BadArgumentError as error:
            order = f"{name}{bare_signature(function)}"
            raise error.kind(f"{name}: {error} The order is {order}.") from None
        return built._built_by(name, args, kwargs)

    return named


def bare_signature(function: Callable[..., object]) -> inspect.Signature:
    """Return a function's parameters without their types, as a student would write them."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([one.replace(annotation=one.empty) for one in parameters])


_remembered: dict[Hashable, tuple[Image, object]] = {}


def remembered(function: Callable[P, Image]) -> Callable[P, Image]:
    """Make a function return the very same simple picture when it is called the same way again.

    Students build each sprite anew in every `to_draw`. This way that costs a few look-ups, and
    the window knows the sprite by its identity instead of comparing it part by part.
    """
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    takes_pictures = any(parameter.annotation is Image for parameter in parameters)

    @wraps(function)
    def recalled(*args: P.args, **kwargs: P.kwargs) -> Image:
        if kwargs:
            return function(*args, **kwargs)
        if takes_pictures:  # they stand in the key by identity: hashing a scene would be slow
            key: Hashable = (function, *[a if type(a) in _PLAIN else (id(a),) for a in args])
        else:
            key = (function, args)
        try:
            return _remembered[key][0]
        except KeyError:
            pass
        except TypeError:  # something unhashable, such as a colour in a list
            return function(*args, **kwargs)
        built = function(*args, **kwargs)
        if built._weight <= SIMPLE:
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[key] = (built, args)  # the arguments live on, so their ids stay theirs
        return built

    return recalled
