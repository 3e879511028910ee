"""Trees of any height, in a language that allows only about a thousand nested calls.

From Python 3.11, a plain call from one Python function to another takes no C stack, so only the
recursion limit stops it. While a method of a tall node runs, the limit is raised by the two such
calls that the node adds, and by no more. Any other recursion, such as in the function given to
`map`, may well take C stack. It meets the limit as soon as it always did, and cannot overflow.
"""

import sys
from collections.abc import Callable
from functools import wraps
from threading import RLock, get_ident
from typing import Any, ClassVar

from trees._shape import Shape

Method = Callable[..., Any]

SHORT = 32  # levels. A tree so short leaves nearly all of the usual limit to its caller.


def allow_any_height(node_class: Any) -> None:
    """Have each of the six methods make room for itself on a tall node."""
    for name in ("size", "sum", "prod", "contains", "map", "max"):
        method = getattr(node_class, name)
        setattr(node_class, name, wraps(method)(_with_room(method)))


def _with_room(method: Method) -> Method:
    # One wrapper for each signature, because a call with *args is not plain: it takes C stack.

    def total(self: Shape) -> Any:
        if self._height <= SHORT:
            return method(self)
        with _Room():
            return method(self)

    def contains(self: Shape, n: Any) -> Any:
        if self._height <= SHORT:
            return method(self, n)
        with _Room():
            return method(self, n)

    def map(self: Shape, f: Any) -> Any:
        if self._height <= SHORT:
            return method(self, f)
        with _Room():
            return method(self, f)

    return {"contains": contains, "map": map}.get(method.__name__, total)


class _Room:
    """Room for two more calls. Threads share one limit, so it suits the one that needs most."""

    _lock = RLock()
    _usual_limit = 0
    _extras: ClassVar[dict[int, int]] = {}  # by thread, for those that are in a tall tree

    def __enter__(self) -> None:
        self._before = self._extras.get(get_ident(), 0)
        self._allow(self._before + 2)

    def __exit__(self, *error: object) -> None:
        self._allow(self._before)

    @classmethod
    def _allow(cls, extra: int) -> None:
        with cls._lock:
            if not cls._extras:
                cls._usual_limit = sys.getrecursionlimit()
                sys.setrecursionlimit(cls._usual_limit)  # raises if we are too deep to set it back
            cls._extras[get_ident()] = extra
            sys.setrecursionlimit(cls._usual_limit + max(cls._extras.values()))
            if not extra:
                del cls._extras[get_ident()]
