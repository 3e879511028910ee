"""A guest who comes back soon is the same client, and nobody else can be."""

import json
import threading
from collections import Counter, namedtuple

import chat
import guess
import pytest
import tron
from attrs import evolve, frozen

from fishy import Bundle, Mail, Universe
from fishy._engine import ConnectedRun
from fishy._launch.serve import Service
from fishy._net import limits
from fishy._net.internal import Host
from fishy._net.protocol import DROPPED, PATIENCE, note
from fishy._net.server.mail import Letter, Story, Unread
from fishy._program.capture import as_served
from fishy.games.pond import shared
from fishy.testing import load_replay, play
from fishy.universe import Receive
from fishy.universe.internal import Hub, Sealed, Setup
from tests.net import programs
from tests.net.conftest import Person, wait_for
from tests.net.programs import Talker
from tests.net.proxy import Proxy


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr("fishy._net.server.server._SECOND", 9999)


@pytest.fixture
def proxy(room):
    with Proxy(room.link) as proxy:
        yield proxy


@pytest.fixture
def ada(room, proxy):
    (ada := room.call("Ada", proxy.link)).hears("Hello, Ada")
    yield ada
    ada.end("The test is over.")


def come_back(person, proxy):
    proxy.cut()
    wait_for(lambda: person.listen()._is_done)
    proxy.is_down = False
    person.now += 1
    wait_for(lambda: not person.listen().is_reconnecting)


def wait_until_away(room):
    wait_for(lambda: any(not one.connection for one in room.server._seats._seats.values()))


@pytest.mark.parametrize("fail", [Proxy.cut, Proxy.fall_silent])
def test_after_a_drop_each_message_arrives_once_and_in_order_both_ways(room, proxy, ada, fail):
    bo = room.join("Bo")
    ada.say(1)  # this is heard, but the server has not said so
    bo.hears(["Ada", 1])
    fail(proxy)
    ada.say(2)
    bo.say("missed")
    bo.hears(["Bo", "missed"])
    wait_for(lambda: ada.later(5).is_reconnecting)
    ada.say(3)
    wait_for(lambda: ada.listen()._is_done)
    proxy.is_down = False
    ada.now += 1
    assert ada.hears(["Ada", 3])
    assert ada.heard == ["Hello, Ada", ["Ada", 1], ["Bo", "missed"], ["Ada", 2], ["Ada", 3]]
    assert (room.host.hub.joined, room.universe.gone, ada.is_reconnecting) == (2, (), False)


def test_a_seat_is_kept_for_half_a_minute_and_whoever_is_later_is_told(room, proxy, ada):
    proxy.cut()
    wait_until_away(room)
    room.pass_seconds(PATIENCE)
    assert room.universe.gone == ()
    room.pass_seconds(1)
    assert (room.universe.gone, room.server._seats._seats) == (("Ada",), {})
    come_back(ada, proxy)
    assert (ada.ending, ada.may_join_again, room.host.hub.joined) == (limits.SILENT, True, 1)


def test_a_guest_who_quits_while_away_leaves_if_it_can_get_through(room, proxy, ada):
    proxy.cut()
    wait_for(lambda: ada.listen().is_reconnecting)
    proxy.is_down = False
    with ada:
        ada.say("last words")
    assert (wait_for(lambda: room.universe.gone), room.universe.heard) == (("Ada",), 1)


def test_a_guest_who_is_dropped_while_away_leaves_at_once_and_learns_why_later(room, proxy, ada):
    proxy.fall_silent()
    room.on_its_thread(lambda: room.host.hear(1, '"q"'))
    assert room.universe.gone == ("Ada",)
    come_back(ada, proxy)
    assert (ada.is_told(), ada.heard[-1]) == (DROPPED, "Bye")


def test_neither_a_name_nor_a_wrong_key_takes_a_seat(room, ada):
    room.join("Ada")
    room.call("Ada", key="0" * 32).hears("Hello, Ada")
    (hand := room.by_hand()).send(note(name="Ada", key=[], got=0, said=0))
    assert hand.is_told() == limits.SILENT
    ada.say("still here")
    assert (ada.hears(["Ada", "still here"]), room.host.hub.joined) == (True, 3)


