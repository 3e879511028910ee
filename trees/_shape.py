"""Looping over a tree, and comparing two, with no recursion."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Protocol, cast

from trees.tree import TernaryTree


class Shape(Protocol):
    """Any tree, as this package sees it: a value over some subtrees, so many levels high."""

    value: Any
    _subtrees: tuple[Shape, ...]
    _height: int


def walk(root: Shape) -> Iterator[Shape]:
    """Yield a tree and every tree in it, in order."""
    pending = [root]
    while pending:
        yield (tree := pending.pop())
        pending += tree._subtrees[::-1]


def values(root: Shape) -> Iterator[Any]:
    """Yield a node's value, and then those on its left, in its middle and on its right."""
    return (tree.value for tree in walk(root))


def equal(one: Shape, other: object) -> Any:
    """Tell whether two trees have the same shape and values."""
    if not isinstance(other, TernaryTree):
        return NotImplemented
    another = cast(Shape, other)
    return one is another or all(
        mine.value == theirs.value and mine._height == theirs._height
        for mine, theirs in zip(walk(one), walk(another), strict=True)
    )


def hashed(root: Shape) -> int:
    """Return a hash that equal trees share."""
    return hash(tuple((tree.value, tree._height) for tree in walk(root)))
