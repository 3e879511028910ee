"""The parameters that a world's or universe's methods should have."""

import inspect
from collections.abc import Callable

from fishy.universe._checks.roles import WORLD, Role, role_of


def header(method: str, role: Role = WORLD) -> str:
    """Return the first line of a method, as a student would write it.

    >>> header("on_key")
    'def on_key(self, key):'
    """
    return f"def {method}({', '.join(_parameters(method, role))}):"


def accepts(kind: type, method: str) -> bool:
    """Can the class's method be called as its base's is?"""
    function: Callable[..., object] = getattr(kind, method)
    takes_self = not isinstance(inspect.getattr_static(kind, method), staticmethod | classmethod)
    try:
        inspect.signature(function).bind(*_parameters(method, role_of(kind))[not takes_self :])
    except TypeError:
        return False
    return True


def _parameters(method: str, role: Role) -> list[str]:
    return list(inspect.signature(getattr(role.base, method)).parameters)
