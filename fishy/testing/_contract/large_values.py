"""Looking at a world of any size, in a short time."""

import reprlib

from fishy._values import all_parts, inside
from fishy.universe.internal import as_read

_ATOMS = {int, float, str, bool}  # most parts are these, so they are passed over quickly
_MOST_PARTS = 2000
_LONGEST_SKETCH = 300


def top_parts(whole: object) -> tuple[object, ...]:
    """Return all the parts of a small value, or those near the top of a large one.

    >>> top_parts((1, (2, 3), (0,) * 9999))[3:]
    (2, 3)
    """
    found, seen = [as_read(whole)], set()
    for value in found:
        if type(value) in _ATOMS or id(value) in seen:
            continue
        seen.add(id(value))
        if not (
            isinstance(value, (tuple, frozenset, list, set))
            and len(found) + len(value) > _MOST_PARTS
        ):
            found += inside(value)
        if len(found) > _MOST_PARTS:
            break
    return tuple(found[1:])


def sketch(whole: object) -> str:
    """Return the start of something like a value's repr, which may itself be endlessly long.

    >>> from fishy import Rng
    >>> sketch((Rng(1), ("a",)))
    "(Rng(seed=1), ('a',))"
    """
    text = _Sketcher().repr1(whole, 4)
    return text[:_LONGEST_SKETCH] + "..." * (len(text) > _LONGEST_SKETCH)


class _Sketcher(reprlib.Repr):
    def repr_instance(self, x: object, level: int) -> str:
        if not (fields := all_parts(x)):
            return super().repr_instance(x, level)
        shown = (
            f"{label[1:]}=" * (label[0] == ".") + self.repr1(part, level - 1)
            for label, part in fields
        )
        return f"{type(x).__name__}({', '.join(shown) if level > 0 else '...'})"
