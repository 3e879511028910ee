"""The design: a ternary tree is a Leaf or a Node, and each answers for itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from attrs import field, frozen

from trees._branching import AnyDepth
from trees._checks import check_count, is_number, is_tree
from trees._shape import Number


class TernaryTree(AnyDepth, ABC):
    """A tree of numbers: either a Leaf, or a Node with three subtrees.

    No tree is empty, so a tree holds 1, 4, 7, … values. The base class lets it be compared,
    printed and looped over, and keeps the six methods working however tall it is.

    >>> tree = Node(2, Leaf(3), Leaf(-1), Leaf(4))
    >>> len(tree), 3 in tree, list(tree)
    (4, True, [2, 3, -1, 4])
    """

    __slots__ = ()

    @abstractmethod
    def size(self) -> int:
        """Count the values in this tree."""

    @abstractmethod
    def sum(self) -> Number:
        """Add up the values in this tree."""

    @abstractmethod
    def prod(self) -> Number:
        """Multiply the values in this tree."""

    @abstractmethod
    def contains(self, n: Number) -> bool:
        """Tell whether n is a value in this tree."""

    @abstractmethod
    def map(self, f: Callable[[Number], Number]) -> TernaryTree:
        """Return a tree of the same shape, with f applied once to each value, in order."""

    @abstractmethod
    def max(self) -> Number:
        """Return the largest value in this tree."""

    @staticmethod
    def from_values(iterable: Iterable[Number]) -> TernaryTree:
        """Build a balanced tree that iterates over the given values in order.

        >>> TernaryTree.from_values([1, 2, 3, 4])
        Node(1, Leaf(2), Leaf(3), Leaf(4))
        """
        values = list(iterable)
        check_count(len(values))
        return _balanced(values)

    def __len__(self) -> int:
        return self.size()

    def __contains__(self, n: Number) -> bool:
        return self.contains(n)


@frozen
class Leaf(TernaryTree):
    """A tree that is a single number."""

    value: Number = field(validator=is_number)

    def size(self) -> int:
        """Count the values in this leaf.

        >>> Leaf(3).size()
        1
        """
        return 1

    def sum(self) -> Number:
        """Add up the values in this leaf.

        >>> Leaf(3).sum()
        3
        """
        return self.value

    def prod(self) -> Number:
        """Multiply the values in this leaf.

        >>> Leaf(3).prod()
        3
        """
        return self.value

    def contains(self, n: Number) -> bool:
        """Tell whether n is this leaf's value.

        >>> Leaf(3).contains(3), Leaf(3).contains(4)
        (True, False)
        """
        return self.value == n

    def map(self, f: Callable[[Number], Number]) -> Leaf:
        """Return a leaf that holds f of this one's value.

        >>> Leaf(-3).map(abs)
        Leaf(3)
        """
        return Leaf(f(self.value))

    def max(self) -> Number:
        """Return the largest value in this leaf.

        >>> Leaf(-3).max()
        -3
        """
        return self.value


@frozen
class Node(TernaryTree):
    """A tree that is a number and three subtrees.

    Every method follows one template: combine my value with the answers of my subtrees.
    """

    value: Number = field(validator=is_number)
    left: TernaryTree = field(validator=is_tree)
    middle: TernaryTree = field(validator=is_tree)
    right: TernaryTree = field(validator=is_tree)

    def size(self) -> int:
        """Count the values in this node and its subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).size()
        4
        """
        return 1 + self.left.size() + self.middle.size() + self.right.size()

    def sum(self) -> Number:
        """Add up the values in this node and its subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).sum()
        8
        """
        return self.value + self.left.sum() + self.middle.sum() + self.right.sum()

    def prod(self) -> Number:
        """Multiply the values in this node and its subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).prod()
        -24
        """
        return self.value * self.left.prod() * self.middle.prod() * self.right.prod()

    def contains(self, n: Number) -> bool:
        """Tell whether n is this node's value or is in one of its subtrees.

        >>> tree = Node(2, Leaf(3), Leaf(-1), Leaf(4))
        >>> tree.contains(-1), tree.contains(0)
        (True, False)
        """
        return (
            self.value == n
            or self.left.contains(n)
            or self.middle.contains(n)
            or self.right.contains(n)
        )

    def map(self, f: Callable[[Number], Number]) -> Node:
        """Return a node that holds f of this one's value, over its mapped subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).map(lambda n: n * 10)
        Node(20, Leaf(30), Leaf(-10), Leaf(40))
        """
        return Node(f(self.value), self.left.map(f), self.middle.map(f), self.right.map(f))

    def max(self) -> Number:
        """Return the largest value in this node and its subtrees.

        >>> Node(-2, Leaf(-3), Leaf(-1), Leaf(-4)).max()
        -1
        """
        return max(self.value, self.left.max(), self.middle.max(), self.right.max())


def _balanced(values: list[Number]) -> TernaryTree:
    """Build a tree with the first value on top, and the rest shared evenly among its subtrees."""
    first, rest = values[0], values[1:]
    if not rest:
        return Leaf(first)
    nodes = len(rest) // 3 - 1  # to share out. A subtree with n of them holds 3n + 1 values
    one = 3 * ((nodes + 2) // 3) + 1
    two = one + 3 * ((nodes + 1) // 3) + 1
    return Node(first, _balanced(rest[:one]), _balanced(rest[one:two]), _balanced(rest[two:]))
