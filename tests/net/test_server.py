"""A universe over real sockets: order, leaving, and errors in its handlers."""

import asyncio
import socket
import struct
import sys
import threading
import time

import pytest
from attrs import frozen

from fishy._net.protocol import DROPPED
from tests.net.conftest import wait_for
from tests.net.programs import Room


def test_each_clients_messages_reach_everyone_in_order_and_once(room):
    people = [room.join(name) for name in "ABC"]
    for number in range(300):
        for person in people:
            person.say(number)
    wait_for(lambda: all(len(person.listen().heard) > 900 for person in people))
    assert people[0].heard[1:] == people[1].heard[1:] == people[2].heard[1:]
    for name in "ABC":
        assert [said for who, said in people[0].heard[1:] if who == name] == list(range(300))


def test_two_clients_of_one_name_are_two(room):
    first, second = room.join("Ada"), room.join("Ada")
    first.say("q")
    assert first.is_told() == DROPPED
    second.say("still here")
    assert second.hears(["Ada", "still here"])


def test_a_dropped_client_gets_its_last_mail_and_is_heard_no_more(room):
    ada = room.join("Ada")
    ada.say("q", "one more thing")
    assert (ada.is_told(), ada.heard[-1], ada.has_failed) == (DROPPED, "Bye", False)
    assert room.is_well()
    assert (room.universe.heard, room.universe.gone[0]) == (2, "Ada")


def test_all_that_a_client_sends_before_it_hangs_up_is_heard_before_it_leaves(room):
    with room.join("Ada") as ada:
        ada.say(*[["hush", "a" * 1000]] * 500)
    wait_for(lambda: room.universe.gone)
    assert (room.universe.heard, room.universe.gone) == (500, ("Ada",))


@pytest.mark.parametrize("kept", [1, 3, 7, 500])
@pytest.mark.parametrize("is_reset", [False, True])
def test_a_client_that_dies_in_a_message_has_left_and_that_message_is_never_heard(
    room, kept, is_reset
):
    hand = room.by_hand("Ada")
    hand.socket.sendall(hand.framed('"whole"') + hand.framed(f'"{"a" * 1000}"')[:kept])
    wait_for(lambda: room.universe.heard)
    if is_reset:
        hand.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    hand.socket.close()
    wait_for(lambda: room.universe.gone)
    assert (room.universe.heard, room.universe.gone) == (1, ("Ada",))
    assert room.is_well()


def test_a_message_may_come_in_fragments_that_split_a_letter(room):
    bo, hand, data = room.join("Bo"), room.by_hand("Ada"), '"Zoë"'.encode()
    hand.parser.send_text(data[:4], fin=False)
    hand.parser.send_ping(b"between")
    hand.parser.send_continuation(data[4:], fin=True)
    for byte in hand.written():
        hand.socket.send(bytes([byte]))
    assert bo.hears(["Ada", "Zoë"])


def test_an_error_on_a_message_is_printed_and_drops_only_its_sender(room):
    ada, eve = room.join("Ada"), room.join("Eve")
    ada.say("before")
    ada.hears(["Ada", "before"])
    eve.say(["raise", "\x1b[2J\x9b1m\rboo"], "never heard")
    assert "error on your message" in eve.is_told()
    ada.say("after")
    ada.hears(["Ada", "after"])
    assert (room.universe.heard, wait_for(lambda: room.universe.gone)) == (2, ("Eve",))
    (report,) = (news for news in room.news if "Traceback" in news)
    assert "when Eve sent" in report
    assert "in on_msg" in report
    assert r"ValueError: \x1b[2J\x9b1m\rboo" in report
    assert report.replace("\n", "").isprintable()


def test_an_error_on_joining_turns_that_client_away(room):
    assert "error on your joining" in room.call("Trouble").is_told()
    assert room.is_well()
    assert "Trouble" not in room.universe.gone
    assert any("ValueError: no trouble" in news for news in room.news)


def test_a_client_leaves_even_if_on_disconnect_fails_and_mail_to_it_is_thrown_away(room):
    with room.join("Clingy"):
        pass
    wait_for(lambda: not room.host.hub.clients)
    assert room.is_well()
    assert any("ValueError: do not go" in news for news in room.news)


def test_an_error_at_every_tick_is_printed_once_and_the_clock_runs_again_when_it_can(room):
    ada, failures, tick = room.join("Ada"), [], room.host.tick
    room.host.tick = lambda: failures.append(room.universe.is_broken) or tick()
    ada.say(["break", True])
    wait_for(lambda: sum(failures) > 3)
    ticks = room.universe.ticks
    ada.say(["break", False])
    wait_for(lambda: room.universe.ticks > ticks)
    assert sum("the clock is broken" in news for news in room.news) == 1


def test_mail_that_is_too_large_is_the_handlers_error_and_reaches_nobody(room):
    ada, bo = room.join("Ada"), room.join("Bo")
    ada.say(["shout", 300_000])
    assert "The universe mailed one of 300,010" in ada.is_told()
    bo.say("next")
    bo.hears(["Bo", "next"])
    assert len(bo.heard) == 2


def test_a_class_that_the_universe_does_not_list_is_never_made(room):
    ada = room.join("Ada")
    ada.say({"Move": {"x": 1}}, {"Talker": {"heard": [], "color": "red"}})
    assert "message_types = (Move, Talker)" in ada.is_told()
    assert ada.heard[-1] == ["Ada", {"Move": {"x": 1}}]


def test_clients_and_the_clock_take_turns_with_one_who_has_sent_a_great_deal(start):
    order, may_go = [], threading.Event()

    @frozen
    class Slow(Room):
        def on_msg(self, client, message):
            may_go.wait()
            time.sleep(0.002)
            order.append((client.name, self.ticks))
            return self

    room = start(Slow())
    ada, eve = room.by_hand("Ada"), room.by_hand("Eve")
    eve.send(*["1"] * 100)
    ada.send("1")
    may_go.set()
    wait_for(lambda: len(order) == 101)
    assert [name for name, _ in order].index("Ada") < 10
    assert order[-1][1] - order[0][1] >= 5  # in a fifth of a second or more, at 50 a second


def test_stopping_tells_each_client_and_keeps_the_universe_as_it_stood(room):
    ada = room.join("Ada")
    room.server.stop()
    assert "The server has stopped" in ada.is_told()
    wait_for(lambda: ada.listen()._is_done)
    room.stop()
    assert (len(room.universe.clients), room.universe.gone) == (1, ())


def test_a_connection_that_is_reset_as_it_is_accepted_keeps_nobody_else_out(start, monkeypatch):
    # Windows reports that reset from the accept itself, so its own way to accept is what fails.
    owner = asyncio.IocpProactor if sys.platform == "win32" else socket.socket
    accept, resets = owner.accept, [ConnectionResetError(64, "The name is no longer available")]

    def reset_once(*arguments):
        if resets and threading.current_thread() is not threading.main_thread():
            raise resets.pop()
        return accept(*arguments)

    monkeypatch.setattr(owner, "accept", reset_once)
    room = start(Room())
    room.connect().close()
    wait_for(lambda: not resets)
    assert room.is_well()
