"""What the machinery knows of any tree."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

# An int, float, Fraction or Decimal. A type checker would refuse arithmetic on the union of the
# four, because a Decimal adds to neither a float nor a Fraction.
Number: TypeAlias = float | Any


class Shape:
    """A value over some subtrees, which knows how many levels high it is."""

    __slots__ = ("_height",)

    _height: int
    _subtrees: tuple[Shape, ...] = ()

    if TYPE_CHECKING:

        @property
        def value(self) -> Number: ...

    def __iter__(self) -> Iterator[Number]:
        return (tree.value for tree in walk(self))


def walk(root: Shape, opens: Callable[[Shape], bool] | None = None) -> Iterator[Shape]:
    """Yield root and the trees in it, in order, looking inside only those that it `opens`."""
    stack = [root]
    while stack:
        tree = stack.pop()
        yield tree
        if opens is None or opens(tree):
            stack += tree._subtrees[::-1]
