"""Making a tree from a flat list: of its values, or of its parts as a pickle holds them."""

from collections.abc import Iterable
from typing import Any

from trees._shape import Shape, walk
from trees.tree import Leaf, Node, TernaryTree

Outline = tuple[tuple[type[Any], Any, int], ...]


def from_values(iterable: Iterable[Any]) -> TernaryTree:
    """Build a balanced tree that iterates over the given values in order.

    >>> TernaryTree.from_values([1, 2, 3, 4])
    Node(1, Leaf(2), Leaf(3), Leaf(4))
    """
    values = list(iterable)
    if (count := len(values)) % 3 != 1:
        below = count - (count - 1) % 3
        nearest = f"counts that fit are {below} and {below + 3}" if count else "that fits is 1"
        raise ValueError(f"from_values: no tree holds {count} values; the nearest {nearest}")
    return _balanced(values)


def _balanced(values: list[Any]) -> TernaryTree:
    """Build a tree with the first value on top, and the rest shared evenly among its subtrees."""
    first, rest = values[0], values[1:]
    if not rest:
        return Leaf(first)
    nodes = len(rest) // 3 - 1  # to share out. A subtree with n of them holds 3n + 1 values
    one = 3 * ((nodes + 2) // 3) + 1
    two = one + 3 * ((nodes + 1) // 3) + 1
    return Node(first, _balanced(rest[:one]), _balanced(rest[one:two]), _balanced(rest[two:]))


def outline_of(root: Shape) -> Outline:
    """Lay a tree flat, as `from_outline` takes it."""
    return tuple((type(tree), tree.value, len(tree._subtrees)) for tree in walk(root))


def from_outline(outline: Outline) -> TernaryTree:
    """Build a tree from the class, value and number of subtrees of each part. Pickles call this.

    >>> from_outline(((Node, 1, 3), (Leaf, 2, 0), (Leaf, 3, 0), (Leaf, 4, 0)))
    Node(1, Leaf(2), Leaf(3), Leaf(4))
    """
    built: list[TernaryTree] = []
    for kind, value, subtrees in reversed(outline):
        built.append(kind(value, *(built.pop() for _ in range(subtrees))))
    return built.pop()
