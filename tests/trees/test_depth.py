import copy
import pickle
import sys
import weakref

import pytest

from tests.trees.samples import LEFT, MIDDLE, RIGHT, chain
from trees import Leaf, Node


@pytest.fixture(autouse=True)
def _fixed_recursion_limit(monkeypatch):
    monkeypatch.delattr(sys, "setrecursionlimit")


@pytest.fixture(scope="module", params=[LEFT, MIDDLE, RIGHT], ids=["left", "middle", "right"])
def tall(request):
    """A tree too tall for recursion, with 7 at the very bottom, and how many 1s are above it."""
    return chain(2_000, [request.param], bottom=7), 3 * 2_000


def test_the_methods_reach_the_bottom(tall):
    tree, ones = tall
    assert (tree.size(), tree.sum(), tree.prod(), tree.max()) == (ones + 1, ones + 7, 7, 7)
    assert 7 in tree


def test_map_and_iteration_reach_the_bottom(tall):
    tree, ones = tall
    assert sum(tree.map(lambda n: -n)) == -(ones + 7)


def test_a_tall_tree_is_pickled_copied_compared_and_hashed(tall):
    tree, _ = tall
    back = pickle.loads(pickle.dumps(tree))
    assert back == copy.copy(tree) == copy.deepcopy(tree)
    assert hash(back) == hash(tree)


def test_a_tall_tree_is_shown_abridged(tall):
    tree, _ = tall
    for text in (repr(tree), str(tree), tree._repr_svg_()):
        assert "abridged to the top 4 of 2,001 levels" in text


def test_tall_trees_that_differ_only_at_the_bottom_are_unequal():
    assert chain(2_000, bottom=7) != chain(2_000, bottom=8)


def test_a_tree_100_000_deep_is_summed_pickled_compared_and_freed():
    tree = chain(100_000, [LEFT, MIDDLE, RIGHT], bottom=7)
    assert tree.sum() == 3 * 100_000 + 7
    assert pickle.loads(pickle.dumps(tree)) == tree
    shared_leaf = weakref.ref(tree.right)  # Every level holds it, down to the last.
    del tree
    assert shared_leaf() is None


def test_a_tall_tree_adds_floats_in_the_order_of_the_template():
    tree, total = Leaf(0.1), 0.1
    for n in range(1, 200):
        tree = Node(1 / n, Leaf(1e9), tree, Leaf(-1e9))
        total = 1 / n + 1e9 + total + -1e9
    assert tree.sum() == total


@pytest.mark.parametrize("depth", [1, 100])
def test_arguments_can_be_given_by_name(depth):
    tree = chain(depth, bottom=-7)
    assert tree.map(f=abs).contains(n=7)
    assert not tree.contains(n=7)


def test_an_error_in_f_reaches_the_caller_unchanged():
    with pytest.raises(StopIteration):
        chain(100).map(lambda _: next(iter([])))
