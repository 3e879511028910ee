from decimal import Decimal
from fractions import Fraction

import attrs
import pytest

from tests.trees.samples import EXAMPLE, chain
from trees import Leaf, Node, TernaryTree


class Metres(float):
    pass


BAD_VALUES = [
    *((value, TypeError) for value in ["3", None, True, 3 + 0j, Leaf(3)]),
    *((value, ValueError) for value in [float("nan"), Metres("nan")]),
    *((Decimal(nan), ValueError) for nan in ["NaN", "sNaN"]),
]


@pytest.mark.parametrize("value", [0, 2.5, float("inf"), Fraction(1, 3), Decimal(2), Metres(2)])
def test_a_real_number_is_kept_as_given(value):
    assert Leaf(value).value is value
    assert attrs.evolve(EXAMPLE, value=value).value is value


@pytest.mark.parametrize(("value", "error"), BAD_VALUES)
def test_a_bad_value_is_refused_by_name(value, error):
    with pytest.raises(error, match=r"^Leaf: value must be .*, given "):
        Leaf(value)
    with pytest.raises(error, match=r"^Node: value must be .*, given "):
        Node(value, Leaf(1), Leaf(1), Leaf(1))


@pytest.mark.parametrize(("value", "error"), BAD_VALUES)
@pytest.mark.parametrize("depth", [1, 100])
def test_map_refuses_a_bad_result(depth, value, error):
    tree = attrs.evolve(chain(depth), value=9)
    with pytest.raises(error, match="Node: value must be"):
        tree.map(lambda n: value if n == 9 else n)


@pytest.mark.parametrize("name", ["left", "middle", "right"])
def test_a_bare_number_as_a_subtree_is_pointed_to_leaf(name):
    with pytest.raises(TypeError, match=rf"^Node: {name} must be .* did you mean Leaf\(3\)\?$"):
        attrs.evolve(EXAMPLE, **{name: 3})


@pytest.mark.parametrize("subtree", [None, "3", True, float("nan"), Leaf, list(range(1000))])
def test_what_no_leaf_could_hold_gets_a_short_message_and_no_hint(subtree):
    with pytest.raises(TypeError, match=r"^Node: left must be a Leaf or a Node, given [^?]{1,40}$"):
        attrs.evolve(EXAMPLE, left=subtree)


def test_a_tree_must_be_a_leaf_or_a_node():
    with pytest.raises(TypeError, match="abstract"):
        TernaryTree()


@pytest.mark.parametrize("tree", [Leaf(1), EXAMPLE])
def test_a_tree_is_frozen(tree):
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        tree.value = 0


def test_the_fields_are_those_of_the_data_definition():
    assert list(attrs.fields_dict(Leaf)) == ["value"]
    assert list(attrs.fields_dict(Node)) == ["value", "left", "middle", "right"]


def test_a_subclass_with_a_field_of_its_own_is_checked_and_may_be_tall():
    @attrs.frozen
    class Named(Node):
        name: str

    assert Named(1, chain(2_000), Leaf(0), Leaf(0), "top").sum() == 1 + 6_001
    with pytest.raises(TypeError, match=r"^Named: right must be a Leaf or a Node"):
        Named(1, Leaf(0), Leaf(0), 0, "top")


def is_balanced(tree):
    """Sizes go up in threes, so siblings can be no closer than that."""
    if isinstance(tree, Leaf):
        return True
    subtrees = [tree.left, tree.middle, tree.right]
    sizes = [len(subtree) for subtree in subtrees]
    return max(sizes) - min(sizes) <= 3 and all(map(is_balanced, subtrees))


def test_from_values_is_balanced_and_keeps_the_order():
    for count in range(1, 125, 3):
        tree = TernaryTree.from_values(iter(range(count)))
        assert list(tree) == list(range(count))
        assert is_balanced(tree)


@pytest.mark.parametrize(
    ("count", "nearest"), [(0, "is 1"), (2, "are 1 and 4"), (3, "are 1 and 4"), (8, "are 7 and 10")]
)
def test_from_values_names_the_nearest_counts_that_fit(count, nearest):
    with pytest.raises(ValueError, match=f"no tree holds {count} values; .* {nearest}$"):
        TernaryTree.from_values(range(count))
