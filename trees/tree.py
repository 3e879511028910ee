"""Ternary trees: a tree is a Leaf or a Node, and each answers for itself.

To add a method, declare it in TernaryTree. Then write it for Leaf and for Node, with examples.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable

from attrs import frozen


class TernaryTree(ABC):
    """A tree of numbers: either a Leaf, or a Node with three subtrees."""

    @abstractmethod
    def size(self) -> int:
        """Count the values in this tree."""

    @abstractmethod
    def sum(self) -> float:
        """Add up the values in this tree."""

    @abstractmethod
    def prod(self) -> float:
        """Multiply the values in this tree."""

    @abstractmethod
    def contains(self, n: float) -> bool:
        """Tell whether n is a value in this tree."""

    @abstractmethod
    def map(self, f: Callable[[float], float]) -> TernaryTree:
        """Return a tree of the same shape, with f applied once to each value, in order."""

    @abstractmethod
    def max(self) -> float:
        """Return the largest value in this tree."""


@frozen
class Leaf(TernaryTree):
    """A tree that is a single number."""

    value: float

    def size(self) -> int:
        """Count the values in this leaf.

        >>> Leaf(3).size()
        1
        """
        return 1

    def sum(self) -> float:
        """Add up the values in this leaf.

        >>> Leaf(3).sum()
        3
        """
        return self.value

    def prod(self) -> float:
        """Multiply the values in this leaf.

        >>> Leaf(3).prod()
        3
        """
        return self.value

    def contains(self, n: float) -> bool:
        """Tell whether n is this leaf's value.

        >>> Leaf(3).contains(3), Leaf(3).contains(4)
        (True, False)
        """
        return self.value == n

    def map(self, f: Callable[[float], float]) -> Leaf:
        """Return a leaf that holds f of this one's value.

        >>> Leaf(-3).map(abs)
        Leaf(3)
        """
        return Leaf(f(self.value))

    def max(self) -> float:
        """Return the largest value in this leaf.

        >>> Leaf(-3).max()
        -3
        """
        return self.value

    def __repr__(self) -> str:
        return f"Leaf({self.value!r})"


@frozen
class Node(TernaryTree):
    """A tree that is a number and three subtrees.

    Every method follows one template: combine my value with the answers of my subtrees.
    """

    value: float
    left: TernaryTree
    middle: TernaryTree
    right: TernaryTree

    def size(self) -> int:
        """Count the values in this node and its subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).size()
        4
        """
        return 1 + self.left.size() + self.middle.size() + self.right.size()

    def sum(self) -> float:
        """Add up the values in this node and its subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).sum()
        8
        """
        return self.value + self.left.sum() + self.middle.sum() + self.right.sum()

    def prod(self) -> float:
        """Multiply the values in this node and its subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).prod()
        -24
        """
        return self.value * self.left.prod() * self.middle.prod() * self.right.prod()

    def contains(self, n: float) -> bool:
        """Tell whether n is this node's value or is in one of its subtrees.

        >>> [n for n in range(-5, 5) if Node(2, Leaf(3), Leaf(-1), Leaf(4)).contains(n)]
        [-1, 2, 3, 4]
        """
        return (
            self.value == n
            or self.left.contains(n)
            or self.middle.contains(n)
            or self.right.contains(n)
        )

    def map(self, f: Callable[[float], float]) -> Node:
        """Return a node that holds f of this one's value, over its mapped subtrees.

        >>> Node(2, Leaf(3), Leaf(-1), Leaf(4)).map(lambda n: n * 10)
        Node(20, Leaf(30), Leaf(-10), Leaf(40))
        """
        return Node(f(self.value), self.left.map(f), self.middle.map(f), self.right.map(f))

    def max(self) -> float:
        """Return the largest value in this node and its subtrees.

        >>> lo, hi = Leaf(-3), Leaf(-1)
        >>> Node(-2, hi, lo, lo).max(), Node(-2, lo, hi, lo).max(), Node(-2, lo, lo, hi).max()
        (-1, -1, -1)
        """
        return max(self.value, self.left.max(), self.middle.max(), self.right.max())

    def __repr__(self) -> str:
        return f"Node({self.value!r}, {self.left!r}, {self.middle!r}, {self.right!r})"
