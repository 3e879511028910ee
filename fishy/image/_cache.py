"""A cache that slows down by degrees when it is too small."""

from collections.abc import Hashable
from random import Random
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    """Values up to a total cost. To make room it drops some by chance.

    Each frame asks for the same things in the same order. Dropping the least recently used would
    then drop exactly what is needed next, and one thing too many would make every look-up miss.

    >>> cache = Cache(budget=10)
    >>> cache.keep("a", 1, cost=6), cache.keep("b", 2, cost=6), cache.get("a"), cache.get("b")
    (1, 2, None, 2)
    """

    def __init__(self, budget: float) -> None:
        self.budget = budget
        self._values: dict[K, V] = {}
        self._costs: list[tuple[K, float]] = []
        self._spent = 0.0
        self._chance = Random(0)
        self.get = self._values.get

    def keep(self, key: K, value: V, cost: float = 1) -> V:
        """Keep the value of a key that is not here yet, and return it."""
        costs = self._costs
        self._spent += cost
        while self._spent > self.budget and costs:
            index = int(self._chance.random() * len(costs))
            costs[index], costs[-1] = costs[-1], costs[index]
            dropped, saved = costs.pop()
            self._values.pop(dropped, None)
            self._spent -= saved
        costs.append((key, cost))
        self._values[key] = value
        return value
