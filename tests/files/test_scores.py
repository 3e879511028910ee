import subprocess
import sys
from pathlib import Path

import pytest

from fishy._disk import locked
from fishy.files.saves.data_file import data_folder
from fishy.files.saves.scores import BestScores
from tests.desktop import ROOT
from tests.disks import disk_with_room_for

VERSION_1 = '{"format": "fishy-best-scores", "version": 1, "best": {"simon": {"level 2": 9}}}'


@pytest.fixture
def path():
    data_folder().mkdir()
    return data_folder() / "best-scores.json"


def stored_files():
    return [file for file in data_folder().iterdir() if file.suffix != ".lock"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_file_opens(path, encoding):
    path.write_text(VERSION_1, encoding)
    assert BestScores("simon").saved == {"level 2": 9}


def test_two_windows_keep_each_others_best():
    one, other, dot = BestScores("simon"), BestScores("simon"), BestScores("dot")
    one.save({"level 1": 5, "level 2": 1})
    dot.save({"score": 30})
    other.save({"level 1": 3, "level 2": 4})
    assert BestScores("simon").saved == {"level 1": 5, "level 2": 4}
    assert BestScores("dot").saved == {"score": 30}


@pytest.mark.parametrize("damage", ["", VERSION_1[:-3], "[]", VERSION_1.replace("9", '"9"')])
def test_a_damaged_file_is_set_aside_each_time(path, capsys, damage):
    for number in (1, 2):
        path.write_text(damage)
        BestScores("dot").save({"score": number})
        assert path.with_name(f"best-scores.damaged-{number}.json").read_text() == damage
        assert BestScores("dot").saved == {"score": number}
        assert "damaged" in capsys.readouterr().err


def test_a_newer_file_is_left_alone(path, capsys):
    path.write_text(newer := VERSION_1.replace('"version": 1', '"version": 2'))
    BestScores("simon").save({"level 2": 99})
    assert path.read_text() == newer
    assert "newer" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_costs_one_warning(path, capsys, monkeypatch):
    def refuse(*arguments):
        raise PermissionError(13, "Permission denied")

    path.write_text(VERSION_1)
    monkeypatch.setattr(Path, "replace", refuse)  # root ignores a folder's permissions
    scores = BestScores("simon")
    scores.save({"level 2": 10})
    scores.save({"level 2": 11})
    assert capsys.readouterr().err.count("cannot be saved") == 1
    assert [file.read_text() for file in stored_files()] == [VERSION_1]


def test_the_folder_is_the_platforms_own(monkeypatch, tmp_path):
    monkeypatch.delenv("FISHY_DATA_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path))
    assert data_folder() == tmp_path / "fishy"


def test_processes_that_save_at_once_lose_nothing():
    code = """if True:
        import sys
        from fishy.files.saves.scores import BestScores
        print(flush=True), input()
        for n in range(25):
            BestScores("dot").save({f"{sys.argv[1]} {n}": n})"""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    savers = [subprocess.Popen([sys.executable, "-c", code, x], cwd=ROOT, **pipes) for x in "abc"]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        saver.stdin.write(b"go\n")
        saver.stdin.flush()
    assert [saver.communicate()[1] for saver in savers] == [b""] * 3
    assert BestScores("dot").saved == {f"{x} {n}": n for x in "abc" for n in range(25)}
    assert [file.name for file in stored_files()] == ["best-scores.json"]


def test_a_best_is_saved_once_the_disk_has_room_again(path, capsys):
    path.write_text(VERSION_1)
    scores = BestScores("simon")
    with disk_with_room_for(20):
        scores.save({"level 2": 10})
    assert (path.read_text(), capsys.readouterr().err.count("\n")) == (VERSION_1, 1)
    scores.save({"level 2": 10})
    assert BestScores("simon").saved == {"level 2": 10}


def test_a_window_that_hangs_while_saving_hangs_no_other(path, capsys, monkeypatch):
    monkeypatch.setattr("fishy.files.saves.data_file.PATIENCE", 0.01)
    with locked(path, 0):
        BestScores("dot").save({"score": 1})
    assert "another program" in capsys.readouterr().err
