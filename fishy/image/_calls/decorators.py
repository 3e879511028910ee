"""What makes a function a picture function: it names itself in its errors and its pictures."""

from collections.abc import Callable
from functools import wraps
from os import PathLike, fspath
from typing import Any, ParamSpec

from fishy.image._calls.arguments import BadArgumentError, completed
from fishy.image._calls.integers import as_integer
from fishy.image._calls.source import Call
from fishy.image._model.image import Image
from fishy.image._pens import Pen

P = ParamSpec("P")

_PLAIN = frozenset({str, float, int, bool, type(None), Pen})


def picture_function(function: Callable[P, Image]) -> Callable[P, Image]:
    """Make a function name itself in its errors, and in the `repr` of the pictures it builds."""
    name = function.__name__.lstrip("_")

    @wraps(function)
    def named(*args: P.args, **kwargs: P.kwargs) -> Image:
        try:
            built = function(*args, **kwargs)
        except BadArgumentError as error:
            raise completed(error, function) from None
        built._call = built._call or call_of(name, args, kwargs)
        return built

    return named


def call_of(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Call:
    """Return the record of a call that went well, for its picture to keep."""
    for one in args:
        if type(one) in _PLAIN or isinstance(one, Image):
            continue
        if type(one) is not tuple or not _PLAIN.issuperset(map(type, one)):
            args = tuple(map(copied, args))
            break
    return name, {key: copied(one) for key, one in kwargs.items()} if kwargs else None, *args


def copied(argument: Any) -> Any:
    """Return a good argument in a form that cannot change later, and names no class of the user's.

    >>> copied([[0, 1.5], [0, 1]])
    ((0, 1.5), (0, 1))
    """
    if type(argument) in _PLAIN or isinstance(argument, Image):
        return argument
    if isinstance(argument, (tuple, list)):
        return tuple(map(copied, argument))
    if isinstance(argument, str | PathLike):
        return str.__str__(fspath(argument))
    if (integer := as_integer(argument)) is not None:
        return integer
    return float(argument) if hasattr(argument, "__float__") else bool(argument)
