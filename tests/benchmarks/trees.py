"""What working at any depth and checking every value cost, against plain recursive classes.

Run it as `python -m tests.benchmarks.trees`.
"""

from __future__ import annotations

import gc
import sys
import time
from collections.abc import Callable, Iterator
from itertools import count
from operator import methodcaller, neg
from typing import Any

from attrs import frozen

from trees import Leaf, Node

LEVELS = 13  # A full tree of 13 levels holds 797,161 values.
ROUNDS = 5
TARGET = 2.0  # times as long as the plain classes, at most

CALLS = {
    "size": methodcaller("size"),
    "sum": methodcaller("sum"),
    "prod": methodcaller("prod"),
    "contains": methodcaller("contains", 0),  # absent, so the whole tree is searched
    "map": methodcaller("map", neg),
    "max": methodcaller("max"),
}


@frozen
class PlainLeaf:
    value: float

    def size(self) -> int:
        return 1

    def sum(self) -> float:
        return self.value

    def prod(self) -> float:
        return self.value

    def contains(self, n: float) -> bool:
        return self.value == n

    def map(self, f: Callable[[float], float]) -> PlainLeaf:
        return PlainLeaf(f(self.value))

    def max(self) -> float:
        return self.value


@frozen
class PlainNode:
    value: float
    left: PlainLeaf | PlainNode
    middle: PlainLeaf | PlainNode
    right: PlainLeaf | PlainNode

    def size(self) -> int:
        return 1 + self.left.size() + self.middle.size() + self.right.size()

    def sum(self) -> float:
        return self.value + self.left.sum() + self.middle.sum() + self.right.sum()

    def prod(self) -> float:
        return self.value * self.left.prod() * self.middle.prod() * self.right.prod()

    def contains(self, n: float) -> bool:
        return (
            self.value == n
            or self.left.contains(n)
            or self.middle.contains(n)
            or self.right.contains(n)
        )

    def map(self, f: Callable[[float], float]) -> PlainNode:
        return PlainNode(f(self.value), self.left.map(f), self.middle.map(f), self.right.map(f))

    def max(self) -> float:
        return max(self.value, self.left.max(), self.middle.max(), self.right.max())


def signs(kind: type) -> Iterator[float]:
    """Yield 1 and -1 in turn, so that prod times the tree and not big-number arithmetic."""
    return (kind(-1 if n % 2 else 1) for n in count())


def full_tree(leaf: type, node: type, values: Iterator[float], levels: int = LEVELS) -> Any:
    if levels == 1:
        return leaf(next(values))
    return node(next(values), *(full_tree(leaf, node, values, levels - 1) for _ in range(3)))


def seconds(call: Callable[[Any], object], tree: object) -> float:
    """Time one call. The collector is off, as in timeit: its cost would hide the difference."""
    gc.disable()
    try:
        start = time.process_time()
        _answer = call(tree)  # Held, so that freeing a mapped tree is not timed.
        return time.process_time() - start
    finally:
        gc.enable()


def best_seconds(call: Callable[[Any], object], *trees: object) -> list[float]:
    """Time the trees in turn, so that a busy moment slows them alike, and keep each one's best."""
    rounds = [[seconds(call, tree) for tree in trees] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> bool:
    """Print each method's time beside the plain one's, and tell whether all met the target."""
    print(f"| Method | Values | Plain (ms) | trees (ms) | Ratio (target: at most {TARGET:g}) |")
    print("|---|---|--:|--:|--:|")
    ratios = []
    for kind in (int, float):
        plain = full_tree(PlainLeaf, PlainNode, signs(kind))
        ours = full_tree(Leaf, Node, signs(kind))
        values = f"{ours.size():,} {kind.__name__}s"
        for name, call in CALLS.items():
            before, after = best_seconds(call, plain, ours)
            ratios.append(after / before)
            print(
                f"| `{name}` | {values} | {before * 1e3:.0f} | {after * 1e3:.0f} "
                f"| {ratios[-1]:.2f} |"
            )
    return max(ratios) <= TARGET


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
