"""A world's fields as the rows of a tree, with what changed marked."""

import reprlib
from collections.abc import Iterator, Sequence

from attrs import frozen

from fishy._values import opener, parts, same
from fishy._values.internal import Digester
from fishy.universe import Tuning

_ABSENT = object()
_FEW = 8  # a field with more parts than this starts folded
_MOST_PARTS = 500


@frozen
class Row:
    """One line of the tree. `is_open` is None if there is nothing to unfold."""

    path: str
    depth: int
    label: str
    value: str
    is_changed: bool
    is_open: bool | None


def rows(world: object, before: object, toggled: frozenset[str] = frozenset()) -> list[Row]:
    """Return the visible rows. Those whose paths are `toggled` have been folded or unfolded.

    >>> from fishy import Rng
    >>> [(row.label, row.value, row.is_changed) for row in rows(Rng(8), before=Rng(7))]
    [('', 'Rng', True), ('seed', '7 → 8', True)]
    """
    return _rows("", 0, "", world, before, toggled)


def _rows(
    path: str, depth: int, label: str, value: object, old: object, toggled: frozenset[str]
) -> list[Row]:
    try:
        return list(_readable_rows(path, depth, label, value, old, toggled))
    except Exception:  # a value may fail to compare, to list its parts or to print
        return [Row(path, depth, label, f"<{type(value).__name__}>", value is not old, None)]


def _readable_rows(
    path: str, depth: int, label: str, value: object, old: object, toggled: frozenset[str]
) -> Iterator[Row]:
    is_changed = not same(old, value)
    inside = _inside(value)
    if depth and (line := _one_line(value)):
        if is_changed and not inside and old is not _ABSENT and (was := _one_line(old)):
            line = f"{was} → {line}"
        yield Row(path, depth, label, line, is_changed, None)
        return
    starts_open = depth == 0 or (depth == 1 and len(inside) <= _FEW)
    is_open = (starts_open and not isinstance(value, Tuning)) != (path in toggled)
    count = f" of {len(inside)}" if isinstance(value, tuple | frozenset) else ""
    yield Row(path, depth, label, type(value).__name__ + count, is_changed, is_open)
    if is_open:
        olds, digest = dict(parts(old)), Digester()
        for name, part in parts(value)[:_MOST_PARTS]:
            if isinstance(value, frozenset):  # its members have no places: they are new or not
                was_there = isinstance(old, frozenset) and part in old
                olds[name := f"{{{digest(part)}}}"] = part if was_there else _ABSENT
            shown = "" if isinstance(value, frozenset) else name.removeprefix(".")
            yield from _rows(path + name, depth + 1, shown, part, olds.get(name, _ABSENT), toggled)


def _one_line(value: object) -> str | None:
    """Return the value as text, if it is an atom or just two of them."""
    inside = _inside(value)
    if not inside:
        return f"{value:.6g}" if isinstance(value, float) else reprlib.repr(value)
    if len(inside) > 2 or any(map(_inside, inside)):
        return None
    name = "" if type(value) is tuple else type(value).__name__
    return f"{name}({', '.join(str(_one_line(part)) for part in inside)})"


def _inside(value: object) -> Sequence[object]:
    """Return a value's parts without labels, which would be slow to make for each row of a grid."""
    return opener(type(value))(value)
