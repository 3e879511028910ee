"""A client that is refused, lost or misled gets one plain sentence."""

import socket

import pytest

from fishy._net import Line
from fishy._net.internal import SocketLine
from fishy._net.limits import BURST, RATE
from fishy._net.protocol import NOT_FISHY, PATIENCE, note
from fishy.universe import WorldError
from tests.net.conftest import Person, wait_for


def line_that_heard(*texts, time=lambda: 0):
    line = Line("Ada", send=lambda text: None, close=lambda: None, redial=lambda: None, time=time)
    line.opened()
    for text in texts:
        line.arrived(text)
    return line


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        (['{"fishy-protocol": 2}'], "Upgrade Fishy on this computer"),
        (['{"fishy-protocol": 2, "bye": "Newer words."}'], "Newer words."),
        (['"no welcome"'], NOT_FISHY),
        ([note(), note(bye="\x1b[2J" + "a" * 999)], "?[2Jaaa"),
        ([note(), *["1" * 250_000] * 70], "This world fell too far behind"),
    ],
)
def test_what_a_server_says_can_end_it(texts, why):
    line = line_that_heard(*texts)
    line.closed()
    assert line.ending.startswith(why)
    assert len(line.ending) <= 400
    assert line.has_failed


def test_a_message_that_only_mentions_the_protocol_is_a_message():
    assert line_that_heard(note(), '["fishy-protocol",1]').take() == '["fishy-protocol",1]'


def test_a_server_that_falls_silent_is_lost_and_one_that_never_speaks_is_not_there():
    now = 0
    welcome, unanswered = (line_that_heard(*said, time=lambda: now) for said in ([note()], []))
    unanswered.take()
    now = PATIENCE - 1
    assert (welcome.take(), unanswered.take(), welcome.ending) == (None, None, "")
    assert unanswered.ending.startswith("Cannot connect")
    welcome.arrived(note())
    now += PATIENCE - 1
    assert (welcome.take(), welcome.ending) == (None, "")
    now += 2
    assert (welcome.take(), "was lost" in welcome.ending) == (None, True)


def test_a_few_seconds_of_silence_start_tries_that_go_on_for_half_a_minute():
    now, tries = 0, []
    line = Line("Ada", len, lambda: None, lambda: tries.append(now), time=lambda: now)
    line.opened()
    line.arrived(note(key="key", old=0))
    while not line.ending:
        assert line.is_reconnecting == (now >= 5)
        now += 1
        line.take()
    assert (tries, now) == (list(range(5, 40, 5)), 40)
    assert ("ask for the new link" in line.ending, line.may_join_again) == (True, False)


def test_what_has_waited_is_sent_no_faster_than_a_server_allows():
    now, sent = 0, []
    line = Line("Ada", sent.append, lambda: None, lambda: None, time=lambda: now)
    for number in range(BURST):
        line.send(str(number))
    line.opened()
    line.send("last")
    while sent[-1] != "last":
        assert len(sent) < BURST * 0.6 + RATE * now
        now += 1
        line.take()
    assert sent[1:-1] == list(map(str, range(BURST)))


def test_a_world_that_hangs_up_before_the_socket_opens_is_still_heard():
    done = []
    line = Line("Ada", done.append, lambda: done.append("closed"), lambda: None)
    line.send("1")
    line.hang_up()
    line.send("2")
    line.opened()
    assert (done[1:], line.ending) == (["1", "closed"], "")


@pytest.mark.parametrize(
    "link", ["localhost", "http://127.0.0.1:4567/", "https://a/b", "http://a:port/b", "", 4567]
)
def test_what_is_no_link_is_refused_before_anything_is_tried(link):
    with pytest.raises(WorldError, match="Use the whole link"):
        SocketLine(link, "Ada")


@pytest.mark.parametrize("form", [" http://{}\r\n", "http://{}/", "{}", "ws://{}"])
def test_a_link_works_however_it_was_copied(room, form):
    assert room.call("Ada", form.format(room.link.removeprefix("http://"))).hears("Hello, Ada")


@pytest.mark.parametrize(
    "answer", [b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", b"SSH-2.0\r\n", b""]
)
def test_another_kind_of_server_is_not_joined(answer):
    with socket.create_server(("127.0.0.1", 0)) as other:
        with Person(f"http://127.0.0.1:{other.getsockname()[1]}/code", "Ada") as ada:
            ada.listen()
            with other.accept()[0] as connection:
                wait_for(lambda: ada.listen()._socket and not ada._parser.writes)
                connection.recv(4096)
                connection.sendall(answer)
            told = ada.is_told()
        assert told == NOT_FISHY if answer else told.startswith("Cannot connect: no server")
