"""What may travel, and what a world does with it."""

from enum import Enum
from fractions import Fraction
from functools import reduce

import pytest
from attrs import define, evolve, field, frozen, make_class

from fishy import Package, Receive
from fishy.image import circle
from fishy.testing import check_contract, play
from fishy.universe import Disconnect, Press, Tick, Timeline, WorldError
from fishy.universe._mail.messages import MOST_PARTS, check_message
from fishy.universe.internal import (
    DEEPEST,
    advance,
    outcome,
)
from tests.universe.samples import Plain, ball, unchanged


@frozen
class Move:
    x: object
    _secret: int = 0
    worked_out: int = field(default=1, init=False)


@define
class Loose:
    x: int = 0


@frozen
class Caller(Plain):
    message_types = (Move,)

    def on_key(self, key):
        return Package(evolve(self, held=key), ("key", key))

    def on_receive(self, message):
        return evolve(self, held=message)

    def on_disconnect(self):
        return evolve(self, held="alone")

    def stop_when(self):
        return self.held == "q"


def nested(depth):
    return reduce(lambda inner, _: (inner,), range(depth), 0)


@pytest.mark.parametrize(
    "message",
    [None, True, -(2**100), 0.5, "né 🐟", (), ("a", (1, Move((None,)))), nested(DEEPEST)],
)
def test_data_travels(message):
    assert play(Caller(), Receive(Package(Plain(), message).message)).held == message


@pytest.mark.parametrize(
    ("message", "fix"),
    [
        ([1], r"tuple\(items\)"),
        (Move(x for x in "ab"), r"tuple\(items\)"),
        (frozenset("a"), "sorted"),
        ({"x": 1}, "tuple of pairs"),
        (Enum("Suit", "hearts").hearts, r"its `\.name`"),
        (Fraction(1, 3), "an int or a float"),
        (circle(5, "solid", "red"), "the data to draw it from"),
        (lambda: 1, "Send data instead"),
        (Move, "Send data instead"),
        (Loose(), "marked `@frozen`"),
        (b"raw", "a string"),
        (float("nan"), "an ordinary number"),
        (2**5000, "a smaller number"),
        ("\ud800", "whole characters"),
        (nested(DEEPEST), "flatter"),
        ((0,) * MOST_PARTS, "less at a time"),
        (((0,) * 50_000,) * 50_000, "less at a time"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_anything_else_is_refused_on_both_sides_with_the_fix(message, fix):
    with pytest.raises(WorldError, match=fix):
        Package(Plain(), (message,))
    with pytest.raises(WorldError, match=fix):
        play(Caller(), Receive((message,)))


def test_a_message_may_have_just_so_many_parts():
    check_message((0,) * (MOST_PARTS - 1))


def test_a_class_travels_only_if_the_receiver_lists_it():
    shot = make_class("Shot", ["x"], frozen=True)
    with pytest.raises(WorldError, match=r"`message_types = \(Move, Shot\)` in class Caller"):
        play(Caller(), Receive((Move(shot(1)),)))
    with pytest.raises(WorldError, match=r"`message_types = \(Move,\)` in class Ball"):
        play(ball(on_receive=unchanged), Receive(Move(1)))


def test_another_programs_copy_of_a_class_arrives_as_the_receivers_own():
    theirs = make_class("Move", ["x", "_secret"], frozen=True)
    assert play(Caller(), Receive((1, theirs(theirs(2, 3), 4)))).held == (1, Move(Move(2, 3), 4))


@pytest.mark.parametrize(
    ("listed", "fix"),
    [
        (Move, "with a comma"),
        (("Move",), "with a comma"),
        ((Move, int), "plain data needs no listing"),
        ((Move, make_class("Move", [], frozen=True)), "Rename one"),
    ],
)
def test_a_faulty_list_of_classes_is_explained(listed, fix):
    kind = frozen(type("Lister", (Caller,), {"message_types": listed}))
    with pytest.raises(WorldError, match=fix):
        play(kind(), Receive(Move(1)))


def test_a_package_is_opened_wherever_a_world_is_stepped():
    assert play(Caller(), "a") == Caller("a")
    assert outcome(Press("a"), Caller()) == (Caller("a"), (("key", "a"),))
    run, sent = advance(Timeline.start(Caller()), Press("a"))
    assert (run.after(Tick()).at(0).world, sent) == (Caller("a"), (("key", "a"),))
    check_contract(Caller(), runs=2)


def test_a_world_that_has_stopped_sends_and_hears_nothing():
    run, sent = advance(Timeline.start(Caller()), Press("q"))
    assert sent == (("key", "q"),)
    assert advance(run, Press("a")) == (run, ())
    assert play(run.world, Receive(1), Disconnect()) == Caller("q")


def test_a_package_needs_a_world_first():
    with pytest.raises(WorldError, match=r"Write `Package\(world, message\)`"):
        Package("hello", Plain())


def test_a_world_hears_that_it_is_alone_if_it_cares_to():
    assert play(Caller(), Disconnect()).held == "alone"
    world = Plain()
    assert play(world, Receive(1), Disconnect()) is world.on_receive(1) is world.on_disconnect()


@pytest.mark.parametrize(
    ("members", "fix"),
    [
        ({"on_recieve": unchanged}, r"Rename it `def on_receive\(self, message\):`"),
        ({"on_msg": unchanged}, "Rename it `def on_receive"),
        ({"on_receive": lambda self, client, message: self}, r"Use `def on_receive\(self, message"),
        ({"on_receive": lambda self, message: None}, "on_receive returned None"),
    ],
)
def test_a_failed_try_at_a_handler_is_told_its_fix(members, fix):
    with pytest.raises(WorldError, match=fix):
        play(ball(**members), Receive(1))
