"""A world's fields as the rows of a tree, with what changed marked."""

import reprlib
from collections import deque
from collections.abc import Callable, Iterator, Set
from itertools import repeat
from operator import eq

from attrs import frozen

from fishy._values import all_parts, inside, same
from fishy._values.internal import Digester, Snapshot
from fishy.universe import Tuning
from fishy.universe.internal import as_read

_ABSENT = object()
_FEW = 8  # a field with more parts than this starts folded
_MOST_PARTS = 500
_COLLECTIONS = (deque, tuple, frozenset, list, set, dict)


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
    is_alike = same if (new := as_read(world)) is world else _is_alike  # copies share no parts
    return _Tree(toggled, is_alike).rows("", 0, "", new, as_read(before))


@frozen
class _Tree:
    toggled: frozenset[str]
    is_alike: Callable[[object, object], bool]

    def rows(self, path: str, depth: int, label: str, value: object, old: object) -> list[Row]:
        try:
            return list(self._readable(path, depth, label, value, old))
        except Exception:  # a value may fail to compare, to list its parts or to print
            return [Row(path, depth, label, f"<{type(value).__name__}>", value is not old, None)]

    def _readable(
        self, path: str, depth: int, label: str, value: object, old: object
    ) -> Iterator[Row]:
        is_changed, size = not self.is_alike(old, value), len(inside(value))
        if depth and (line := _one_line(value)):
            if is_changed and not size and old is not _ABSENT and (was := _one_line(old)):
                line = f"{was} → {line}"
            yield Row(path, depth, label, line, is_changed, None)
            return
        starts_open = depth == 0 or (depth == 1 and size <= _FEW)
        is_open = (starts_open and not isinstance(value, Tuning)) != (path in self.toggled)
        count = f" of {size}" if isinstance(value, _COLLECTIONS) else ""
        yield Row(path, depth, label, type(value).__name__ + count, is_changed, is_open)
        if is_open:
            olds, digest = dict(all_parts(old)), Digester()
            for place, (name, part) in enumerate(all_parts(value)[:_MOST_PARTS]):
                if isinstance(value, frozenset):  # its members have no places: they are new or not
                    was_there = isinstance(old, frozenset) and part in old
                    olds[name := f"{{{digest(part)}}}"] = part if was_there else _ABSENT
                elif isinstance(value, set):  # and these are copies, so that cannot be told
                    olds[name := f"{{{place}}}"] = part
                shown = "" if isinstance(value, Set) else name.removeprefix(".")
                yield from self.rows(path + name, depth + 1, shown, part, olds.get(name, _ABSENT))


def _is_alike(old: object, new: object, objects: int = 2) -> bool:
    """Compare copies of objects that point at each other, going through only so many of them."""
    if type(old) is not type(new) or len(mine := inside(old)) != len(theirs := inside(new)):
        return False
    if not mine:  # a copy of a method or of a `Random` is not even equal
        copies = (Snapshot(getattr(one, "__name__", one), is_strict=False) for one in (old, new))
        return same(old, new) or eq(*(one.contents for one in copies))
    objects -= not isinstance(new, _COLLECTIONS)
    is_far = objects < 0 or isinstance(new, Set)
    return is_far or all(map(_is_alike, mine, theirs, repeat(objects)))


def _one_line(value: object) -> str | None:
    """Return the value as text, if it is an atom or just two of them."""
    if not (parts := inside(value)):
        return f"{value:.6g}" if isinstance(value, float) else reprlib.repr(value)
    if len(parts) > 2 or any(map(inside, parts)) or isinstance(value, dict):
        return None
    name = "" if type(value) is tuple else type(value).__name__
    return f"{name}({', '.join(str(_one_line(part)) for part in parts)})"
