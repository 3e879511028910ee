from decimal import Decimal
from fractions import Fraction
from io import BytesIO, TextIOWrapper
from itertools import combinations
from xml.etree import ElementTree

import pytest

from tests.trees.samples import ALL_NUMBERS, EXAMPLE, RIGHT, chain, trees_with_values
from trees import Leaf, Node, TernaryTree

NAMES = {"Leaf": Leaf, "Node": Node, "Fraction": Fraction, "Decimal": Decimal}


def svg(tree):
    return tree._repr_svg_()


def elements(tree, tag):
    return ElementTree.fromstring(svg(tree)).findall(f"{{*}}{tag}")


def box(rect):
    x, y, width, height = (float(rect.get(name, 0)) for name in ("x", "y", "width", "height"))
    return x, y, x + width, y + height


@pytest.mark.parametrize("sample", trees_with_values(ALL_NUMBERS))
def test_repr_evaluates_back_to_an_equal_tree(sample):
    tree, _ = sample
    assert eval(repr(tree), NAMES) == tree


def test_repr_spells_every_kind_of_number_as_source():
    source = "Node(float('-inf'), Leaf(0.5), Leaf(Fraction(1, 3)), Leaf(Decimal('0.10')))"
    assert repr(eval(source, NAMES)) == source


def test_the_tallest_whole_repr_can_still_be_read_by_python():
    tallest = chain(149, [RIGHT], bottom=Fraction(1, 3))
    assert eval(repr(tallest), NAMES) == tallest
    assert len(str(tallest).splitlines()) == 3 * 149 + 1


def test_an_abridged_repr_says_so_and_cannot_be_mistaken_for_source():
    text = repr(chain(150))
    assert text.startswith("<Node(1, Node(1, Node(1, Node(1, ...), Leaf(1), Leaf(1))")
    assert text.endswith(", abridged to the top 4 of 151 levels>")
    with pytest.raises(SyntaxError):
        eval(text, NAMES)


@pytest.mark.parametrize(("show", "largest"), [(repr, 10_000), (str, 1_999), (svg, 199)])
def test_a_tree_is_abridged_only_past_the_documented_size(show, largest):
    assert "abridged" not in show(TernaryTree.from_values(range(largest)))
    assert "abridged" in show(TernaryTree.from_values(range(largest + 3)))


@pytest.mark.parametrize("show", [repr, str, svg])
def test_showing_a_tree_does_not_visit_all_of_it(show):
    tree = Leaf(0)
    for _ in range(99):
        tree = Node(0, tree, tree, tree)  # about 3 ** 100 / 2 values in the end
    assert "top 4 of 100 levels" in show(tree)


def test_print_joins_each_value_to_its_parent():
    tree = Node(0, Node(1, Leaf(2), Leaf(3), Leaf(4)), Leaf(Fraction(1, 2)), EXAMPLE.right)
    assert str(tree).splitlines() == [
        "0",
        "├── 1",
        "│   ├── 2",
        "│   ├── 3",
        "│   └── 4",
        "├── 1/2",
        "└── 4",
        "    ├── 1",
        "    ├── 5",
        "    └── 2",
    ]


def test_print_marks_the_nodes_that_it_cuts_short():
    assert str(chain(200)).splitlines()[3:5] == ["│   │   ├── 1 ...", "│   │   ├── 1"]


def test_the_picture_reads_level_by_level_from_left_to_right():
    texts = sorted(elements(EXAMPLE, "text"), key=lambda t: (float(t.get("y")), float(t.get("x"))))
    assert [text.text for text in texts] == ["2", "3", "-1", "4", "1", "5", "2"]
    assert len(elements(EXAMPLE, "line")) == 6


@pytest.mark.parametrize(
    "tree",
    [Leaf(1), EXAMPLE, EXAMPLE.map(lambda n: n / 3), chain(200), Node(10**40, *[Leaf(1)] * 3)],
)
def test_values_in_the_picture_stay_on_the_paper_and_apart(tree):
    (_, _, width, height), *badges = map(box, elements(tree, "rect"))
    assert badges
    for left, top, right, bottom in badges:
        assert 0 < left < right < width
        assert 0 < top < bottom < height
    for a, b in combinations(badges, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_narrow_console_gets_plain_branches(encoding, monkeypatch):
    monkeypatch.setattr("sys.stdout", console := TextIOWrapper(BytesIO(), encoding, newline=""))
    print(Node(1, Node(2, Leaf(3), Leaf(4), Leaf(5)), Leaf(6), Leaf(7)), flush=True)
    lines = console.buffer.getvalue().splitlines()
    assert lines == [b"1", b"|-- 2", b"|   |-- 3", b"|   |-- 4", b"|   `-- 5", b"|-- 6", b"`-- 7"]
