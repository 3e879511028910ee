"""Writing a picture as the code that builds it."""

from collections.abc import Sequence
from typing import Any

Call = tuple[Any, ...]
"""A function's name, its keyword arguments or None, and then each of its other arguments."""

NOTHING: Call = ("overlay", None)
"""The call that returns `empty_image`."""

MOST_SHOWN = 100
"""How many members of a tuple are written out."""


def source(value: object, picture: type[Any], depth: int, budget: list[int]) -> str:
    """Return the code for a value, with `...` past a depth or once the budget is spent."""
    if isinstance(value, bytes):  # all the pixels of a bitmap
        return "..."
    if not isinstance(value, picture | tuple):
        return repr(value).removesuffix(".0")
    budget[0] -= 1
    if depth == 0 or budget[0] < 0:
        return "..."

    def each(values: Sequence[object]) -> list[str]:
        shown = [source(one, picture, depth - 1, budget) for one in values[:MOST_SHOWN]]
        return shown + ["..."] * (len(values) > MOST_SHOWN)

    if isinstance(value, tuple):
        return f"({', '.join(each(value))}{',' * (len(value) == 1)})"
    if value._call in (NOTHING, None):  # the inner parts of a picture have no call
        return "empty_image" if value._call else "..."
    name, kwargs, *args = value._call
    named = map("{}={}".format, kwargs or {}, each(list((kwargs or {}).values())))
    return f"{name}({', '.join([*each(args), *named])})"
