import gc
import weakref
from collections.abc import Mapping, Set
from enum import Enum
from fractions import Fraction
from hashlib import sha256
from numbers import Number
from random import Random

import pytest
from attrs import field, make_class

from fishy import Rng
from fishy._values import parts
from fishy._values.internal import Digester, FirstDigester, digest, printed_digest
from fishy._values.summaries import with_former_text_sizes
from fishy.image import Image, circle, text
from fishy.universe import Tuning, added
from tests.universe.samples import (
    Card,
    Grid,
    Link,
    Spot,
    Suit,
    any_value,
    chain_of,
    counted,
    typed,
)
from tests.worlds import Log, Rules

both_formats = pytest.mark.parametrize("digester", [Digester, FirstDigester])


# The two encodings, as docs/replays.md gives them.


def hashed(*lines):
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def plain_line(value):
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if value is None or isinstance(value, Number | str | bytes):
        return hex(value) if type(value) is int else ascii(value)
    if isinstance(value, Image):
        return f"picture {value.width} {value.height}"
    return "rules" if isinstance(value, Tuning) else None


def inside(value):
    return list(value.items()) if isinstance(value, Mapping) else [one for _, one in parts(value)]


def second_line(value):
    if line := plain_line(value):
        return line
    lines = list(map(second_line, inside(value)))
    if isinstance(value, Set | Mapping):
        return "#" + hashed("{}", *sorted(lines))
    return "#" + hashed(type(value).__name__, *lines)


def first_lines(value):
    if line := plain_line(value):
        return [line]
    each = list(map(first_lines, inside(value)))
    if isinstance(value, Set | Mapping):
        return ["{" + " ".join(sorted(hashed(*lines) for lines in each)) + "}"]
    return [f"{type(value).__name__}/{len(each)}", *(line for lines in each for line in lines)]


@pytest.mark.parametrize("seed", range(4))
def test_both_encodings_are_the_documented_ones_whatever_was_digested_before(seed):
    dice = Random(seed)
    values = [any_value(dice) for _ in range(30)]
    first, second = FirstDigester(), Digester()
    for value in ((*values[at : at + 2], {1: values[at + 2 : at + 4]}) for at in range(31)):
        assert first(value) == hashed(*first_lines(value))
        assert second(value) == second_line(value)[1:]


def test_an_example_of_each_encoding():
    log, lines = Log(10, ("é", 0.5, True, None)), ["'\\xe9'", "0.5", "True", "None"]
    assert printed_digest(log) == hashed("Log/2", "0xa", "tuple/4", *lines)
    assert digest(log) == hashed("Log", "0xa", "#" + hashed("tuple", *lines))


@both_formats
def test_different_values_have_different_digests(digester):
    values = [
        1, 1.0, True, "1", Fraction(1), 10**5000, (), ((),), (1, (2,)), ((1,), 2), Rng(1), Link(1),
        Card(Suit.HEART), Card(Suit.SPADE), frozenset({1}), frozenset({2}), {1: 2}, {1: 3},
        circle(1, "solid", "red"), circle(2, "solid", "red"), Spot(1, 2), (1, 2), object(),
    ]  # fmt: skip
    assert len(set(map(digester(), values))) == len(values)


@both_formats
def test_rules_and_fields_that_equality_ignores_do_not_count(digester):
    assert digester()(Link(Rules(stride=1), "a")) == digester()(Link(Rules(stride=2), "b"))


def test_a_linked_list_of_any_length_has_a_digest():
    chain = chain_of(5000)
    assert printed_digest(chain) == hashed(*["Link/1"] * 5000, "None")
    assert digest(chain) == hashed("Link", "#" + digest(chain.rest))


@both_formats
def test_a_list_that_holds_itself_has_a_digest(digester):
    loop = [1]
    loop.append(loop)
    assert digester()(loop) != digester()([1, []])


def test_what_is_printed_is_format_1_unless_the_world_is_too_long_to_write_out():
    assert printed_digest(typed("a" * 12)) == hashed(*first_lines(typed("a" * 12)))
    assert printed_digest(typed("a" * 200)) == digest(typed("a" * 200))
    assert digest(typed("a" * 200)) != digest(typed("b" + "a" * 199))


@both_formats
def test_a_digest_costs_what_changed_however_long_the_run(digester):
    grid, digest = Grid.of(30), digester()
    assert counted("cell", digest, grid) >= 900
    looks = 0
    for _ in range(100):
        looks += counted("cell", digest, grid := grid.on_tick())
    assert looks < 900 * 10  # a tenth: now and then it looks for what it can forget
    assert digest(grid) == digester()(grid)


def test_a_digester_lets_go_of_old_worlds():
    digest, first = Digester(), Link("large")
    digest(first)
    first = weakref.ref(first)
    digest(Link("later"))
    gc.collect()
    assert first() is None


def pet(*names, **added_fields):
    return make_class("Pet", {n: field() for n in names} | added_fields)


def test_in_format_1_an_added_field_counts_only_once_it_is_used():
    old, new = pet("age"), pet("age", tricks=added(0))
    assert printed_digest(old(3)) == printed_digest(new(3)) != printed_digest(new(3, tricks=1))


@pytest.mark.parametrize(
    "now",
    [
        lambda: pet("age", "name", "tricks")(3, "Rex", 9),
        lambda: pet("tricks", "name", "age")(9, "Rex", 3),
        lambda: pet("years", "name", "tricks")(3, "Rex", 9),
    ],
    ids=["added", "reordered", "renamed"],
)
def test_in_format_2_only_the_fields_that_a_class_had_count(now):
    recorder = Digester()
    recorded = recorder(pet("age", "name")(3, "Rex"))
    assert Digester(recorder.layouts)(now()) == recorded != digest(now())


def test_two_classes_of_one_name_are_told_apart():
    recorder = Digester()
    recorded = recorder((pet("a")(1), pet("a")(2), pet("a", "b")(3, 4), pet("c")(5)))
    later = (pet("a")(1), pet("a", "x")(2, 0), pet("a", "b", "x")(3, 4, 0), pet("x", "c")(0, 5))
    assert (Digester(recorder.layouts)(later), len(recorder.layouts)) == (recorded, 3)


def test_a_digester_keeps_few_old_worlds_however_often_they_share_a_cell():
    digest, worlds = Digester(), weakref.WeakSet()
    for number in range(300):
        worlds.add(world := Link((Spot(number, 0),) * 500))
        digest(world)
    assert len(worlds) < 5


def test_an_older_replay_counts_shaped_text_at_its_former_size():
    pictures = [text(words, 20, "black") for words in ("محمد", "Ada")]
    with with_former_text_sizes():
        former = [digest(one) for one in pictures]
    assert [old == digest(one) for old, one in zip(former, pictures, strict=True)] == [False, True]
