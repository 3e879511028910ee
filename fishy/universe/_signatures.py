"""The parameters that a world's methods should have."""

import inspect
from collections.abc import Callable

from fishy.universe._world import World


def header(method: str) -> str:
    """Return the first line of a method, as a student would write it.

    >>> header("on_key")
    'def on_key(self, key):'
    """
    return f"def {method}({', '.join(_parameters(method))}):"


def accepts(kind: type[World], method: str) -> bool:
    """Can the class's method be called as World's is?"""
    function: Callable[..., object] = getattr(kind, method)
    takes_self = not isinstance(inspect.getattr_static(kind, method), staticmethod | classmethod)
    try:
        inspect.signature(function).bind(*_parameters(method)[0 if takes_self else 1 :])
    except TypeError:
        return False
    return True


def _parameters(method: str) -> list[str]:
    return list(inspect.signature(getattr(World, method)).parameters)