def test_a_page_that_is_loaded_again_hears_its_story_and_takes_over(room, ada, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CLIENTS", 1)
    ada.say("before")
    ada.hears(["Ada", "before"])
    again = room.call("Somebody else", key=ada.key)
    again.say("after")
    again.hears(["Ada", "after"])
    assert again.heard == ["Hello, Ada", ["Ada", "before"], ["Ada", "after"]]
    assert (ada.is_told(), room.universe.gone) == (limits.ELSEWHERE, ())
    assert room.call("Ada", key=ada.key).is_told() == limits.FULL  # a key is good only once


def test_a_fresh_world_answers_only_the_mail_that_came_while_it_was_away(room, proxy, ada):
    @frozen
    class Echo(Talker):
        def on_receive(self, message):
            return self.on_key(f"Re: {message[1]}") if message[0] == "Bo" else self

    (bo := room.join("Bo")).say("old")
    ada.hears(["Bo", "old"])
    ada.say("Re: old")
    bo.hears(["Ada", "Re: old"])
    proxy.cut()
    bo.say("new")
    bo.hears(["Bo", "new"])
    run = ConnectedRun(Echo(), room.call("Ada", key=ada.key))
    wait_for(lambda: run.listen() or ["Ada", "Re: new"] in bo.listen().heard)
    assert [said for who, said in bo.heard[1:] if who == "Ada"] == ["Re: old", "Re: new"]


@pytest.mark.parametrize("is_reload", [False, True])
def test_a_page_that_goes_has_left_unless_it_is_asked_for_again(room, is_reload):
    room.server._site.answer(f"{room.path}/")  # which loaded it, so is no sign of a reload
    room.server._site.asked_at -= 0.1  # since the clock of Windows is coarse
    (hand := room.by_hand()).send(note(name="Ada", key=""))
    wait_for(lambda: room.universe.clients)
    hand.parser.send_close(1001)
    hand.socket.sendall(hand.written())
    wait_until_away(room)
    if is_reload:
        room.server._site.answer(f"{room.path}/")
    room.pass_seconds(60 if is_reload else 3)
    assert room.universe.gone == (() if is_reload else ("Ada",))
    room.pass_seconds(1)
    assert room.universe.gone == ("Ada",)


def test_each_side_forgets_what_the_other_has_had(room, ada):
    ada.say(*range(50))
    ada.hears(["Ada", 49])
    room.pass_seconds(1)
    unread = room.server._seats.find(ada.key)._unread
    wait_for(lambda: ada.listen() and unread.first == unread.end == 51)
    assert not ada._unheard


def test_a_guest_who_has_missed_too_much_is_told_and_never_gets_a_part(room, proxy, ada):
    proxy.cut()
    wait_until_away(room)
    room.on_its_thread(lambda: [room.host.hear(1, '["shout",250000]') for _ in range(17)])
    come_back(ada, proxy)
    assert (ada.ending, ada.heard) == (limits.TOO_SLOW, ["Hello, Ada"])


def test_kept_mail_is_bounded_however_many_kinds_there_are():
    unread, story = Unread(), Story()
    for place in range(5000):
        unread.add(frame := b"%1000d" % place)
        story.add(place, Letter(frame, kind=place))
    places = [place for place, _ in story.told()]
    assert len(unread.since(unread.first)) <= limits.MOST_UNSENT
    assert len(places) <= limits.LONGEST_STORY / 1000
    assert (places[0], places[-100:]) == (0, list(range(4900, 5000)))


def test_the_seats_of_those_who_were_dropped_are_few(room, ada, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CLIENTS", 2)
    for _ in range(6):
        room.call("Trouble").is_told()
    assert (len(room.server._seats._seats), room.universe.gone) == (4, ())


class Listener:
    """Keeps all of a client's mail, and its story."""

    def __init__(self):
        self.frames, self.story = [], Story()

    def send(self, letter):
        self.story.add(len(self.frames), letter)
        self.frames.append(letter.frame)

    def worlds(self, first):
        """Return the world that was there all along, and the one that has only the story."""
        retold = [frame for _, frame in self.story.told()]
        assert len(retold) < len(self.frames)
        return (play(first, *map(received, frames)) for frames in (self.frames, retold))


def received(frame):
    return Receive(Sealed(frame[2 if frame[1] < 126 else 4 :].decode()))


@pytest.mark.parametrize(
    ("universe", "world", "message"),
    [
        (chat.Room(), chat.Talker(), lambda count: f"line {count}"),
        (guess.Host(42), guess.Guesser(), lambda count: count),
        (tron.Arena(), tron.Rider(), lambda count: " "),
    ],
)
def test_a_story_that_has_been_cut_still_makes_the_same_world(
    universe, world, message, monkeypatch
):
    monkeypatch.setattr(limits, "LONGEST_STORY", 5000)
    host = Host(Hub.of(universe), lambda news: None)
    host.join(ada := Listener(), "Ada")
    host.join(Listener(), "Bo")
    for count in range(80):
        host.hear(1 + count % 3 // 2, json.dumps(message(count)))
        host.tick()
    there, afresh = ada.worlds(world)
    assert afresh == there != world


def test_in_the_pond_a_late_name_and_a_reload_keep_the_score(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_STORY", 5000)
    host = Host(Hub.of(shared.start(1)), lambda news: None)
    for name in ("Ada", ""):
        host.join(guest := Listener(), name)
    pond = host.hub.universe
    richer = pond.round.having(evolve(pond.round.swimmer("Guest"), score=70))
    host.hub = evolve(host.hub, universe=evolve(pond, round=richer))
    for tick in range(150):
        host.tick()
        if tick == 30:
            host.rename(2, "Ada")
        if tick == 130:
            host.leave(1)
    for world in guest.worlds(shared.GAME.start(0)):
        assert [(one.name, one.score) for one in world.view.swimmers] == [("Ada 2", 70)]
        assert world.view.you == "Ada 2"


Row = namedtuple("Row", "name clients")


@frozen
class Tally(Universe):
    """Keeps its clients by name, as the manual says not to."""

    scores: object = ()
    rows: tuple = ()

    def on_new(self, client):
        scores = Counter({**dict(self.scores), client.name: 0})
        return Tally(scores, (*self.rows, Row(client.name, frozenset({client}))))

    def on_msg(self, client, message):
        assert Row(client.name, frozenset({client})) in self.rows
        scores = self.scores + Counter([client.name])
        return Bundle(Tally(scores, self.rows), [Mail(client, (client.name, scores[client.name]))])


def test_a_late_name_is_taken_once_wherever_the_old_one_was_and_the_recording_verifies(tmp_path):
    service = Service(Setup.of(as_served(Tally(), "Tally"), 1), port=0, record=tmp_path / "a")
    with service.opened({}) as (host, server):
        (thread := threading.Thread(target=server.run, daemon=True)).start()
        with Person(server.links[0], "") as one, Person(server.links[0], "") as other:
            for person, name in (one, "Guest"), (other, "Guest 2"):
                person.say(1)
                person.hears([name, 1])
            for count, name in enumerate(("Bo", "Cy"), 2):
                one.rename(name)
                one.say(1)
                one.hears(["Bo", count])
            with Person(server.links[0], "Bo", key=other.key) as again:  # named as it reloads
                again.say(1)
                again.hears(["Bo 2", 2])
        server.stop()
        thread.join()
    hub = load_replay(tmp_path / "a", Tally()).world
    assert (hub.universe, hub.joined) == (host.hub.universe, 2)
    assert hub.universe.scores == {"Bo": 3, "Bo 2": 2}


def test_a_window_says_that_it_is_reconnecting_and_its_recording_verifies(desktop, room, proxy):
    bo, own = room.join("Bo"), ("--world", programs.__file__, "--record", "run.jsonl")
    app = desktop.fork("-m", "fishy", "join", proxy.link, "--name", "Ada", *own)
    app.wait_for(lambda: app.screenshot().getpixel((100, 50)) == (0, 255, 0))
    proxy.cut()
    app.wait_for(lambda: app.screenshot().width > 200 and "Reconnecting" in app.output)
    app.key("a")
    proxy.is_down = False
    bo.hears(["Ada", "a"])
    heard = "Hello, Ada", ("Ada", "a")
    app.wait_for(lambda: app.replay(world=programs.__file__).world.heard == heard)
    assert (app.close(), wait_for(lambda: room.universe.gone)) == (0, ("Ada",))
