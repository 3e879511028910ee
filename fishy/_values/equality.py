"""Comparing values of any depth, and looking at a part that they share only once.

The `==` that attrs writes goes down every path to a part. A world that keeps its earlier selves
for undo has twice as many paths after each key.
"""

from itertools import compress
from operator import is_not
from typing import Any

from fishy._values.structure import ATOMS, Opener, field_names, getter, per_class


def same(one: object, other: object) -> bool:
    """Are two values known to be equal?

    >>> from functools import reduce
    >>> def doubled(times):
    ...     return reduce(lambda half, _: (half, half), range(times), ())
    >>> same(doubled(1000), doubled(1000)), same(doubled(1000), doubled(999))
    (True, False)
    """
    try:
        return _equal(one, other)
    except (RecursionError, ValueError):  # an array has no one answer
        return False


def compare_shared_parts_once(kind: type) -> None:
    """If attrs wrote a class's `==`, replace it with one that gives its answers as `same` does."""
    if "__eq__" in vars(kind) and (fields := _compared(kind)):

        def __eq__(self: object, other: object) -> Any:
            is_alike = type(other) is type(self)
            return _equal(fields(self), fields(other)) if is_alike else NotImplemented

        vars(__eq__)["fields"] = fields
        kind.__eq__ = __eq__  # type: ignore[assignment, method-assign]


def _equal(one: object, other: object) -> bool:
    pending, seen = [(one, other)], set()
    while pending:
        one, other = pending.pop()
        kind = type(one)
        if one is other or (pair := (id(one), id(other))) in seen:
            continue
        if not (fields := kind is type(other) and _compared(kind)):
            if not one == other:  # noqa: SIM201  (a class may define only ==)
                return False
            continue
        seen.add(pair)
        mine, theirs = fields(one), fields(other)
        if len(mine) != len(theirs):
            return False
        if not ATOMS.issuperset(map(type, mine)):
            pairs = compress(zip(mine, theirs, strict=True), map(is_not, mine, theirs))
            pending += reversed(list(pairs))
        elif mine != theirs:
            return False
    return True


@per_class
def _compared(kind: type) -> Opener | None:
    """Return what gives the parts that a class's `==` compares, if that is all that it does."""
    owner = next(parent for parent in kind.__mro__ if "__eq__" in vars(parent))
    if owner is tuple:
        return tuple
    method = vars(owner)["__eq__"]
    code = getattr(method, "__code__", None)
    is_generated = code and (
        code.co_filename.startswith("<attrs") or code.co_qualname.startswith("__create_fn__")
    )
    has_keys = any(field.eq_key for field in getattr(owner, "__attrs_attrs__", ()))
    if is_generated and not has_keys:
        return getter(field_names(owner))
    return getattr(method, "fields", None)
