"""Each program keeps its own save and best scores, whatever its game is called."""

import json
import shutil
import sys
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from runpy import run_path
from types import ModuleType

import pytest

from fishy import big_bang
from fishy._engine import Engine
from fishy.cli import main
from fishy.files.saves.data_file import data_folder
from fishy.files.saves.save_file import SaveFile
from tests.engine.hands import Hands

STARTER = (Path(__file__).parent.parent / "browser" / "programs" / "climb.py").read_text("utf-8")


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Return what climbs some levels in a program, and gives its first level and best."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))

    def play(program, levels=0, *flags):
        began = []

        def show(run):
            began.extend((run.now.world.level, run.best.get("level", 0)))
            engine = Engine(run, Hands())
            for _ in range(levels):
                engine.press("x")
                engine.release("x")

        monkeypatch.setattr(
            "fishy._launch.play.open_window", lambda run, *_: nullcontext(lambda: show(run))
        )
        program() if callable(program) else main(["run", str(program), *flags])
        return tuple(began)

    return play


def write(name, text=STARTER):
    """Write a file as many editors do, by putting a new one in its place."""
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".new").write_text(text, "utf-8")
    return path.with_suffix(".new").replace(path)


def to_another_disk(old, new):
    shutil.copytree(old, new)
    shutil.rmtree(old)


def test_a_class_with_one_starter_shares_nothing_and_finds_nothing_in_its_folders(play):
    programs = [write(name) for name in ("ann/game.py", "bob/game.py", "bob/copy.py")]
    assert [play(one, n) for n, one in enumerate(programs, 1)] == [(0, 0)] * 3
    assert [play(one) for one in programs] == [(1, 1), (2, 2), (3, 3)]
    assert {*Path("ann").iterdir(), *Path("bob").iterdir()} == {*programs}


def test_a_program_keeps_its_own_through_edits_and_moves(play):
    def move(old, new):
        Path(old).rename(new)
        if sys.platform == "win32":  # Wine takes a file's last change for its birth
            play(next(Path().glob("?/new.py")))

    play(write("a/game.py"), 2)
    assert play(write("a/game.py", STARTER + "# edited")) == (2, 2)
    move("a/game.py", "a/new.py")
    Path("a/new.py").write_text(STARTER + "# renamed, and edited in place")
    assert play("a/new.py") == (2, 2)
    move("a", "b")
    assert play(write("b/new.py", STARTER + "# its folder moved, and edited")) == (2, 2)
    to_another_disk("b", "c")
    assert play("c/new.py") == (2, 2)
    assert play(write("a/game.py")) == (0, 0)  # a newcomer, where it once was


def test_twins_that_move_together_or_change_places_are_told_apart(play):
    play(write("class/ann/game.py"), 1)
    play(write("class/bob/game.py"), 2)
    for old, new in (("class", "term"), ("term/ann", "x"), ("term/bob", "term/ann")):
        Path(old).rename(new)
    assert [play("term/ann/game.py"), play("x/game.py")] == [(2, 2), (1, 1)]


def test_a_program_that_is_moved_over_another_stays_itself(play):
    play(write("first.py"), 1)
    play(write("second.py"), 2)
    assert play(Path("first.py").replace("second.py")) == (1, 1)
    assert play(write("second.py", STARTER + "# edited")) == (1, 1)


def test_the_next_student_gets_nothing_of_a_deleted_program(play):
    play(write("ann/game.py", STARTER + "# Ann's"), 2)
    shutil.rmtree("ann")  # so that the disk uses its numbers again
    assert play(write("bob/game.py", STARTER + "# Bob's")) == (0, 0)


def test_a_script_is_one_program_however_it_is_started(play, monkeypatch):
    def at_a_prompt():
        monkeypatch.syspath_prepend("ann")
        big_bang(import_module("anns_game").GAME)
        del sys.modules["anns_game"]

    def after_the_script():
        big_bang(names["GAME"])

    script, names = write("ann/anns_game.py").resolve(), {"__name__": "__main__"}
    exec(compile(STARTER.partition("if __name__")[0], script, "exec"), names)
    ways = [script, lambda: run_path(str(script), run_name="__main__"), at_a_prompt]
    assert [play(way, 1)[0] for way in (*ways, after_the_script)] == [0, 1, 2, 3]


def test_a_package_is_one_program_and_keeps_its_own_when_it_moves(play):
    write("climber/__main__.py")
    assert play(lambda: run_path("climber/__main__.py", run_name="__main__"), 1) == (0, 0)
    assert play(Path("climber").rename("renamed")) == (1, 1)


def test_what_is_typed_at_a_prompt_belongs_to_its_folder(play, monkeypatch):
    def typed():
        exec(compile(STARTER, "<stdin>", "exec"), {"__name__": "__main__"})

    assert [play(typed, 1), play(typed)] == [(0, 0), (1, 1)]
    monkeypatch.chdir(write("other/notes.py").parent)
    assert play(typed) == (0, 0)


def test_a_program_may_change_the_current_folder(play):
    source = "import os; os.chdir(os.path.dirname(os.path.abspath(__file__)))\n" + STARTER
    script = write("ann/game.py", source).resolve()
    assert [play("ann/game.py", 1), play(script)] == [(0, 0), (1, 1)]


def test_a_damaged_list_of_programs_is_set_aside_and_the_save_is_found(play, capsys):
    play(write("game.py"), 2)
    (data_folder() / "programs.json").write_text("{")
    assert (play("game.py"), "damaged" in capsys.readouterr().err) == ((2, 2), True)


@pytest.fixture
def old_files():
    """Write what the last release did for a game called "climb", and return it."""
    hat = {"class": "Hat", "value": 2}
    save = {"format": "fishy-save", "version": 1, "game": "climb", "data": [5, hat]}
    best = {"format": "fishy-best-scores", "version": 1, "best": {"own/climb": {"level": 7}}}
    write(data_folder() / "best-scores.json", json.dumps(best))
    return write(SaveFile("climb").path, json.dumps(save))


def test_old_data_goes_to_the_first_program_that_it_suits_and_to_no_other(play, old_files, capsys):
    was, owner = old_files.read_text(), write("owner.py")
    assert play(write("stranger.py", STARTER.replace("Hat", "Cap")), 1) == (0, 0)
    assert str(old_files) in capsys.readouterr().err
    play(owner, 0, "--no-window", "--ticks=1")
    assert "score 5" in capsys.readouterr().out
    assert [play(owner, 1), play(write("copy.py")), play(owner)] == [(5, 7), (0, 0), (6, 7)]
    assert [play(owner, 0, "--fresh"), play(owner)] == [(0, 7), (0, 7)]
    assert old_files.read_text() == was


def test_an_old_saves_enums_keep_their_meaning_through_later_edits(play, old_files, capsys):
    play(write("game.py"))
    capsys.readouterr()
    play(write("game.py", STARTER.replace('"CAP CROWN"', '"BERET CAP CROWN"')))
    assert capsys.readouterr().out.splitlines()[-1] == "5 CROWN"


def test_old_scores_wait_for_a_program_that_has_scores(play, old_files):
    old_files.unlink()
    play(write("toy.py", STARTER.replace("def to_score", "def unused")))
    assert play(write("game.py")) == (0, 7)
