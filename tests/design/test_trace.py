"""`trace` runs the real code, once, and gives its calls as a value."""

import json
import sys
from collections import defaultdict, deque  # noqa: F401  (a test writes one)
from dataclasses import dataclass

import pytest

from fishy.design import trace
from fishy.design._spelling import spell
from fishy.games.pond import PlayerFish, SpeedSnack
from trees import Leaf, Node, TernaryTree

TREE = Node(2, Leaf(3), Leaf(-1), Leaf(4))


class Stack:
    def __init__(self, items):
        self.items = items

    def push(self, item):
        self.items.append(item)
        return self.items

    def push_twice(self, item):
        self.push(item)
        self.push(item)

    def __repr__(self):
        raise AssertionError("the tracer has run the user's code")


@dataclass
class Link:
    first: int
    rest: object = None


def even(n):
    return n == 0 or odd(n - 1)


def odd(n):
    return n != 0 and even(n - 1)


def test_the_calls_are_a_tree_without_the_machinery_of_trees():
    call = trace(TREE.sum)
    assert (call.name, call.arguments, call.result, call.error) == ("Node.sum", (TREE,), 8, None)
    assert [(one.name, one.result, one.calls) for one in call.calls] == [
        ("Leaf.sum", value, ()) for value in (3, -1, 4)
    ]
    assert call == trace(Node.sum, TREE) != trace(TREE.prod)


def test_a_tall_tree_shows_no_machinery_either():
    tree = Leaf(0)
    for _ in range(40):
        tree = Node(1, tree, Leaf(0), Leaf(0))
    names = {line.split("(")[0].strip() for line in str(trace(tree.sum)).splitlines()}
    assert names == {"Node.sum", "Leaf.sum"}


def test_it_follows_a_game_and_the_package_of_the_function():
    eating = trace(PlayerFish(size=32).eat, SpeedSnack())
    assert [one.name for one in eating.calls] == ["SpeedSnack.feed"]
    assert "JSONEncoder.encode" in str(trace(json.dumps, [1], indent=1))
    assert trace(lambda: json.dumps([1])).calls == ()


def test_values_that_change_are_kept_as_they_were():
    stack = Stack([])
    call = trace(stack.push_twice, 7)
    assert str(call).splitlines() == [
        "Stack.push_twice(Stack([]), 7) -> None",
        "  Stack.push(Stack([]), 7) -> [7]",
        "  Stack.push(Stack([7]), 7) -> [7, 7]",
    ]
    assert [one.arguments[0].items for one in call.calls] == [[], [7]]
    assert stack.items == [7, 7]


def test_a_value_that_has_not_changed_is_the_very_object():
    stack = Stack([1])
    assert trace(lambda one: one, stack).arguments[0] is stack


def test_a_changed_cycle_and_a_changed_long_list_are_copied_whole():
    ring, long = Link(1), list(range(3000))
    ring.rest = {"next": (ring,)}

    def change(ring, long):
        ring.first = long[0] = -1

    old_ring, old_long = trace(change, ring, long).arguments
    assert (old_ring.first, old_long) == (1, list(range(3000)))
    assert old_ring.rest["next"][0] is old_ring


def test_a_changed_value_keeps_its_class_and_its_private_fields():
    class Hand(list):
        pass

    hand, link, counts = Hand([1]), Link(1), defaultdict(int, a=1)
    hand.owner, link._seen = "Al", True

    def change(hand, link, counts):
        hand.append(2)
        link.first = counts["b"] = 2

    hand, link, counts = trace(change, hand, link, counts).arguments
    assert (type(hand), hand, hand.owner, link.first, link._seen) == (Hand, [1], "Al", 1, True)
    assert (counts, counts.default_factory) == ({"a": 1}, int)


def test_an_error_belongs_to_each_call_that_it_ends():
    def divide(n):
        try:
            return 1 // n
        finally:
            n = None

    def careful():
        try:
            divide(0)
        except ZeroDivisionError:
            return

    call = trace(careful)
    assert (call.error, type(call.calls[0].error)) == (None, ZeroDivisionError)
    assert str(trace(divide, 0)).startswith("divide(0) raises ZeroDivisionError: ")


def test_each_value_of_a_generator_is_a_call_and_it_can_go_on_afterwards():
    def count():
        yield from (1, None, 3)

    numbers = count()
    call = trace(lambda: [next(numbers), next(numbers)])
    assert [(one.result, one.error) for one in call.calls] == [(1, None), (None, None)]
    assert list(numbers) == [3]
    assert len(trace(lambda: any(count())).calls) == 1


def test_an_endless_recursion_stops_and_shows_what_repeats():
    lines = str(trace(even, -1)).splitlines()
    assert lines[:3] == ["even(-1)", "  odd(-2)", "    even(-3)"]
    assert lines[-1].endswith("200 calls deep. What repeats: even(-199), then odd(-200)")
    assert len(lines) < 20


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "sum(1 for _ in iter(int, 1))",
        "while True:\n  try:\n   while True: pass\n  except: pass",
    ],
)
def test_an_endless_loop_stops_whatever_it_catches(body, monkeypatch):
    monkeypatch.setattr("fishy.design._trace.tracer.Tracer.most_lines", 2000)
    exec(f"def spin():\n {body}", names := {})
    assert "The limit is 2,000 lines. What repeats: " in str(trace(names["spin"]).error)


@pytest.mark.parametrize("n", [2, -1])
def test_another_tracer_is_put_back(n):
    def debugger(frame, event, argument):
        return None

    usual = sys.gettrace()
    sys.settrace(debugger)
    try:
        trace(even, n)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(usual)


def test_a_call_in_place_of_the_function_gets_the_fix():
    with pytest.raises(TypeError, match=r"^Give trace the function .* given 8\."):
        trace(TREE.sum())


@pytest.mark.parametrize(
    "code",
    [
        "Link(1, Link(2))",
        "PlayerFish(size=32)",
        "{2, 10}",
        "{((1, 2),), ((1, 10),), ((3, 0),)}",
        "[slice(1, 2, None), range(0, 3), bytearray(b'a')]",
        "KeyError(Stack([]))",
        "Stack([(1,), {'a': {1, 2}}, set(), (), frozenset({3}), deque([4]), 'it', -1.5])",
    ],
)
def test_a_value_is_written_as_the_code_that_makes_it(code):
    assert spell(eval(code)) == code


def test_an_object_may_hold_its_own_method():
    stack = Stack([])
    stack.on_click = stack.push
    assert spell(stack) == "Stack([], on_click=Stack(...).push)"


@pytest.mark.parametrize("edges", [set, dict.fromkeys])
def test_objects_may_hold_each_other_as_members_or_keys(edges):
    one, other = Stack([]), Stack([])
    one.items, other.items = edges([other]), edges([one])
    assert spell(one).startswith("Stack({Stack(")


def test_a_large_value_is_abridged():
    chain, ring = None, Link(1)
    for number in range(5000):
        chain = Link(number, chain)
    ring.rest = ring
    assert spell(ring) == "Link(1, ...)"
    for value in (chain, TernaryTree.from_values(range(364)), [0] * 10**5, "a" * 999, 9**999):
        assert "..." in spell(value)
        assert len(spell(value)) <= 100
