"""Comparing and checking a world costs what changed, and visits a shared part once."""

import copy
from random import Random

import pytest
from attrs import evolve, field, frozen

from fishy._values import same
from fishy._values.differences import new_parts
from fishy.universe import Press, Tick, WorldError
from fishy.universe.internal import check_world
from tests.universe.samples import (
    Blank,
    Cell,
    Editor,
    Grid,
    Link,
    Spot,
    Suit,
    any_value,
    chain_of,
    counted,
    typed,
)


def test_same_answers_as_python_does():
    dice = Random(1)
    values = [any_value(dice) for _ in range(100)]
    for one in values:
        assert same(one, copy.deepcopy(one))
        assert [same(one, other) for other in values] == [one == other for other in values]


def test_worlds_that_keep_their_earlier_selves_compare_and_check_at_once():
    one, other = typed("a" * 200), typed("a" * 200)
    check_world(one)
    # As booleans, or a failure would try to print them.
    assert [one == other, one != other, same(one, other)] == [True, False, True]
    assert (one == evolve(other, undo=typed("b" + "a" * 199).undo)) is False


def test_values_of_any_depth_compare():
    assert same(chain_of(5000), chain_of(5000))
    assert not same(chain_of(5000), chain_of(5001))


def test_a_class_keeps_its_own_idea_of_equality():
    @frozen
    class Shouted(Blank):
        words: str = field(eq=str.lower)

    @frozen(eq=False)
    class Unique(Blank):
        pass

    @frozen(eq=False)
    class Inheriting(Editor):
        cursor: int = 0

    @frozen
    class Handmade(Editor):
        def __eq__(self, other):
            return super().__eq__(evolve(other, words=self.words))

    assert same(Shouted("a"), Shouted("A"))
    assert same(Inheriting(cursor=1), Inheriting(cursor=2))
    assert same(Handmade("a"), Handmade("b"))
    assert same(Link(1, "a"), Link(1, "b"))
    assert same(Spot(1, 2), (1, 2))
    assert Editor() not in (Unique(), Inheriting(), ("", ()))
    assert hash(Editor("a")) == hash(Editor("a"))


def test_an_array_is_not_known_to_be_equal():
    class Array:
        __hash__ = None

        def __eq__(self, other):
            raise ValueError("the truth of an array is ambiguous")

    assert not same(Link(Array()), Link(Array()))


def test_a_changing_tick_rate_checks_only_the_tick_rate():
    @frozen
    class Faster(Blank):
        tick_rate: float = 0.1

        def on_tick(self):
            return Faster(self.tick_rate - 0.1)

    assert counted("cell", Tick().happen_to, Grid.of(30)) == 0
    with pytest.raises(WorldError, match="tick_rate"):
        Tick().happen_to(Faster())


def test_a_change_of_class_checks_only_what_is_new():
    grid = Grid.of(30)
    assert counted("cell", check_world, grid) >= 900
    assert counted("cell", Press("p").happen_to, grid) == 0
    assert counted("cell", Press("p").happen_to, grid.on_key("p")) < 4 * 30  # the new row


@pytest.mark.parametrize("plain", [Cell, lambda n: (n, n)])
@pytest.mark.parametrize("fine", [1, Suit.HEART, (1,)])
def test_one_list_among_many_cells_is_found_and_named(plain, fine):
    rows = [[plain(fine) for _ in range(30)] for _ in range(30)]
    good = Grid(tuple(map(tuple, rows)))
    check_world(good)
    bad = Grid((*good.rows[:29], (*rows[29][:17], plain([]), *rows[29][18:])))
    for checked in (None, good):
        with pytest.raises(WorldError, match=r"Grid\.rows\[29\]\[17\]"):
            check_world(bad, checked)


@pytest.mark.parametrize(
    "change",
    [
        lambda row, new: (*row, new),
        lambda row, new: (new, *row),
        lambda row, new: (*row[3:], new),
        lambda row, new: (new, *row[1:]),
        lambda row, new: (*row[:500], new, *row[500:]),
    ],
    ids=["appended", "prepended", "queued", "replaced", "inserted"],
)
def test_the_one_new_item_of_a_long_tuple_is_found(change):
    def inside(values):
        return [part for value in values if type(value) is tuple for part in value]

    row, new = tuple(map(Link, range(1000))), Link(-1)
    later = change(row, new)
    found = [part for layer in new_parts((later,), (row,), inside) for part in layer]
    assert found == [(later,), later, new]
