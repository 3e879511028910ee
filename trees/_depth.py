"""Trees of any depth, in a language that allows only about a thousand nested calls.

A short tree is left to plain recursion. A tall one is taken apart with a list for a stack, and
the method as written is called on each tall node, with subtrees that know their answers already.

That is sound only for the six methods named here. Any other stays plain recursion, so it gives
the right answer or a RecursionError.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from operator import attrgetter
from typing import Any

from trees._shape import Shape, walk

Method = Callable[..., Any]

SHORT = 32  # levels. Each costs two calls, which leaves nearly all of the stack to our caller.

_BRANCHES = ("left", "middle", "right")


def allow_any_depth(node_class: Any) -> None:
    """Have each node record its height, and guard its six methods against tall trees."""
    node_class._subtrees = property(attrgetter(*_BRANCHES))
    node_class.__attrs_post_init__ = _record_height
    guards = dict.fromkeys(("size", "sum", "prod", "max"), _guard_total)
    for name, guard in (guards | {"contains": _guard_search, "map": _guard_map}).items():
        method = getattr(node_class, name)
        setattr(node_class, name, wraps(method)(guard(method)))


def _record_height(node: Any) -> None:
    # map makes many nodes, and two comparisons are cheaper than a call of max.
    left, middle, right = node.left._height, node.middle._height, node.right._height
    taller = left if left > middle else middle
    object.__setattr__(node, "_height", 1 + (taller if taller > right else right))


# A guard for each signature: a single one with *args would double the cost of every method.


def _guard_total(method: Method) -> Method:
    def guard(self: Shape) -> Any:
        return method(self) if self._height <= SHORT else _fold(method, self)

    return guard


def _guard_search(method: Method) -> Method:
    def guard(self: Shape, n: Any) -> Any:
        return method(self, n) if self._height <= SHORT else _search(method, self, n)

    return guard


def _guard_map(method: Method) -> Method:
    def guard(self: Shape, f: Any) -> Any:
        return method(self, f) if self._height <= SHORT else _fold(method, self, f)

    return guard


def _search(method: Method, root: Shape, n: Any) -> bool:
    """Look in each part in order, as far as the first match."""
    name, opens = method.__name__, _opener(method, root)
    return any(
        method(_answered(tree, name, [False] * 3), n) if opens(tree) else getattr(tree, name)(n)
        for tree in walk(root, opens)
    )


def _fold(method: Method, root: Shape, *functions: Method) -> Any:
    """Work from the bottom up. A function is applied on the way down, as recursion would."""
    name, opens = method.__name__, _opener(method, root)
    found = [
        (
            tree,
            [f(tree.value) for f in functions] if opens(tree) else getattr(tree, name)(*functions),
        )
        for tree in walk(root, opens)
    ]
    answers: list[Any] = []  # each tall node finds those of its subtrees on top
    for tree, answer in reversed(found):
        if opens(tree):
            node = _answered(tree, name, [answers.pop() for _ in _BRANCHES])
            answer = method(node, *map(_always, answer))
        answers.append(answer)
    return answers.pop()


def _opener(method: Method, root: Shape) -> Callable[[Shape], bool]:
    """Return the test for a tall node that has this method, and not one of a subclass's own."""

    def opens(tree: Shape) -> bool:
        own = getattr(getattr(type(tree), method.__name__), "__wrapped__", None)
        return tree is root or (tree._height > SHORT and own is method)

    return opens


def _answered(node: Shape, name: str, answers: Sequence[Any]) -> Any:
    """Return a stand-in for a node, whose subtrees give these answers to one question."""
    pairs = zip(node._subtrees, answers, strict=True)
    subtrees = [_StandIn(subtree, {name: _always(answer)}) for subtree, answer in pairs]
    return _StandIn(node, dict(zip(_BRANCHES, subtrees, strict=True)))


def _always(answer: Any) -> Method:
    return lambda *_: answer


class _StandIn:
    """A tree with some of its attributes replaced."""

    def __init__(self, tree: Shape, replaced: dict[str, Any]) -> None:
        self.__dict__ = replaced
        self._tree = tree

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tree, name)
