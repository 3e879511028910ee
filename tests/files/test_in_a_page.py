"""A web page keeps replays, scores and saves, though it has none of the desktop's libraries."""

import sys

import pytest

from fishy.files.internal import BestScores, Header, Recorder, SaveFile, read_replay
from fishy.games.dot import GAME
from fishy.universe import Tick, Timeline
from fishy.universe.internal import Setup


@pytest.fixture(autouse=True)
def in_a_page(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    for library in ("filelock", "fcntl", "psutil", "PIL", "fontTools", "miniaudio"):
        monkeypatch.setitem(sys.modules, library, None)


def test_a_run_is_recorded(tmp_path):
    setup = Setup.of(GAME, 1)
    start = Timeline.start(setup.first_world())
    recorder = Recorder(tmp_path / "run.jsonl", Header.of(setup, builtin=True), start)
    recorder.follow(start.after(Tick()))
    recorder.close()
    assert read_replay(tmp_path / "run.jsonl").ticks == 1


def test_a_best_score_is_kept():
    BestScores("dot").save({"score": 7})
    assert BestScores("dot").saved == {"score": 7}


def test_a_game_is_saved():
    assert SaveFile("climb").write("[3]")
    assert SaveFile("climb").read() == "[3]"
