"""A snapshot copies whatever a student may keep in a world, with all its links."""

import enum
import itertools
import random
import re
import time
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial, reduce
from pathlib import Path
from queue import PriorityQueue
from types import SimpleNamespace
from typing import NamedTuple

import attrs
import pytest

from fishy._values.internal import Snapshot, UncopyableError


class Node:
    def __init__(self, value=None):
        self.value = value

    def get(self):
        return self.value

    def __get(self):
        return self.value

    def getter(self):
        return self.__get


@attrs.frozen
class Pair:
    first: object
    rest: object = None


class Edge(NamedTuple):
    start: Node
    end: Node


@dataclass(unsafe_hash=True)
class Place:
    at: tuple
    near: frozenset = field(default=frozenset(), compare=False)


class Stack(list):
    __slots__ = ("limit", "unset")


class Slotted:
    __slots__ = ("__dict__", "__secret", "unset")

    def __init__(self):
        self.__secret, self.other = [1], [2]

    def secret(self):
        return self.__secret


def copied(value):
    return Snapshot(value).copy()


@pytest.mark.parametrize(
    "value",
    [
        [1, 2.5, None, "a", b"b", (1, (2, [3])), range(3), Fraction(1, 3), len, random, Node],
        {Pair(frozenset({Pair(frozenset({1}))})): {2, "x", (3, 4)}},
        [deque([[1]], 5), Counter("aab"), OrderedDict(a=[1]), defaultdict(list, {Pair(1): [2]})],
        [bytearray(b"ab"), Path("a/b"), SimpleNamespace(a=[1]), enum.Enum("Way", "UP").UP, ...],
        [re.compile("a"), random.randint, random.random, cache(copied), Stack([time.gmtime(0)])],
    ],
)
def test_a_copy_is_equal_and_so_is_its_snapshot(value):
    assert ((copy := copied(value)), copy is value) == (value, False)
    assert Snapshot(copy).contents == Snapshot(value).contents


def test_whatever_held_an_object_holds_its_copy():
    node = Node(1)
    holders = [Pair(node), Edge(node, node), deque([node]), {node: 1}, frozenset({node})]
    callers = [node.get, partial(Node.get, node), lambda: node.value, lambda one=node: one.value]
    callers += [node.getter(), lambda *, one=node: one.value, cache(node.get)]
    new, (pair, edge, queue, table, members), callers = copied([node, holders, callers])
    assert [pair.first, edge.end, queue[0], *table, *members] == [new] * 5 != [node] * 5
    new.value = 2
    assert ([call() for call in callers], node.value) == ([2] * 7, 1)


def test_a_method_or_an_iterator_of_a_list_is_one_of_its_copy():
    log = [1]
    new, append, reader = copied([log, log.append, iter(log)])
    append(2)
    assert (new, [*reader], log) == ([1, 2], [1, 2], [1])


def test_a_priority_queue_and_its_counter_go_on_apart_from_their_copies():
    queue, counter = PriorityQueue(), itertools.count(5, 2)
    queue.put(next(counter))
    new, numbers = copied([queue, counter])
    new.put(-next(numbers))
    assert (new.get(), new.get(), queue.qsize(), next(counter)) == (-7, 5, 1, 7)


def test_namespaces_may_hold_each_other():
    app = SimpleNamespace()
    app.hero = SimpleNamespace(app=app)
    new = copied(app)
    assert new.hero.app is new is not app


@pytest.mark.parametrize("at", [Edge(1, 2), frozenset({1, 2})])
def test_a_key_whose_hash_needs_a_named_tuple_or_a_frozenset_is_still_found(at):
    table, members = copied([defaultdict(int, {Place(at): 5}), frozenset({Place(at)})])
    assert (table[Place(at)], Place(at) in members) == (5, True)


def test_a_function_may_name_a_variable_that_has_no_value_yet():
    function = copied(lambda: later)
    later = 1
    with pytest.raises(NameError):
        function()


def test_slots_and_subclasses_keep_what_they_hold():
    (stack := Stack([1])).limit = [9]
    new, slotted, die = copied([stack, Slotted(), random.Random(1)])
    assert (new, new.limit, slotted.secret(), slotted.other) == ([1], [9], [1], [2])
    assert (hasattr(slotted, "unset"), die.random()) == (False, random.Random(1).random())


def test_objects_that_hash_by_their_fields_may_be_in_each_others_sets():
    one, other = Place((Pair(0), 0)), Place((Pair(0), 1))
    one.near, other.near = frozenset({other}), frozenset({one})
    new, table = copied([one, {one: 1, other: 2}])
    assert (other in new.near, new in next(iter(new.near)).near, table[other]) == (True, True, 2)


@pytest.mark.parametrize("link", [Node, Pair, lambda rest: [rest], lambda rest: (rest, [])])
def test_a_chain_may_be_of_any_length(link):
    chain = reduce(lambda rest, _: link(rest), range(3000), None)
    assert Snapshot(copied(chain)).contents == Snapshot(chain).contents


def test_like_structures_are_alike_whatever_their_addresses():
    def made(order):
        nodes = {number: Node((number, frozenset("ab"), [[[]]])) for number in order}
        return [{*nodes.values()}, nodes[3]]

    assert Snapshot(made(range(50))).contents == Snapshot(made(range(50)[::-1])).contents


def test_structures_that_differ_in_a_value_a_link_or_a_class_are_not():
    node = Node(1)
    some = [[node, node], [node, Node(1)], [node, Node(2)], [[1], []], [[], [1]], [{1}, []]]
    some += ([(1, 2)], [(1, 3)], [Pair(1)], [Pair(2)], [len], [max], [frozenset({1})])
    assert len({Snapshot(one).contents[0] for one in some}) == len(some)


def test_what_cannot_be_copied_is_refused_or_else_shared():
    (queue := deque()).append(queue)
    for thing in (queue, (n for n in ())):
        with pytest.raises(UncopyableError) as caught:
            Snapshot([thing])
        assert (caught.value.field, caught.value.thing is thing) == ("A field", True)
        assert Snapshot([thing], is_strict=False).copy()[0] is thing
