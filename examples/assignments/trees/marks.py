"""A student can run the worked examples. The last two tests are for the teacher's marking."""

import pytest

from fishy.testing import check_class


@pytest.fixture
def tree(program):
    leaf, node = program.Leaf, program.Node
    return node(2, leaf(3), node(-1, leaf(1), leaf(5), leaf(2)), leaf(4))


def test_size(tree):
    assert tree.size() == 7


def test_sum(tree):
    assert tree.sum() == 16


def test_prod(tree):
    assert tree.prod() == -240


def test_contains(tree):
    assert [n for n in range(-2, 7) if tree.contains(n)] == [-1, 1, 2, 3, 4, 5]


def test_map(tree, program):
    leaf, node = program.Leaf, program.Node
    assert tree.map(abs) == node(2, leaf(3), node(1, leaf(1), leaf(5), leaf(2)), leaf(4))


def test_max(tree):
    assert tree.max() == 5


@pytest.mark.parametrize("method", ["size", "sum", "prod", "contains", "max"])
@pytest.mark.points(2)
def test_on_many_trees(program, solution, method):
    check_class(program.TernaryTree, method, like=solution.TernaryTree)


@pytest.mark.hidden
@pytest.mark.points(2)
def test_map_takes_each_value_once_in_order(tree, program, solution):
    check_class(program.TernaryTree, "map", like=solution.TernaryTree)
    seen = []
    tree.map(lambda n: seen.append(n) or n)
    assert seen == [2, 3, -1, 1, 5, 2, 4]
