"""Reading a user's parameters and annotations.

From 3.14, Python works out an annotation when it is asked for. That fails for a name that is
imported only for a type checker, unless we ask for forward references.
"""

import inspect
import sys
from collections.abc import Callable
from typing import Any

_FORGIVING: dict[str, Any] = {}
if sys.version_info >= (3, 14):
    from annotationlib import Format

    _FORGIVING["annotation_format"] = Format.FORWARDREF


def signature(function: Callable[..., object]) -> inspect.Signature:
    """Return a function's or a class's parameters, whatever their annotations name."""
    return inspect.signature(function, **_FORGIVING)


def annotations_of(owner: Callable[..., object]) -> dict[str, object]:
    """Return the annotations of a function, or in a class's own body, whatever they name."""
    if sys.version_info >= (3, 14):
        return inspect.get_annotations(owner, format=Format.FORWARDREF)
    return inspect.get_annotations(owner)


def is_protocol(value: object) -> bool:
    """Is this a `Protocol`, which stands for any class that has its methods?"""
    return issubclass(type(value), type) and bool(vars(value).get("_is_protocol"))
