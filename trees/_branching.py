"""What makes a tree at home in Python: iteration, equality, copying, pickling and display."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

from trees._depth import walk
from trees._svg import as_svg
from trees._text import as_drawing, as_source

if TYPE_CHECKING:
    from trees._checks import Number

# A tree laid flat: the class, value and number of subtrees of each tree in it, in order.
Outline = tuple[tuple[type[Any], "Number", int], ...]


class Branching:
    """A value over some subtrees, which Python treats as it does a tuple.

    attrs and pickle would supply most of this, but theirs is recursive and fails on a tall tree.
    """

    __slots__ = ("_height",)

    _height: int

    if TYPE_CHECKING:

        @property
        def value(self) -> Number: ...

        @property
        def _subtrees(self) -> tuple[Branching, ...]: ...

    def __iter__(self) -> Iterator[Number]:
        return (tree.value for tree in walk(self))

    def __bool__(self) -> bool:
        return True  # No tree is empty, so there is no need to count.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Branching):
            return NotImplemented
        return self is other or all(
            mine.value == theirs.value and mine._height == theirs._height
            for mine, theirs in zip(walk(self), walk(other), strict=True)
        )

    def __hash__(self) -> int:
        return hash(tuple((tree.value, tree._height) for tree in walk(self)))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, tuple[Outline]]:
        outline = tuple((type(tree), tree.value, len(tree._subtrees)) for tree in walk(self))
        return _from_outline, (outline,)

    def __repr__(self) -> str:
        return as_source(self)

    def __str__(self) -> str:
        return as_drawing(self)

    def _repr_svg_(self) -> str:
        return as_svg(self)


def _from_outline(outline: Outline) -> Branching:
    """Rebuild a tree from the bottom up. Saved pickles name this function."""
    built: list[Branching] = []
    for kind, value, subtrees in reversed(outline):
        built.append(kind(value, *(built.pop() for _ in range(subtrees))))
    return built.pop()
