"""A whole network as a value."""

import pytest
from attrs import evolve, frozen

from fishy import Bundle, Mail, Package, Universe
from fishy.testing import Party
from fishy.universe import Press, WorldError
from tests.universe.samples import Plain


@frozen
class Room(Universe):
    """It tells everyone what each says, drops whoever says "x", and keeps a `log`."""

    clients: tuple = ()
    log: tuple = ()
    ticks: int = 0

    def on_new(self, client):
        return evolve(self, clients=(*self.clients, client), log=(*self.log, f"+{client.name}"))

    def on_msg(self, client, message):
        mails = [Mail(to, client.name + message) for to in self.clients]
        return Bundle(evolve(self, log=(*self.log, message)), mails, [client] * (message == "x"))

    def on_disconnect(self, client):
        rest = tuple(one for one in self.clients if one != client)
        return evolve(self, clients=rest, log=(*self.log, f"-{client.name}"))

    def on_tick(self):
        return evolve(self, ticks=self.ticks + 1)


@frozen
class Talker(Plain):
    heard: tuple = ()
    ticks: int = 0

    tick_rate = 5

    def on_key(self, key):
        return Package(evolve(self, held=key), key)

    def on_receive(self, message):
        return evolve(self, heard=(*self.heard, message))

    def on_disconnect(self):
        return self.on_receive("alone")

    def on_tick(self):
        return evolve(self, ticks=self.ticks + 1)

    def stop_when(self):
        return self.held == "q"


def pair(lag=0):
    return Party(Room(), lag).join("A", Talker()).join("B", Talker())


def heard(party):
    return {name: world.heard for name, world in party.worlds.items()}


def test_with_no_lag_all_mail_has_arrived_in_order_when_a_call_returns():
    party = pair().play("A", "1", "2").play("B", Press("3"))
    assert heard(party) == dict.fromkeys("AB", ("A1", "A2", "B3"))


def test_a_party_is_a_value():
    before = pair(lag=2).play("A", "1")
    before.tick(9).leave("A").worlds.clear()
    assert len({before, pair(lag=2).play("A", "1"), pair(lag=2)}) == 2


@pytest.mark.parametrize("lag", [1, 6])
def test_a_message_takes_the_lag_each_way(lag):
    sent = pair(lag).play("A", "1")
    assert [sent.tick(n).universe.log[2:] for n in (lag - 1, lag)] == [(), ("1",)]
    assert [heard(sent.tick(n))["B"] for n in (2 * lag - 1, 2 * lag)] == [(), ("A1",)]


def test_ticks_pass_for_everyone_even_in_one_worlds_script():
    party = pair().tick(2).play("A", 3).tick()
    assert [one.ticks for one in (party.universe, *party.worlds.values())] == [6, 6, 6]


@pytest.mark.parametrize("lag", [0, 2])
class TestGoing:
    def test_one_who_leaves_is_heard_to_the_last_and_a_namesake_gets_none_of_its_mail(self, lag):
        party = pair(lag).play("A", "1").tick(lag).play("A", "2").leave("A").tick(lag)
        party = party.join("A", Talker()).tick(9)
        assert party.universe.log == ("+A", "+B", "1", "2", "-A", "+A")
        assert heard(party) == {"B": ("A1", "A2"), "A": ()}

    def test_one_who_is_dropped_gets_its_last_mail_and_plays_on_unheard(self, lag):
        party = pair(lag).play("A", "x", "1", 9, "2", 9)
        assert (heard(party)["A"], party.worlds["A"].held) == (("Ax", "alone"), "2")
        assert party.leave("A").tick(9).universe.log == ("+A", "+B", "x", "-A")

    def test_one_that_stops_hangs_up_after_its_last_message(self, lag):
        party = pair(lag).play("A", "q", "1", 9).join("C", Talker("q"))
        assert party.universe.log == ("+A", "+B", "q", "-A", "+C", "-C")


def test_the_universe_can_be_swapped_for_a_later_one():
    party = pair()
    assert evolve(party, universe=evolve(party.universe, ticks=99)).tick().universe.ticks == 100


def test_mail_that_never_stops_is_an_error_and_no_hang(monkeypatch):
    @frozen
    class Parrot(Talker):
        def on_receive(self, message):
            return Package(self, "again")

    monkeypatch.setattr("fishy.testing._party._MOST_AT_ONCE", 300)
    with pytest.raises(WorldError, match="The mail never stops"):
        pair().join("C", Parrot()).join("D", Parrot()).play("A", "1")


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: Party(Room), WorldError, r"Write `Room\(...\)`"),
        (lambda: Party(Room(), lag=0.1), ValueError, "whole number of ticks"),
        (lambda: pair().tick(-1), ValueError, "0 or more"),
        (lambda: pair().join("A", Talker()), ValueError, "Choose another name"),
        (lambda: pair().join(Talker(), "C"), TypeError, "a name and then a world"),
        (lambda: pair().join("C", Talker), WorldError, r"Write `Talker\(...\)`"),
        (lambda: pair().play("C", 1), ValueError, "'C' is not in this party of 'A', 'B'"),
        (lambda: Party(Room()).leave("A"), ValueError, "party of nobody"),
    ],
)
def test_a_mistake_is_explained(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()
