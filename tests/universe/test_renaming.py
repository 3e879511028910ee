"""A client takes a new name wherever its universe has kept the old one."""

from collections import Counter, namedtuple
from dataclasses import dataclass
from types import MappingProxyType

import pytest
from attrs import frozen

from fishy import Client, Universe
from fishy.universe.internal import Hub, Rename

Row = namedtuple("Row", "who score")


@dataclass(frozen=True)
class Card:
    who: object


@frozen
class Keeper(Universe):
    _kept: object


def renamed(kept, name="Bo", number=1):
    clients = Client("Guest", number=1), Client("Ada", number=2)
    return Rename(number, name).happen_to(Hub(Keeper(kept), clients, joined=2))


@pytest.mark.parametrize(
    "holding",
    [
        lambda who: (7, [who], "Guests"),
        lambda who: frozenset({Row(who, 70)}),
        lambda who: Counter({who: 70}),
        lambda who: MappingProxyType({1: who}),
        lambda who: Keeper(Card(who)),
    ],
)
def test_both_the_client_and_copies_of_its_name_change(holding):
    hub = renamed((holding("Guest"), holding(Client("Guest", number=1))))
    assert hub.clients[0] == Client("Bo", number=1)
    assert repr(hub.universe) == repr(Keeper((holding("Bo"), holding(hub.clients[0]))))


def test_a_name_that_is_in_use_gets_a_number():
    assert renamed(("Ada 2",), "Ada").clients[0].name == "Ada 3"


def test_another_client_of_that_name_keeps_it():
    assert renamed(other := Client("Guest", number=3)).universe == Keeper(other)


def test_a_client_that_has_gone_changes_nothing():
    assert renamed("Guest", number=3).universe == Keeper("Guest")
