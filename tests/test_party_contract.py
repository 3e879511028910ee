"""The contract on a party: it finds the order that breaks it, and gives a short way to see that."""

import random

import pytest
from attrs import evolve, frozen

from fishy import Bundle, Client, Mail, Package, Universe, World
from fishy.games.pond.shared import GAME, start
from fishy.image import empty_scene
from fishy.testing import Party, check_contract


@frozen
class Pinger(World):
    def on_key(self, key):
        return Package(self, key) if key == "x" else self

    def on_receive(self, message):
        return self if len(message) else None

    def to_draw(self):
        return empty_scene(9, 9)


@frozen
class Lobby(Universe):
    clients: tuple = ()

    def on_new(self, client):
        return evolve(self, clients=(*self.clients, client))

    def on_disconnect(self, client):
        return evolve(self, clients=tuple(one for one in self.clients if one != client))


@frozen
class NeedsTwo(Lobby):
    def on_msg(self, client, message):
        return Bundle(self, [Mail(self.clients[1], message)])


@frozen
class HoldsTwo(Lobby):
    def on_new(self, client):
        return evolve(self, clients=(*self.clients, client)) if len(self.clients) < 2 else None


@frozen
class SpeaksTooSoon(Lobby):
    """It is sound once anyone has been second, so only a fresh start shows its fault."""

    second: object = None

    def on_new(self, client):
        return SpeaksTooSoon((*self.clients, client), client if self.clients else self.second)

    def on_msg(self, client, message):
        return Bundle(self, [Mail(client, self.second.name)])


@frozen
class Forgetful(Lobby):
    def on_disconnect(self, client):
        return self


@frozen
class Gambler(Lobby):
    def on_msg(self, client, message):
        return Bundle(self, [Mail(client, str(random.random()))])


@frozen
class Mumbler(Lobby):
    def on_msg(self, client, message):
        return Bundle(self, [Mail(client, "")])


def pair(universe, lag=0):
    return Party(universe, lag).join("A", Pinger()).join("B", Pinger())


def failure(party, *invariant):
    with pytest.raises(AssertionError) as caught:
        check_contract(party, *invariant)
    words = str(caught.value)
    return words, words.splitlines()[-1].strip()


@pytest.mark.parametrize(
    ("party", "words", "calls"),
    [
        (pair(NeedsTwo()), "IndexError", 2),
        (pair(HoldsTwo()), "on_new returned None", 1),
        (pair(SpeaksTooSoon()), "AttributeError", 2),
        (pair(Mumbler()), "Pinger.on_receive returned None", 1),
        (pair(Mumbler(), lag=3), "Pinger.on_receive returned None", 2),
    ],
)
def test_a_fault_comes_with_the_shortest_code_that_shows_it_again(party, words, calls):
    said, code = failure(party)
    assert words in said
    assert code.count(".") == calls
    with pytest.raises((IndexError, AttributeError, TypeError)):
        eval(code, globals(), {"party": party})


def test_the_invariant_gets_the_party():
    def knows_who_is_here(party):
        return [client.name for client in party.universe.clients] == list(party.worlds)

    check_contract(pair(Lobby()), knows_who_is_here, runs=3)
    said, code = failure(pair(Forgetful()), knows_who_is_here)
    assert "The invariant does not hold for Party(universe=Forgetful(" in said
    assert code in ("party.leave('A')", "party.leave('B')")


def test_a_universes_mail_must_be_the_same_each_time():
    assert "Gambler.on_msg gave two different answers" in failure(pair(Gambler()))[0]


def test_a_party_of_nobody_is_explained():
    with pytest.raises(ValueError, match="Join a world first"):
        check_contract(Party(Lobby((Client("Ada"),))))


@pytest.mark.filterwarnings("error")
def test_the_shared_pond_keeps_the_contract():
    party = Party(start(1), lag=2).join("Ada", GAME.start(0)).join("Bo", GAME.start(0)).tick(9)
    check_contract(party, runs=1, seconds=0.5)


def test_a_partys_invariant_that_forgets_its_return_is_an_error():
    def forgets(party):
        len(party.worlds) < 9  # noqa: B015

    assert failure(pair(Lobby()), forgets)[0].startswith("Add its `return`")
