import copy
import pickle
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import pairwise
from threading import Barrier

import pytest

from tests.trees.samples import LEFT, MIDDLE, RIGHT, chain
from trees import Leaf, Node


@pytest.fixture(autouse=True)
def _the_recursion_limit_is_put_back():
    before = sys.getrecursionlimit()
    yield
    assert sys.getrecursionlimit() == before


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


def test_a_tree_100_000_deep_is_summed_and_freed():
    tree = chain(100_000, [LEFT, MIDDLE, RIGHT], bottom=7)
    assert tree.sum() == 3 * 100_000 + 7
    shared_leaf = weakref.ref(tree.right)  # Every level holds it, down to the last.
    del tree
    assert shared_leaf() is None


def test_a_tree_deeper_than_any_python_lets_c_code_recurse_is_pickled_and_compared():
    tree = chain(12_000, [LEFT, MIDDLE, RIGHT], bottom=7)
    assert pickle.loads(pickle.dumps(tree)) == tree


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


def test_a_tall_tree_runs_the_method_as_written_on_each_real_node_from_the_top_down(tall):
    tree, asked = tall[0], []

    def note(frame, event, _):
        if event == "call" and frame.f_code is Node.sum.__wrapped__.__code__:
            asked.append(frame.f_locals["self"])

    sys.setprofile(note)
    try:
        tree.sum()
    finally:
        sys.setprofile(None)
    assert (len(asked), asked[0] is tree) == (2_000, True)
    for node, below in pairwise(asked):
        assert id(below) in map(id, (node.left, node.middle, node.right))


def test_a_function_that_runs_away_at_the_bottom_gets_no_more_stack_than_usual():
    depths = []

    @cache  # so that each call goes through C, whose stack can overflow
    def run_away(depth):
        depths.append(depth)
        return run_away(depth + 1)

    usual = sys.getrecursionlimit()
    with pytest.raises(RecursionError):
        chain(2_000, bottom=7).map(lambda n: run_away(0) if n == 7 else n)
    assert usual / 4 < len(depths) < usual


def test_a_call_with_the_stack_nearly_full_leaves_the_limit_as_it_was():
    tree, usual, limits = chain(40), sys.getrecursionlimit(), set()

    def descend():
        try:
            descend()
        finally:
            with suppress(RecursionError):
                tree.contains(1)
            limits.add(sys.getrecursionlimit())

    with pytest.raises(RecursionError):
        descend()
    assert limits == {usual}


def test_one_thread_finishing_leaves_another_the_room_that_it_needs():
    meeting = Barrier(2, timeout=60)

    def meet_at_the_bottom(n):
        return meeting.wait() * 0 if n == 7 else n

    with ThreadPoolExecutor(2) as pool:
        trees = chain(50, bottom=7), chain(3_000, bottom=7)
        totals = pool.map(lambda tree: tree.map(meet_at_the_bottom).sum(), trees)
        assert list(totals) == [3 * 50, 3 * 3_000]


def test_f_may_itself_use_a_tall_tree():
    other = chain(2_000)
    assert chain(2_000, bottom=7).map(lambda n: other.sum() if n == 7 else 0).max() == 6_001


def test_a_subclass_with_a_method_of_its_own_is_asked_even_inside_a_tall_tree():
    class Doubling(Node):
        __slots__ = ()

        def sum(self):
            return 2 * super().sum()

    tall = chain(100)
    assert Node(0, Doubling(0, tall, tall, tall), Leaf(0), Leaf(0)).sum() == 2 * 3 * 301
