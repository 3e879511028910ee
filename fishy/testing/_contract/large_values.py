"""Looking at a world of any size, in a short time."""

import reprlib
from collections.abc import Iterator

from fishy._values import opener, parts

_MOST_PARTS = 2000
_LONGEST_SKETCH = 300


def top_parts(whole: object) -> tuple[object, ...]:
    """Return all the parts of a small value, or those near the top of a large one.

    >>> top_parts((1, (2, 3), (0,) * 9999))[3:]
    (2, 3)
    """
    found = [whole]
    for value in found:
        if not (isinstance(value, tuple | frozenset) and len(found) + len(value) > _MOST_PARTS):
            found += opener(type(value))(value)
        if len(found) > _MOST_PARTS:
            break
    return tuple(found[1:])


def sketch(whole: object) -> str:
    """Return the start of something like a value's repr, which may itself be endlessly long.

    >>> from fishy import Rng
    >>> sketch((Rng(1), ("a",)))
    "(Rng(seed=1), ('a',))"
    """
    text = ""
    for piece in _pieces(whole):
        if len(text := text + piece) > _LONGEST_SKETCH:
            return text + "..."
    return text


def _pieces(value: object) -> Iterator[str]:
    if not (inside := parts(value)):
        yield reprlib.repr(value)
        return
    is_tuple = type(value) is tuple
    yield "(" if is_tuple else f"{type(value).__name__}("
    for index, (label, part) in enumerate(inside):
        yield ", " * (index > 0) + f"{label[1:]}=" * label.startswith(".")
        yield from _pieces(part)
    yield ",)" if is_tuple and len(inside) == 1 else ")"
