"""Past a limit, one client is told why and dropped, and the others never notice."""

import gc
import random
import socket
import threading
import tracemalloc
from contextlib import suppress

import pytest

from fishy._net import limits
from fishy._net.internal import Host, Log
from fishy._net.protocol import note
from fishy._net.server.guest import Guest
from fishy._program.capture import as_served
from fishy.files.internal import SERVER, Header, Recorder
from fishy.universe.internal import DEEPEST, LONGEST_MESSAGE, Hub, Setup
from tests.net.conftest import wait_for
from tests.net.programs import Room


def test_a_message_may_be_as_large_as_the_limit_and_no_larger(room):
    ada, room_left = room.join("Ada"), LONGEST_MESSAGE - len('["hush", ""]')
    ada.say(["hush", "a" * room_left], "next")
    ada.hears(["Ada", "next"])
    ada.say(*[["hush", 0]] * 50, ["hush", "a" * (room_left + 1)])
    assert ada.is_told() == limits.TOO_LARGE
    assert (wait_for(lambda: room.universe.gone), room.universe.heard) == (("Ada",), 52)
    assert room.is_well()


def test_a_client_is_told_even_while_it_is_still_sending_a_huge_message(room):
    ada = room.join("Ada")
    ada.say("a" * 20_000_000)
    assert ada.is_told() == limits.TOO_LARGE


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[" * (DEEPEST + 1) + "]" * (DEEPEST + 1), f"may nest {DEEPEST} deep"),
        ("[" * 200_000, f"may nest {DEEPEST} deep"),
        ("__import__('os')", "stands for no message"),
        ("NaN", "ordinary number"),
        (note(name="Again"), "stands for no message"),
    ],
    ids=lambda value: value[:10],
)
def test_what_is_no_message_drops_its_sender_with_no_traceback(room, text, why):
    hand = room.by_hand("Eve")
    hand.send(text)
    assert why in hand.is_told()
    assert wait_for(lambda: room.universe.gone) == ("Eve",)
    assert not any("Traceback" in news for news in room.news)


@pytest.mark.parametrize("frame", [b"\x82\x81\0\0\0\0a", b"\x81\x81\0\0\0\0\xff", b"\x81\x011"])
def test_binary_bad_utf_8_and_broken_frames_are_refused(room, frame):
    hand = room.by_hand("Eve")
    hand.socket.sendall(frame)
    assert "not WebSocket text" in hand.is_told()


@pytest.mark.parametrize("kind", ["messages", "bytes", "pings", "fragments"])
def test_a_flood_of_any_kind_is_cut_off(room, kind):
    ada, hand = room.join("Ada"), room.by_hand("Eve")
    if kind == "fragments":
        hand.parser.send_text(b"", fin=False)
        hand.socket.sendall(hand.written())
    frames = {"pings": b"\x89\x80\0\0\0\0" * 500, "fragments": b"\0\x80\0\0\0\0" * 500}
    size, count = (100_000, 1) if kind == "bytes" else (0, 500)
    wave = frames.get(kind) or hand.framed(*[f'["hush","{"a" * size}"]'] * count)
    hand.socket.settimeout(0.2)
    unsent = b""

    def flood():
        nonlocal unsent
        with suppress(TimeoutError):
            unsent = (unsent or wave)[hand.socket.send(unsent or wave) :]
        return room.universe.gone

    assert wait_for(flood) == ("Eve",)
    assert hand.is_told() == limits.TOO_FAST
    ada.say("quiet")
    assert ada.hears(["Ada", "quiet"])


def test_a_client_that_the_universe_cannot_keep_up_with_is_cut_off(room, monkeypatch):
    monkeypatch.setattr(limits, "RATE", 10**9)
    hand = room.by_hand("Eve")
    hand.send(*['["hush",0]'] * 2 * limits.BURST)
    assert hand.is_told() == limits.TOO_FAST


def test_a_client_that_does_not_read_is_dropped_while_the_others_get_everything(room):
    ada, sleeper = room.join("Ada"), room.by_hand("Sleeper")
    while not room.universe.gone and len(ada.heard) < 200:
        ada.say(["shout", 200_000])
        wait_for(lambda: ada.listen().heard[-1][0] == "Ada")
        ada.heard[-1] = "read"
    assert room.universe.gone == ("Sleeper",)
    assert len(ada.heard) > limits.MOST_UNSENT // 200_000
    assert sleeper.is_told() == limits.TOO_SLOW


def test_a_vanished_client_is_dropped_but_one_with_nothing_to_say_is_not(room):
    ada, ghost, stranger = room.join("Ada"), room.by_hand("Ghost"), room.connect()
    wait_for(lambda: len(room.server._guests) == 3)
    guest, *_ = room.server._guests

    for _ in range(7):
        room.pass_seconds(5)
        wait_for(lambda: ada.listen() and guest.quiet == 0)  # it has answered the ping
    assert wait_for(lambda: room.universe.gone) == ("Ghost",)
    assert (ghost.is_told(), stranger.recv(10), ada.ending) == (limits.SILENT, b"", "")


