"""The decorator that lets a picture function return the very same picture for the same call.

Students build each sprite anew in every `to_draw`. This way that costs a few look-ups, and the
window knows the sprite by its identity instead of comparing it part by part.
"""

import inspect
from collections import deque
from collections.abc import Callable, Hashable
from functools import update_wrapper
from textwrap import indent
from typing import Any, ParamSpec
from weakref import ref

from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.decorators import completed
from fishy.image._model.image import SIMPLE, Image, empty_image

P = ParamSpec("P")

LEAST_ROOM = 2048  # pictures, for each function
_ADMITTED = 29  # once that is taken, only one new picture in so many takes an old one's place
_LOOKS = 4  # at old pictures, for each new one that is admitted
# The steps of a fold hold each other, so they look as if they were in use when none is.
_LONG_STREAK = 2 * SIMPLE

TABLES: list[dict[Hashable, Image]] = []
"""What each function remembers. Emptying them changes nothing but speed."""

# The wrapper is written out for each function, with that function's own parameters, as attrs does
# for `__init__`. One that took `*args` would cost more than the making of a shape.
_BODY = """
    try:
        built = find(key := {key})
    except TypeError:  # something unhashable, such as a colour in a list
        built = key = None
    if built is not None:
        return built
    try:
        built = function({arguments})
    except BadArgumentError as error:
        raise completed(error, function) from None
    if built._call is not None or built is empty_image:  # as `rotate(0, picture)` makes nothing new
        return built
    built._call = (name, {keywords}, {positional})  # which keeps alive all whose ids are in the key
    if memory.wait:
        memory.wait -= 1
    elif key is not None and built._weight <= SIMPLE:
        memory.keep(key, built)
    return built
"""
# Each step of a fold passes two pictures, and a call with no star in it is much quicker.
_FOR_TWO = """
    if len(images) == 2:
        one, two = images"""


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
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    given = [one for one in parameters if one.kind is not one.KEYWORD_ONLY]
    has_more, takes_pictures = len(given) < len(parameters), Image in (p.annotation for p in given)
    positional = ", ".join("*" * (one.kind is one.VAR_POSITIONAL) + one.name for one in given)
    key = ", ".join(_key_of(one, takes_pictures) for one in given)
    arguments = positional + ", **more" * has_more
    body = _BODY.format(
        arguments=arguments,
        # What names a font file is not remembered, since the file may have changed.
        key=f"None if 'font' in more else ({key}, *more.items())" if has_more else f"({key},)",
        keywords="more or None" if has_more else "None",
        positional=positional,
    )
    if "*images" in positional:
        named = body.replace("*map(id, images)", "id(one), id(two)")
        body = _FOR_TWO + indent(named.replace("*images", "one, two"), "    ") + body
    source = f"def wrapper({arguments}):{body}"
    memory, name = _Memory(), function.__name__.lstrip("_")
    names: dict[str, Any] = {
        "BadArgumentError": BadArgumentError, "SIMPLE": SIMPLE, "completed": completed,
        "empty_image": empty_image, "find": memory.table.get, "function": function,
        "memory": memory, "name": name, "__name__": __name__,
    }  # fmt: skip
    exec(compile(source, __file__ + ":wrapper", "exec"), names)
    wrapper: Callable[P, Image] = update_wrapper(names["wrapper"], function)
    return wrapper


def _key_of(parameter: inspect.Parameter, beside_pictures: bool) -> str:
    """Return the code for a parameter's part of a key. Hashing a scene would be slow."""
    name = parameter.name
    if parameter.annotation is Image:
        return f"*map(id, {name})" if parameter.kind is parameter.VAR_POSITIONAL else f"id({name})"
    is_number = beside_pictures and parameter.annotation is not str
    return f"{name}, type({name})" if is_number else name  # True is equal to 1, but refused
