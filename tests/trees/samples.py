"""Trees for the tests, each made beside the plain list of its values."""

from decimal import Decimal

from hypothesis import settings
from hypothesis import strategies as st

from trees import Leaf, Node

EXAMPLE = Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2)))
LEFT, MIDDLE, RIGHT = range(3)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=20)

exact_numbers = st.integers(-9, 9) | st.fractions(-9, 9, max_denominator=9)
all_numbers = (
    exact_numbers
    | st.floats(allow_nan=False)
    | st.sampled_from([Decimal("0.10"), Decimal("-1E+3"), Decimal("Infinity")])
)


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


@st.composite
def trees_with_values(draw, numbers=exact_numbers):
    """Draw a tree, from a leaf to one with several tall branches, and its values in order."""
    pool = draw(st.lists(numbers, min_size=1, max_size=6))
    random = draw(st.randoms(use_true_random=True))

    def grow(height):
        value = random.choice(pool)
        if height == 1:
            return _leaf(value)
        fork = height - 1 if random.random() < 0.02 else random.randint(1, min(2, height - 1))
        heights = random.sample([height - 1, fork, 1], 3)
        return _node(value, *map(grow, heights))

    return grow(draw(st.sampled_from([1, 2, 3, 6, 32, 33, 50])))
