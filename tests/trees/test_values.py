import copy
import pickle
import pickletools
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import trees
from tests.trees.samples import ALL_NUMBERS, EXAMPLE, trees_with_values
from trees import Leaf, Node


def test_equal_numbers_of_any_type_make_equal_trees_with_one_hash():
    ints = Node(1, Leaf(2), Leaf(3), Leaf(4))
    mixed = Node(1.0, Leaf(Fraction(2)), Leaf(Decimal(3)), Leaf(4))
    assert ints == mixed
    assert hash(ints) == hash(mixed)


def test_trees_differ_by_value_or_by_shape_alone():
    one = Leaf(1)
    fork = Node(1, one, one, one)
    different = [one, Leaf(2), fork, Node(1, one, one, Leaf(2))]
    different += [Node(1, fork, one, one), Node(1, one, fork, one), Node(1, fork, one, fork)]
    for tree in different:
        assert different.count(tree) == 1
    assert len({hash(tree) for tree in different}) == len(different)


def test_a_tree_equals_nothing_but_a_tree():
    assert Leaf(1) != 1
    assert list(EXAMPLE) != EXAMPLE


def test_every_tree_is_true():
    assert Leaf(0)


def test_match_takes_a_tree_apart():
    match EXAMPLE:
        case Node(top, Leaf(left), _, Node(right=Leaf(last))):
            assert (top, left, last) == (2, 3, 2)
        case _:
            pytest.fail("no match")


@pytest.mark.parametrize("sample", trees_with_values(ALL_NUMBERS))
def test_a_pickled_tree_comes_back_the_same(sample):
    tree, values = sample
    back = pickle.loads(pickle.dumps(tree))
    assert back == tree
    assert hash(back) == hash(tree)
    assert list(map(repr, back)) == list(map(repr, values))


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_pickle_protocol_works(protocol):
    assert pickle.loads(pickle.dumps(EXAMPLE, protocol)) == EXAMPLE


def test_a_pickle_names_only_public_things():
    names = {one for _, one, _ in pickletools.genops(pickle.dumps(EXAMPLE)) if isinstance(one, str)}
    assert names == {"trees", "from_outline", "trees.tree", "Leaf", "Node"}


def test_a_frozen_tree_is_its_own_copy():
    assert copy.copy(EXAMPLE) is copy.deepcopy(EXAMPLE) is EXAMPLE


def test_importing_trees_loads_no_game_or_graphics_code():
    program = "import sys, trees; print(*sys.modules)"
    root = Path(trees.__file__).parent.parent
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).split()
    assert "trees" in loaded
    assert not {"fishy", "pyglet", "PIL"} & set(loaded)
