"""The lines that a client's or a server's replay has."""

import pytest

from fishy._disk import FileError
from fishy.files.internal import CLIENT, SERVER, Header, Recorder
from fishy.testing import load_replay
from fishy.universe import Disconnect, Receive, Tick, Timeline, WorldError
from fishy.universe.internal import LONGEST_MESSAGE, Hub, Join, Leave, Say, Setup
from tests.files.test_replays import follow
from tests.net.programs import GAME, Move, Room, Talker

FIRST = {CLIENT: Talker(), SERVER: Room()}
EVENTS = {
    CLIENT: [Receive(("é", Move(1), None)), Tick(), Disconnect()],
    SERVER: [Join("Ada"), Join("Clingy"), Say(1, Move(1)), Tick(), Leave(2, True), Leave(1)],
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


def record(path, role, events):
    start = Timeline.start(Hub.of(Room()) if role == SERVER else Talker())
    recorder = Recorder(path, Header.of(Setup.of(GAME, 1), False, role), start)
    run = follow(recorder, start, events)
    recorder.close()
    return run


@pytest.mark.parametrize("role", FIRST)
def test_it_plays_back_to_the_same_world(path, role):
    run = record(path, role, EVENTS[role])
    assert load_replay(path, FIRST[role]).world == run.world


def test_the_largest_message_fits_on_a_line_however_it_is_escaped(path):
    events = [Receive(letter * (LONGEST_MESSAGE // 2 - 1)) for letter in '"é\x7f']
    record(path, CLIENT, events)
    assert list(load_replay(path, Talker()).events()) == events


def test_a_recording_ends_before_it_is_too_long_to_play(path, monkeypatch, capsys):
    monkeypatch.setattr("fishy.files.replay.recorder.MOST_BYTES", 5000)
    record(path, CLIENT, [Receive("a" * 1000)] * 9)
    assert capsys.readouterr().err.count("The recording ends here") == 1
    assert len(load_replay(path, Talker()).world.heard) == 4


@pytest.mark.parametrize(
    ("role", "old", "new", "words"),
    [
        (CLIENT, '"client"', '["guest"]', 'line 1: "role" must be client or server'),
        (CLIENT, '"disconnect": true', '"disconnect": 1', '"disconnect" must be true'),
        (CLIENT, '"disconnect": true', '"receive": 1', '"receive" must be a message'),
        (CLIENT, ":1}", ":2}", "stop matching"),
        (SERVER, '"client": 1', '"client": 0', '"client" must be from 1'),
        (SERVER, '"client": 1', '"client": 3', "stop matching"),
        (SERVER, '"Ada"', "7", '"join" must be a string'),
        (SERVER, ', "unseen": true', "", '"unseen" is missing'),
    ],
)
def test_a_damaged_line_is_found(path, role, old, new, words):
    record(path, role, EVENTS[role])
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(FileError, match=words):
        load_replay(path, FIRST[role])


def test_a_replay_cannot_make_a_class_that_its_world_does_not_list(path):
    record(path, CLIENT, EVENTS[CLIENT])
    path.write_text(path.read_text().replace("Move", "Room", 1))
    with pytest.raises(WorldError, match="does not list"):
        load_replay(path, Talker())
