"""Trees for the tests, each made beside the plain list of its values."""

from decimal import Decimal
from fractions import Fraction
from random import Random

from trees import Leaf, Node

EXAMPLE = Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2)))
LEFT, MIDDLE, RIGHT = range(3)

EXACT_NUMBERS = [*range(-9, 10), *(Fraction(n, 7) for n in range(-60, 60, 9))]
FLOATS = [0.1, -0.0, 5e-324, 1.7e308, 1 / 3, float("inf"), float("-inf")]
ALL_NUMBERS = [*EXACT_NUMBERS[::4], *FLOATS, *map(Decimal, ["0.10", "-1E+3", "Infinity"])]


def chain(depth, branches=(LEFT,), bottom=1):
    """Stack nodes that hold 1 on a leaf, descending by each of the branches in turn."""
    one, tree = Leaf(1), Leaf(bottom)
    for level in range(depth):
        subtrees = [one, one, one]
        subtrees[branches[level % len(branches)]] = tree
        tree = Node(1, *subtrees)
    return tree


def _leaf(value):
    return Leaf(value), [value]


def _node(value, *parts):
    subtrees, lists = zip(*parts, strict=True)
    return Node(value, *subtrees), [value, *lists[0], *lists[1], *lists[2]]


def trees_with_values(numbers=EXACT_NUMBERS):
    """Return trees, from a leaf to some with several tall branches, each with its values."""
    random = Random(1)

    def grow(height, pool):
        value = random.choice(pool)
        if height == 1:
            return _leaf(value)
        fork = height - 1 if random.random() < 0.02 else random.randint(1, min(2, height - 1))
        heights = random.sample([height - 1, fork, 1], 3)
        return _node(value, *(grow(one, pool) for one in heights))

    heights = [1, 2, 3, 6, 32, 33, 50]
    return [grow(height, random.sample(numbers, size)) for height in heights for size in (1, 3, 6)]
