"""Trees of any depth, in a language that allows only about a thousand nested calls.

Every tree knows its height. A short one is left to plain recursion, and a tall one is taken
apart with a list for a stack.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import wraps
from inspect import signature
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define

if TYPE_CHECKING:
    from trees._branching import Branching
    from trees._tree import Node

Method = TypeVar("Method", bound=Callable[..., Any])

SHORT = 32  # levels. Each costs two calls, which leaves nearly all of the stack to our caller.


def record_height(node: Node) -> None:
    """Tell a new node how many levels it has."""
    # map makes many nodes, and two comparisons are cheaper than a call of max.
    left, middle, right = node.left._height, node.middle._height, node.right._height
    taller = left if left > middle else middle
    object.__setattr__(node, "_height", 1 + (taller if taller > right else right))


def walk(root: Branching, open_above: int = 0) -> Iterator[Branching]:
    """Yield root and the trees in it, in order, looking inside those taller than open_above."""
    stack = [root]
    while stack:
        tree = stack.pop()
        yield tree
        if tree._height > open_above:
            stack += tree._subtrees[::-1]


def any_depth(method: Method) -> Method:
    """Make a Node method that follows the template work on trees too tall for recursion.

    The method may read its value and ask its subtrees the question that it was asked itself.
    It takes no argument, a number n, or a function f that it applies to its value.
    """

    # One guard per signature: a single one with *args would double the cost of every method.
    def guard(self: Node) -> Any:
        return method(self) if self._height <= SHORT else _by_loop(method, self)

    def guard_n(self: Node, n: Any) -> Any:
        return method(self, n) if self._height <= SHORT else _by_loop(method, self, n)

    def guard_f(self: Node, f: Any) -> Any:
        return method(self, f) if self._height <= SHORT else _by_loop(method, self, f, mapping=True)

    guards: dict[str, Any] = {"self": guard, "self n": guard_n, "self f": guard_f}
    return cast(Method, wraps(method)(guards[" ".join(signature(method).parameters)]))


def _by_loop(method: Callable[..., Any], root: Node, *args: Any, mapping: bool = False) -> Any:
    """Return what the recursive method would, without recursing through the tall nodes."""
    trees = list(walk(root, open_above=SHORT))

    # Going down, each short tree answers and each tall node gives its value. Any f is applied
    # on this pass, because recursion shows it a node's value before those of the subtrees.
    found = []
    for tree in trees:
        if tree._height <= SHORT:
            found.append(getattr(tree, method.__name__)(*args))
        else:
            found.append(args[0](tree.value) if mapping else tree.value)
    if mapping:
        args = (lambda already_mapped: already_mapped,)

    # Going up, each tall node finds the answers of its subtrees on top of the stack.
    answered: list[_Answered] = []
    for tree in reversed(trees):
        if tree._height <= SHORT:
            answer = found.pop()
        else:
            stand_in = _StandIn(found.pop(), answered.pop(), answered.pop(), answered.pop())
            answer = method(stand_in, *args)
        answered.append(_Answered(answer))
    return answered.pop().answer


@define
class _Answered:
    """A subtree that has been asked already: each method repeats the answer."""

    answer: Any

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *_: self.answer


@define
class _StandIn:
    """What a method is given in place of a tall node."""

    value: Any
    left: _Answered
    middle: _Answered
    right: _Answered
