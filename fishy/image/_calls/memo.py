"""The decorator that lets a picture function return the very same picture for the same call.

Students build each sprite anew in every `to_draw`. This way that costs a few look-ups, and the
window knows the sprite by its identity instead of comparing it part by part.
"""

import marshal
from collections import deque
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec
from weakref import ref

from fishy.image._calls.arguments import BadArgumentError, completed
from fishy.image._calls.decorators import call_of
from fishy.image._calls.source import Call
from fishy.image._model.image import SIMPLE, Image
from fishy.image._pens import Pen

P = ParamSpec("P")

LEAST_ROOM = 2048  # pictures, for each function
_ADMITTED = 29  # once that is taken, only one new picture in so many takes an old one's place
_LOOKS = 4  # at old pictures, for each new one that is admitted
# The steps of a fold hold each other, so they look as if they were in use when none is.
_LONG_STREAK = 2 * SIMPLE

_BY_IDENTITY = (Image, Pen)  # comparing them is slow, and a picture's call keeps them alive

TABLES: list[dict[Hashable, Image]] = []
"""What each function remembers. Emptying them changes nothing but speed."""


class _Memory:
    """One function's table. It grows for as long as the pictures in it are still being used.

    Otherwise it changes only slowly, so pictures that never come again cost little more than the
    look-up, and do not push out those that do.
    """

    def __init__(self) -> None:
        self.table: dict[Hashable, Image] = {}
        self.wait = 0  # how many new pictures to let by
        self._keys: deque[Hashable] = deque()
        self._streak = 0  # how many of the oldest pictures running have been in use
        TABLES.append(self.table)

    def keep(self, key: Hashable, built: Image) -> None:
        if key is None or key in self.table:  # as when a list or a Fraction stood for the same
            return
        if len(self._keys) >= LEAST_ROOM:
            for _ in range(_LOOKS):
                self._streak = 0 if self._drop_oldest() else self._streak + 1
                if self._streak > _LONG_STREAK or len(self._keys) < LEAST_ROOM:
                    break
            self.wait = 0 if self._streak > _LONG_STREAK else _ADMITTED - 1
        self.table[key] = built
        self._keys.append(key)

    def _drop_oldest(self) -> bool:
        """Drop the oldest picture, and say so, unless something else holds it too."""
        key = self._keys.popleft()
        if key in self.table and (used := ref(self.table.pop(key))()) is not None:
            self.table[key] = used
            self._keys.append(key)
            return False
        return True


def remembered(function: Callable[P, Image]) -> Callable[P, Image]:
    """Do what `picture_function` does, and remember the simple pictures that come of it."""
    name, memory = function.__name__.lstrip("_"), _Memory()

    @wraps(function)
    def again(*args: P.args, **kwargs: P.kwargs) -> Image:
        plain_key: tuple[object, ...] | None = args
        for one in args:  # strings and ints are their own key
            if type(one) is not str and type(one) is not int:
                plain_key = _plain_key(args)
                break
        if kwargs:
            plain_key = None
        if (built := memory.table.get(plain_key or _key(args, kwargs))) is not None:
            return built
        try:
            built = function(*args, **kwargs)
        except BadArgumentError as error:
            raise completed(error, function) from None
        if built._call is not None:  # `rotate(0, dot)` makes nothing new
            return built
        call: Call = (name, None, *args) if plain_key else call_of(name, args, kwargs)
        built._call = call
        if memory.wait:
            memory.wait -= 1
        elif built._weight <= SIMPLE and "font" not in kwargs:  # a file may change
            memory.keep(plain_key or _key(call[2:], call[1]), built)
        return built

    return again


def _plain_key(args: tuple[object, ...]) -> tuple[object, ...] | None:
    """Do the work of `_key` more quickly, if the arguments are the usual ones and cannot change."""
    key: list[object] = []
    for one in args:
        if type(one) is str or type(one) is int:
            key.append(one)
        elif type(one) is float:
            key.append((float, one))
        elif type(one) is tuple and _are_ints(one):
            key.append(one)
        elif isinstance(one, Image) or type(one) is Pen:
            key.append(id(one))
        else:
            return None
    return tuple(key)


def _are_ints(rgb: tuple[object, ...]) -> bool:
    """Are these three or four ints, as in a colour?"""
    return 2 < len(rgb) < 5 and type(rgb[0]) is type(rgb[1]) is type(rgb[2]) is type(rgb[-1]) is int


def _key(args: Any, kwargs: dict[str, Any] | None) -> bytes | None:
    """Return what only the very same call has, if its arguments are of plain types.

    Being equal is not enough: 1 is a part of a colour, but 1.0 and True are mistakes. `marshal`
    tells those apart at any depth, and is quick. Its version 2 ignores which objects are shared.
    """
    if kwargs:
        args = (tuple(kwargs), *args, *kwargs.values())
    if kwargs or (args and isinstance(args[-1], _BY_IDENTITY)):  # if any is there, one comes last
        args = [id(one) if isinstance(one, _BY_IDENTITY) else one for one in args]
    try:
        return marshal.dumps(args, 2)
    except ValueError:
        return None
