import copy
import pickle
import sys
import weakref
from pathlib import Path
from textwrap import dedent, indent

import pytest

import trees.tree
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


@pytest.mark.parametrize("branch", [LEFT, MIDDLE, RIGHT])
def test_contains_stops_at_the_first_match_in_a_tall_tree(branch):
    class Seven:
        comparisons = 0

        def __eq__(self, other):
            self.comparisons += 1
            return other == 7

    tall = chain(100, [branch], bottom=7)
    tree, seven = Node(1, Leaf(2), tall, chain(2_000)), Seven()
    assert tree.contains(seven)
    assert seven.comparisons == list(tree).index(7) + 1


@pytest.fixture
def edited():
    """Return what runs a copy of tree.py to which a student has added methods."""

    def load(**new_methods):
        source = Path(trees.tree.__file__).read_text("utf-8")
        for kind, methods in new_methods.items():
            following = {"Leaf": "\n@frozen\nclass Node", "Node": "\ndef _balanced"}[kind]
            source = source.replace(following, indent(dedent(methods), "    ") + following)
        exec(source, names := {"__name__": "trees.tree"})

        def stack(height):
            tree = names["Leaf"](5)
            for value in range(1, height):
                tree = names["Node"](value, names["Leaf"](2), tree, names["Leaf"](3))
            return tree

        return stack

    return load


def test_a_method_that_a_student_adds_is_right_or_raises_recursion_error(edited):
    stack = edited(
        Leaf="""
        def count(self, x):
            return int(self.value == x)
        def sum_if(self, f):
            return self.value if f(self.value) else 0
        """,
        Node="""
        def count(self, x):
            return sum((t.count(x) for t in (self.left, self.middle, self.right)), self.value == x)
        def sum_if(self, f):
            below = self.left.sum_if(f) + self.middle.sum_if(f) + self.right.sum_if(f)
            return below + (self.value if f(self.value) else 0)
        """,
    )
    for tree in map(stack, (1, 3, 41, 300)):
        assert tree.count(3) == list(tree).count(3)
        assert tree.sum_if(lambda n: n % 2) == sum(n for n in tree if n % 2)
    with pytest.raises(RecursionError):
        stack(5_000).count(3)


def test_one_of_the_six_that_a_student_rewrites_is_followed_in_a_tall_tree(edited):
    stack = edited(
        Node="""
        def sum(self):
            return 2 * self.value + self.left.size() + self.middle.sum() + self.right.value
        """
    )
    assert stack(2_000).sum() == 5 + sum(2 * value + 1 + 3 for value in range(1, 2_000))


def test_a_subclass_with_a_method_of_its_own_is_asked_even_inside_a_tall_tree():
    class Doubling(Node):
        __slots__ = ()

        def sum(self):
            return 2 * super().sum()

    tall = chain(100)
    assert Node(0, Doubling(0, tall, tall, tall), Leaf(0), Leaf(0)).sum() == 2 * 3 * 301
