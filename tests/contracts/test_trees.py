"""What every tree promises, whatever its shape."""

import math
from decimal import Decimal
from fractions import Fraction

import pytest

from tests.trees.samples import EXACT_NUMBERS, EXAMPLE, trees_with_values
from trees import Leaf, Node, TernaryTree


def test_the_example_gives_its_worked_answers():
    assert (EXAMPLE.size(), EXAMPLE.sum(), EXAMPLE.prod(), EXAMPLE.max()) == (7, 16, -240, 5)
    assert EXAMPLE.contains(5)
    assert not EXAMPLE.contains(0)


@pytest.mark.parametrize("sample", trees_with_values())
def test_a_tree_answers_as_the_list_of_its_values_does(sample):
    tree, values = sample
    assert list(tree) == values
    assert tree.size() == len(tree) == len(values)
    assert tree.size() % 3 == 1
    assert tree.sum() == sum(values)
    assert tree.prod() == math.prod(values)
    assert tree.max() == max(values)
    for n in EXACT_NUMBERS:
        assert tree.contains(n) is (n in tree) is (n in values)


@pytest.mark.parametrize("sample", trees_with_values())
def test_map_keeps_identity_and_composition(sample):
    tree, _ = sample
    assert tree.map(lambda n: n) == tree
    assert tree.map(lambda n: n - 3).map(abs) == tree.map(lambda n: abs(n - 3))


@pytest.mark.parametrize("sample", trees_with_values())
def test_map_calls_f_once_per_value_in_order_and_puts_each_result_in_its_place(sample):
    tree, values = sample
    seen = []

    def number_off(value):
        seen.append(value)
        return len(seen)

    assert list(tree.map(number_off)) == list(range(1, len(values) + 1))
    assert seen == values


@pytest.mark.parametrize("place", range(4))
def test_max_and_contains_look_in_every_place_even_among_negative_values(place):
    tree = TernaryTree.from_values(-2 if index == place else -7 for index in range(4))
    assert tree.max() == -2
    assert tree.contains(-2)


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
