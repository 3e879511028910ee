"""What can go wrong while a replay is being written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from attrs import frozen

from fishy._disk import FileError
from fishy.cli import main
from fishy.testing import load_replay
from fishy.universe import Event, Press, Tick
from tests.desktop import ROOT
from tests.disks import disk_with_room_for
from tests.files.test_replays import EVENTS, START, follow, recorder_for
from tests.worlds import WALK

DEMO = ["dot", "--demo", "--seed", "1", "--no-window", "--ticks", "600"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("ticks", [0, 1])
def test_an_event_of_an_unknown_kind_is_an_error_and_spoils_nothing(path, ticks):
    @frozen
    class Earthquake(Event):
        _handler, _ticks = "on_tick", ticks

    recorder = recorder_for(path)
    run = follow(recorder, START, [Tick()])
    with pytest.raises(FileError, match="cannot hold Earthquake"):
        recorder.follow(run.after(Tick()).after(Press("a")).after(Earthquake()))
    recorder.close()
    assert list(load_replay(path, WALK).events()) == [Tick()]


@pytest.mark.filterwarnings("error")
def test_on_a_full_disk_play_goes_on_and_the_file_plays_up_to_there(path, capsys):
    main([*DEMO, "--record", str(path)])
    whole, line = path.read_bytes(), capsys.readouterr().out
    with disk_with_room_for(len(whole) - 200):
        assert main([*DEMO, "--record", str(path)]) == 0
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n"), "No space" in errors) == (line, 1, True)
    assert 300 < load_replay(path).tick < 600


def test_a_disk_with_no_room_for_a_header_keeps_the_old_replay(path, capsys):
    path.write_text(old := '{"format": "fishy-replay"}')
    with disk_with_room_for(30):
        recorder = recorder_for(path)
        follow(recorder, START, EVENTS)
        recorder.close()
    assert (path.read_text(), capsys.readouterr().err.count("Nothing is being")) == (old, 1)


def test_a_file_in_use_is_refused_until_its_recorder_dies(path):
    code = """if True:
        import pathlib, sys
        from tests.files.test_replays import *
        recorder = recorder_for(pathlib.Path(sys.argv[1]))
        follow(recorder, START, EVENTS)
        print(flush=True), input()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, path], cwd=ROOT, **pipes) as first:
        first.stdout.readline()
        with pytest.raises(FileError, match=r"^Choose another name.*another program is writing"):
            recorder_for(path)
        assert load_replay(path, WALK).tick == 120
        first.kill()
        first.wait()
    recorder_for(path).close()
    assert load_replay(path, WALK).tick == 0


def test_a_read_only_replay_is_not_recorded_over(path):
    recorder_for(path).close()
    path.chmod(0o444)
    with pytest.raises(FileError, match="read-only"):
        recorder_for(path)


@pytest.mark.parametrize("text", ["\n" * 500 + "homework", 'FORMAT = "fishy-replay"'])
def test_a_file_that_only_starts_like_a_replay_is_not_recorded_over(path, text):
    path.write_text(text)
    with pytest.raises(FileError, match="not a replay"):
        recorder_for(path)
    assert path.read_text() == text


def test_a_device_is_not_recorded_to():
    with pytest.raises(FileError, match="not a replay"):
        recorder_for(Path(os.devnull))


def test_a_recording_leaves_nothing_else_in_its_folder(path):
    recorder_for(path).close()
    assert list(path.parent.iterdir()) == [path]


def test_a_copy_that_fills_the_disk_leaves_nothing_in_the_way(tmp_path, capsys):
    with disk_with_room_for(3000):
        assert main(["copy", "fishy", str(tmp_path / "new" / "mine")]) == 1
    assert capsys.readouterr().err.startswith("Free some space")
    assert list(tmp_path.iterdir()) == []
