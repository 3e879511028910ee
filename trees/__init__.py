"""Ternary trees of numbers: a union with one class per case.

>>> tree = Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2)))
>>> tree.size(), tree.sum(), tree.prod(), tree.max()
(7, 16, -240, 5)
"""

from trees.tree import Leaf, Node, TernaryTree

__all__ = ["Leaf", "Node", "TernaryTree"]
