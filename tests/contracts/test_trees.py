"""What every tree promises, whatever its shape."""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

import pytest

from fishy.testing import check_class
from tests.trees.samples import EXAMPLE, LEFT, MIDDLE, RIGHT, chain
from trees import Leaf, Node, TernaryTree

Function = Callable[[float], float]
TALL = chain(40, (LEFT, MIDDLE, RIGHT), bottom=7)  # a tall tree takes another path through the code


def test_the_example_gives_its_worked_answers():
    assert (EXAMPLE.size(), EXAMPLE.sum(), EXAMPLE.prod(), EXAMPLE.max()) == (7, 16, -240, 5)
    assert EXAMPLE.contains(5)
    assert not EXAMPLE.contains(0)


def values_of(tree):
    parts = (tree.left, tree.middle, tree.right) if isinstance(tree, Node) else ()
    return [tree.value, *(value for part in parts for value in values_of(part))]


def answers_as_the_list_of_its_values_does(tree, n: float):
    values = values_of(tree)
    assert list(tree) == values
    assert tree.size() == len(tree) == len(values)
    assert tree.size() % 3 == 1
    assert (tree.sum(), tree.prod(), tree.max()) == (sum(values), math.prod(values), max(values))
    for one in (n, *values[:4], values[-1]):
        assert tree.contains(one) is (one in tree) is (one in values)


def map_keeps_identity_and_composition(tree, f: Function, g: Function):
    return tree.map(lambda n: n) == tree and tree.map(f).map(g) == tree.map(lambda n: g(f(n)))


def map_calls_f_once_per_value_in_order_and_puts_each_result_in_its_place(tree):
    seen = []
    numbered = tree.map(lambda value: seen.append(value) or len(seen))
    return seen == list(tree) and list(numbered) == list(range(1, len(seen) + 1))


def test_every_tree_keeps_its_contract():
    check_class(
        TernaryTree,
        answers_as_the_list_of_its_values_does,
        map_keeps_identity_and_composition,
        map_calls_f_once_per_value_in_order_and_puts_each_result_in_its_place,
        examples=[EXAMPLE, TALL, TALL.map(lambda n: Fraction(n, -7))],
    )


@pytest.mark.parametrize(
    ("value", "total", "product"),
    [
        (10**400 + 1, 4 * 10**400 + 4, (10**400 + 1) ** 4),
        (Fraction(1, 3), Fraction(4, 3), Fraction(1, 81)),
        (Decimal("0.1"), Decimal("0.4"), Decimal("0.0001")),
    ],
    ids=["int", "Fraction", "Decimal"],
)
def test_exact_numbers_stay_exact(value, total, product):
    tree = TernaryTree.from_values([value] * 4)
    assert (tree.sum(), tree.prod()) == (total, product)
    assert type(tree.sum()) is type(tree.prod()) is type(value)


@pytest.mark.parametrize("half", [0.5, Fraction(1, 2)])
def test_a_decimal_mixes_with_other_numbers_as_it_does_in_a_list(half):
    tree = Node(Decimal("1.5"), Leaf(half), Leaf(2), Leaf(1))
    assert tree.max() == 2
    assert Decimal("0.5") in tree
    assert tree.map(Fraction).sum() == 5
    for arithmetic in (tree.sum, tree.prod):
        with pytest.raises(TypeError, match="Decimal"):
            arithmetic()