def test_the_server_counts_its_seconds_by_itself(start, monkeypatch):
    monkeypatch.setattr("fishy._net.server.server._SECOND", 0.005)
    room = start(Room())
    assert room.connect().recv(10) == b""


def test_a_name_has_a_limit_and_never_gives_the_terminal_orders(room):
    room.join("é" * limits.LONGEST_NAME)
    assert room.call("é" * (limits.LONGEST_NAME + 1)).is_told() == limits.NAME_TOO_LONG
    assert room.call("\x1b[31m<b>\n\u202eEve\ud800").hears("Hello, ?[31m<b>??Eve?")
    assert room.call("  ").hears("Hello, Guest")
    assert all(news.isprintable() for news in room.news)


def test_a_full_server_says_so_and_has_room_again_when_somebody_leaves(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CLIENTS", 2)
    room.join("Ada")
    with room.join("Bo"):
        assert room.call("Cy").is_told() == limits.FULL
    wait_for(lambda: room.universe.gone)
    assert room.is_well()


def test_idle_strangers_are_few_and_keep_nobody_out(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_VISITORS", 5)
    ada, strangers = room.join("Ada"), [room.connect() for _ in range(20)]
    assert strangers[0].recv(10) == b""
    assert room.is_well()
    assert len(room.server._guests) <= 1 + 5 + 1
    assert ada.hears(["Doctor", "well?"])


@pytest.mark.parametrize(
    ("hello", "why"),
    [
        ('{"fishy-protocol": 2, "shape": "new"}', "Upgrade Fishy on the server"),
        ('{"fishy-protocol": 0, "name": "Ada"}', "Upgrade Fishy on this computer"),
        (note(name=7), "its version and its name"),
        ('"hello"', "its version and its name"),
        ('["fishy-protocol"', "its version and its name"),
        (note(name="Ada", builtin=True), "Add --world PATH"),
    ],
)
def test_a_wrong_hello_is_refused_before_the_universe_hears_of_it(room, hello, why):
    hand = room.by_hand()
    hand.send(hello, '"sneaking in"')
    assert why in hand.is_told()
    assert (room.host.hub.joined, room.universe.heard) == (0, 0)


def test_no_damage_to_a_clients_bytes_harms_the_server(room):
    chance = random.Random(1)
    request = (
        f"GET {room.path} HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    ).encode()
    texts = [note(name="Eve").encode(), b'{"Move":{"x":[1,2.5,null]}}', b'"hi"']
    frames = b"".join(b"\x81%c\0\0\0\0%b" % (128 + len(text), text) for text in texts)
    for attempt in range(300):
        data = bytearray(request + frames + b"\x88\x80\0\0\0\0" * (attempt % 2))
        for _ in range(chance.randint(1, 2)):
            place = chance.randrange(len(request) * (attempt % 3 > 0), len(data))
            data[place : place + chance.randint(0, 2)] = chance.randbytes(chance.randint(0, 2))
        with room.connect() as bare, suppress(ConnectionError):
            if attempt % 3:  # or else it does not even wait for an answer
                bare.sendall(data[: len(request)])
                bare.recv(4096)
                del data[: len(request)]
            bare.sendall(data)
            bare.shutdown(socket.SHUT_WR)
            while bare.recv(4096):
                pass
    assert 30 < room.host.hub.joined < 270  # so it was damaged, and not always at the door
    assert room.is_well()
    wait_for(lambda: not room.host.hub.clients and not room.server._guests)
    gc.collect()
    assert sum(isinstance(one, Guest) and one._host is room.host for one in gc.get_objects()) < 3


def test_a_server_keeps_no_past_even_while_it_records(tmp_path):
    class Seat:
        def send(self, frame):
            pass

    host = Host(Hub.of(Room()), print)
    header = Header.of(Setup.of(as_served(Room(), "Room"), 1), False, SERVER)
    recorder = Recorder(tmp_path / "run.jsonl", header, host.now)
    host.follow = recorder.follow
    number, sizes = host.join(Seat(), "Ada"), []
    tracemalloc.start()
    for _ in range(2):
        for count in range(200):
            host.hear(number, f'"line {count}"')
            host.tick()
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    recorder.close()
    assert host.hub.universe.heard == 400
    assert sizes[1] - sizes[0] < 10_000


def test_a_terminal_that_is_held_up_does_not_hold_up_the_server(monkeypatch):
    class Terminal:
        def write(self, words):
            may_go.wait()
            printed.append(words)

        def flush(self):
            pass

    may_go, printed = threading.Event(), []
    monkeypatch.setattr("sys.stderr", Terminal())
    with Log() as log:
        for count in range(5000):
            log.tell(f"news {count}")
        may_go.set()
        wait_for(lambda: len(printed) >= 2000)
    assert printed[0].endswith("news 0")
    assert len(printed) <= 2 * 1001
