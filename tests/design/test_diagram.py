"""Diagrams of values."""

import pickle
from itertools import combinations, pairwise
from random import Random
from types import SimpleNamespace

import pytest

from fishy.design import diagram
from fishy.design._diagram.object_diagram import laid_out, object_diagram
from fishy.design._diagram.routes import crosses, middle
from fishy.image import circle
from tests.design.samples import AUSTEN, VALUES, Genre, Num, board_of, cons_list, search_tree
from trees import TernaryTree


def centres(value):
    """Return a function that gives the centre of an object's box."""
    places = {id(node.value): middle(card.box) for node, card in laid_out(value)[0].items()}
    return lambda one: places[id(one)]


def assert_tidy(value):
    cards, arrows, _ = laid_out(value)
    solid = [card.box for card in cards.values() if not card.is_frame]
    for a, b in combinations(solid, 2):
        assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
    assert len(arrows) == sum(len(node.targets()) for node in cards)
    for arrow in arrows:
        assert not any(crosses(a, b, box) for a, b in pairwise(arrow.route) for box in solid)
        for (x, y), card in ((arrow.route[0], arrow.source), (arrow.route[-1], arrow.target)):
            left, top, right, bottom = card.box
            assert left - 1 <= x <= right + 1
            assert top - 1 <= y <= bottom + 1


@pytest.mark.parametrize("name", VALUES)
def test_no_boxes_overlap_and_each_arrow_joins_its_two_and_meets_no_other(name):
    assert_tidy(VALUES[name]())


def random_value(seed):
    chance = Random(seed)
    kinds = [type(name, (), {}) for name in "AB"]
    objects = [chance.choice(kinds)() for _ in range(chance.randint(1, 7))]
    names = chance.sample(["left", "right", "down", "up", "next", "prev", "parent", "a", "b"], 3)
    for one in objects:
        for name in names:
            some = chance.choices(objects, k=2)
            held = [None, 7, circle(9, "solid", "red"), *some, *some, some, {1: some[0]}, [some]]
            setattr(one, name, chance.choice(held))
    return objects[0]


@pytest.mark.parametrize("seed", range(12))
def test_nor_do_they_in_a_random_tangle(seed):
    assert_tidy(random_value(seed))


def test_a_search_trees_children_are_below_it_and_to_their_own_sides():
    tree = search_tree(8, 3, 10, 14, 13, has_parents=True)
    at = centres(tree)
    assert at(tree.left)[0] < at(tree)[0] < at(tree.right)[0] < at(tree.right.right)[0]
    assert at(tree.right.right.left)[0] < at(tree.right.right)[0]
    assert at(tree)[1] < at(tree.left)[1] == at(tree.right)[1] < at(tree.right.right)[1]


def test_a_list_is_a_chain_and_so_is_a_deque():
    chain, sentinel = cons_list(1, 2, 3), (deque := VALUES["deque"]()).header
    first = sentinel.next
    for value, links in [
        (chain, [chain, chain.rest, chain.rest.rest]),
        (deque, [first, first.next, sentinel.prev]),
    ]:
        xs, ys = zip(*map(centres(value), links), strict=True)
        assert xs[0] < xs[1] < xs[2]
        assert len(set(ys)) == 1


def test_linked_cells_make_their_grid_from_whichever_one_is_given():
    cells = board_of(4, 3).cells
    at = centres(cells[1][2])
    xs, ys = (sorted({at(cell)[axis] for row in cells for cell in row}) for axis in (0, 1))
    assert [[at(cell) for cell in row] for row in cells] == [[(x, y) for x in xs] for y in ys]


def test_a_shared_part_is_drawn_once_and_an_equal_one_again(words_in):
    assert words_in(diagram(VALUES["shared"]())).count("Add") == 3
    assert words_in(diagram([Num(1), Num(1)])).count("Num") == 2
    assert words_in(diagram([[0, 0]] * 3)).count("[0, 0]") == 1


def test_fields_are_written_as_python_would(words_in):
    value = SimpleNamespace(a=Genre.VERSE, b=(1,), c={"k": {2, 1}}, d=AUSTEN, e="<&>", f=10**5000)
    expected = {"Genre.VERSE", "(1,)", "{'k': {1, 2}}", "born =", "1775", "'<&>'"}
    assert expected | {"<int of 16,610 bits>"} <= set(words_in(diagram(value)))


def test_a_field_that_holds_a_picture_shows_it():
    picture = diagram(Num(circle(500, "solid", (255, 0, 0))))
    assert picture.width < 200
    assert picture.pixel(picture.width // 2 + 20, picture.height // 2) == (255, 0, 0, 255)


def test_none_of_the_students_code_is_run_and_nothing_is_changed(words_in):
    def fail(*_):
        raise AssertionError("it was run")

    names = [
        "repr",
        "str",
        "eq",
        "hash",
        "len",
        "bool",
        "iter",
        "getattribute",
        "getattr",
        "setattr",
    ]
    traps = {f"__{name}__": fail for name in names} | {"area": property(fail)}
    plain, listed = type("Plain", (), traps)(), type("Stack", (list,), traps)([5])
    object.__setattr__(plain, "held", listed)
    assert {"Plain", "held", "Stack", "[5]"} <= set(words_in(diagram(plain)))
    before = pickle.dumps(board := board_of(3, 3))
    diagram(board)
    assert pickle.dumps(board) == before


def test_a_huge_value_is_abridged_and_says_so(words_in):
    words = words_in(diagram(cons_list(*range(5000))))
    assert "Abridged from 5,001 objects. Each … stands for more." in words
    assert "… 985 more" in words_in(diagram(VALUES["huge array"]()))
    assert not any("Abridged" in one for one in words_in(diagram(VALUES["long"]())))


def test_the_marked_object_is_shown_however_far_off_it_is(words_in):
    deep = chain = cons_list(*range(3000))
    for _ in range(2500):
        deep = deep.rest
    assert {"self", "2500"} <= set(words_in(object_diagram(chain, deep)))
    numbers = VALUES["huge array"]()
    assert {"self", "777"} <= set(words_in(object_diagram(numbers, numbers[777])))
    pond = VALUES["pond"]()
    assert "self" in words_in(object_diagram(pond, pond.fish[-1].position))


def test_the_layout_stays_still_as_the_mark_moves():
    tree = TernaryTree.from_values(range(7))
    marks = (None, tree, tree.left, tree.right)
    assert len({tuple(card.box for card in laid_out(tree, one)[0].values()) for one in marks}) == 1
    pictures = [object_diagram(tree, one) for one in marks]
    assert (len(set(pictures)), len({(one.width, one.height) for one in pictures})) == (4, 1)
