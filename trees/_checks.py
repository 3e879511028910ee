"""What a tree may hold, and what to say about anything else."""

import reprlib
from decimal import Decimal
from numbers import Real
from typing import Any

from trees._shape import Shape
from trees.tree import Leaf, Node, TernaryTree

_set = object.__setattr__  # as attrs does, to fill in a frozen object


def make_leaf(leaf: Shape, value: Any) -> None:
    """Fill in a new leaf, and check it."""
    _set(leaf, "value", value)
    check_value(leaf)


def make_node(node: Shape, value: Any, left: Any, middle: Any, right: Any) -> None:
    """Fill in a new node, and check it."""
    _set(node, "value", value)
    _set(node, "left", left)
    _set(node, "middle", middle)
    _set(node, "right", right)
    check_node(node)


def check_value(tree: Shape) -> None:
    """Refuse a value that cannot be added, multiplied and put in order."""
    value = tree.value
    if type(value) is int or (type(value) is float and value == value):
        return  # early, because map pays for this check on every value
    if not _is_real(value):
        raise TypeError(_complaint(tree, "value", "an int, float, Fraction or Decimal"))
    if _is_nan(value):
        raise ValueError(_complaint(tree, "value", "a number other than NaN"))


def check_node(node: Any) -> None:
    """Refuse a bad value, or a subtree that is no tree, and record the node's height."""
    check_value(node)
    below = 1
    for subtree in (node.left, node.middle, node.right):
        if type(subtree) is not Leaf:  # most are, and isinstance is slow with an abstract class
            is_tree = type(subtree) is Node or isinstance(subtree, TernaryTree)
            if not is_tree:
                raise _not_a_tree(node, subtree)
            below = max(below, subtree._height)
    _set(node, "_height", 1 + below)


def _not_a_tree(node: Shape, given: object) -> TypeError:
    field = next(name for name in ("left", "middle", "right") if getattr(node, name) is given)
    hint = f"; did you mean Leaf({given!r})?" if _is_real(given) and not _is_nan(given) else ""
    return TypeError(_complaint(node, field, "a Leaf or a Node") + hint)


def _is_real(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _is_nan(value: object) -> bool:
    # Only NaN differs from itself, but a signalling Decimal NaN raises when it is compared.
    return value.is_nan() if isinstance(value, Decimal) else value != value


def _complaint(tree: Shape, field: str, expected: str) -> str:
    given = reprlib.repr(getattr(tree, field))
    return f"{type(tree).__name__}: {field} must be {expected}, given {given}"
