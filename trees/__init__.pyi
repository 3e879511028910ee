# The classes of tree.py with what __init__.py adds. A value may be a Fraction or a Decimal too.

from abc import ABCMeta
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from trees import tree
from trees._building import from_outline

__all__ = ["Leaf", "Node", "TernaryTree", "from_outline"]

class TernaryTree(tree.TernaryTree, metaclass=ABCMeta):
    @staticmethod
    def from_values(iterable: Iterable[Any]) -> TernaryTree: ...
    def contains(self, n: Any) -> bool: ...
    def map(self, f: Callable[[Any], Any]) -> Any: ...
    def __contains__(self, n: Any) -> bool: ...
    def __iter__(self) -> Iterator[Any]: ...
    def __len__(self) -> int: ...

class Leaf(TernaryTree, tree.Leaf):
    def __init__(self, value: Any) -> None: ...

class Node(TernaryTree, tree.Node):
    left: TernaryTree
    middle: TernaryTree
    right: TernaryTree
    def __init__(
        self, value: Any, left: TernaryTree, middle: TernaryTree, right: TernaryTree
    ) -> None: ...
