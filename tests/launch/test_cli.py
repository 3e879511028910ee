import json
import os
import re
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

import fishy
from fishy._launch.catalog import GAMES
from fishy._launch.play import Play
from fishy._launch.watch import Watcher
from fishy._program.changes import Changes
from fishy.cli import main
from fishy.universe import Press
from fishy.universe._game import Setup
from tests.desktop import ROOT

BALL = """
from attrs import evolve, frozen
from fishy import World, big_bang
from fishy.image import empty_scene

@frozen
class Ball(World):
    score: int = 0

    def on_tick(self):
        return evolve(self, score=self.score + 1)

    def to_draw(self):
        return empty_scene(9, 9)
"""
QUICKLY = "--no-window --ticks 5"


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Return a function from a command line to its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, "utf-8")


def test_list_and_version(cli):
    names = [line.split()[0] for line in cli("list")[1].splitlines()]
    assert names == ["fishy", "dot", "simon", "wormy"]
    assert cli("--version") == (0, f"fishy {fishy.__version__}\n", "")


@pytest.mark.parametrize("game", ["", "dot --no-pink", "simon", "wormy --players 1"])
def test_a_demo_and_its_replay_print_the_same_line(cli, game):
    played = cli(f"{game} --demo --seed 4 --no-window --ticks 200 --record run.jsonl")
    assert re.fullmatch(r"tick 200  score \d+  digest [0-9a-f]{16}\n", played[1])
    assert cli("replay run.jsonl --no-window") == played == (0, played[1], "")
    assert not Path("data").exists()


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_plays_as_the_original_and_overwrites_nothing(cli, game):
    flags = "--demo --seed 4 --no-window --ticks 150"
    assert cli(f"copy {game} my_{game}")[0] == 0
    assert cli(f"run my_{game} {flags}") == cli(f"{game} {flags}")
    write({f"my_{game}/__init__.py": "# mine"})
    status, _, errors = cli(f"copy {game} my_{game}")
    assert (status, Path(f"my_{game}/__init__.py").read_text()) == (1, "# mine")
    assert "exists already" in errors


def test_a_copy_keeps_its_options_and_its_replays_need_it(cli):
    cli("copy dot my-dot")
    played = cli(f"run my-dot --no-pink {QUICKLY} --record run.jsonl")
    assert played == cli(f"dot --no-pink {QUICKLY}") != cli(f"dot {QUICKLY}")
    assert cli("replay run.jsonl --no-window --world my-dot") == played
    assert "--world PATH" in cli("replay run.jsonl --no-window")[2]


@pytest.mark.parametrize(
    "files",
    [
        {"game.py": BALL + "if __name__ == '__main__':\n    big_bang(Ball())\n    raise Exception"},
        {"game.py": BALL},
        {"game.py": "\ufeff" + BALL.replace("\n", "\r\n")},
        {"game.py": BALL + "from fishy import Game\nGAME = Game('ball', lambda seed: Ball())"},
        {"game.py": "from ball import *\nbig_bang(Ball())", "ball.py": BALL},
        {"game/__main__.py": "from .ball import *\nbig_bang(Ball())", "game/ball.py": BALL},
        {"game/__init__.py": "from game.ball import Ball", "game/ball.py": BALL},
    ],
)
def test_run_finds_the_world_in_a_file_or_package(cli, files):
    write(files)
    path = next(iter(files)).split("/")[0]
    status, output, errors = cli(f"run {path} {QUICKLY} --record run.jsonl")
    assert (status, errors, output[:16]) == (0, "", "tick 5  score 5 ")
    assert cli(f"replay run.jsonl --world {path} --no-window --export end.png")[1].endswith(output)
    assert Path("end.png").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("run nowhere.py", "Cannot read nowhere.py"),
        ("run plain.py", "does not say which world is first"),
        ("run notes.txt", "not a Python program"),
        ("run folder", "has no __init__.py"),
        ("run folder/b/part.py", "Run b. folder"),
        ("run typo.py", "Ball.on_tik is never called"),
        ("run kind.py", "Ball is a class"),
        ("replay plain.py", "plain.py, line 1: this is not a replay"),
        (f"dot {QUICKLY} --record plain.py", "is not a replay"),
        ("copy fishy fishy", "would hide the Python module"),
        ("copy dot plain.py/dot", "Cannot copy to"),
    ],
)
def test_what_cannot_be_done_gets_one_message_and_status_1(cli, line, words):
    write({"folder/a.py": "", "folder/b/__init__.py": "", "folder/b/part.py": "from . import x"})
    typo, kind = BALL.replace("on_tick", "on_tik"), BALL + "big_bang(Ball)"
    write(
        {"plain.py": "x = 1", "notes.txt": "", "folder/a.py": "", "typo.py": typo, "kind.py": kind}
    )
    status, output, errors = cli(line)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert words in errors


@pytest.mark.parametrize(
    "line",
    [
        "chess",
        "ball.py",
        "--speed 0",
        "--speed nan",
        "--seed x",
        "dot --players 1",
        "wormy --players 3",
        "--no-window",
        "--ticks 5",
        "run ball.py --demo",
        "run ball.py --fast",
        f"run ball.py --watch {QUICKLY}",
        "replay a --scale 2",
        "replay a --export a.gif --speed 2",
        "replay a --export a.gif --from 3 --to 2",
        "replay a --export a.gif --caption 5-2:Hi",
    ],
)
def test_wrong_usage_is_status_2(cli, line):
    write({"ball.py": BALL})
    status, _, errors = cli(line)
    assert (status, "error:" in errors) == (2, True)


@pytest.mark.parametrize(
    "slip",
    [("score + 1", "score + 1 + 0 // (3 - self.score)"), ("(9, 9)", "(9, 9 // (5 - self.score))")],
)
def test_an_error_in_a_users_code_keeps_its_traceback_and_leaves_a_replay(cli, slip):
    write({"ball.py": BALL.replace(*slip)})
    status, _, errors = cli(f"run ball.py {QUICKLY}")
    assert status == 1
    assert re.match(r'Traceback .*\n  File ".*ball.py"', errors)
    trace, _, command = errors.partition("\nTo see it happen again: python -m fishy ")
    assert cli(f"{command} --no-window") == (1, "", trace)
    assert "ZeroDivisionError" in trace


def test_a_terminal_gets_a_progress_bar(cli, monkeypatch):
    cli(f"dot {QUICKLY} --record run.jsonl")
    assert cli("replay run.jsonl --export a.gif --scale 0.2")[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert cli("replay run.jsonl --export a.gif --scale 0.2")[2].endswith("#] 100%\n")
    assert cli("replay run.jsonl --export a.gif --scale 0.2 --to 0.05")[2].endswith("#] 100%\n")


def test_a_long_export_shows_its_progress_where_there_is_no_terminal(cli, monkeypatch):
    cli(f"dot {QUICKLY} --record run.jsonl")
    monkeypatch.setattr("fishy._launch.progress.monotonic", count(0, 3).__next__)
    lines = cli("replay run.jsonl --export a.gif --scale 0.2")[2].splitlines()
    assert [line[-3:] for line in lines] == ["20%", "60%", "00%"]


def test_a_replay_of_the_wrong_world_opens_no_window(cli):
    cli(f"--seed 1 {QUICKLY} --record run.jsonl")
    write({"run.jsonl": Path("run.jsonl").read_text().replace('"seed": 1', '"seed": 2')})
    status, _, errors = cli("replay run.jsonl")
    assert (status, errors.count("\n"), "the first world" in errors) == (1, 1, True)


@pytest.mark.parametrize("flags", ["--no-window", "--export a.png"])
def test_every_command_says_when_a_replay_is_not_to_be_trusted(cli, flags):
    cli(f"{QUICKLY} --record run.jsonl")
    header = json.loads(Path("run.jsonl").read_text().splitlines()[0])
    header["rules"]["population"] += 1
    write({"run.jsonl": json.dumps(header) + '\n{"tick": 5}'})
    status, _, errors = cli(f"replay run.jsonl {flags}")
    assert status == 0
    assert re.fullmatch("Warning: .*nothing was verified.\nWarning: .*population is .*\n", errors)


def test_a_reload_sees_a_changed_module_and_loses_no_events_to_a_slip(cli):
    def reload(limit):
        write({"limit.py": f"LIMIT = {limit}"})
        watcher.reload(run)
        return run.now.world.score, run.is_paused

    stop = "    def stop_when(self):\n        return self.score >= LIMIT\n"
    write({"ball.py": f"from limit import LIMIT\n{BALL}{stop}", "limit.py": "LIMIT = 99"})
    program = Changes(Path("ball.py"))
    play = Play(Setup.of(program.load().game, 1))
    run, watcher = play.without_window(8), Watcher(program, play)
    run.receive(Press("a"))
    assert [reload(limit) for limit in (3, "None", 50)] == [(3, False), (3, True), (8, False)]
    assert (run.whole.length, run.error) == (9, None)


@pytest.mark.parametrize("slip", ["oops", "("])
def test_a_module_that_fails_to_import_is_watched_too(cli, slip, monkeypatch):
    monkeypatch.setattr("fishy._program.changes.is_written", lambda file: False)  # by an editor
    write({"ball.py": f"import extra\n{BALL}", "extra.py": slip})
    program = Changes(Path("ball.py"))
    with pytest.raises((NameError, SyntaxError)):
        program.load()
    assert [program.is_saved_again() for _ in range(2)] == [False, False]
    write({"extra.py": "mended = True"})
    assert [program.is_saved_again() for _ in range(2)] == [False, True]  # once it stands still


def python(*words, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    return subprocess.run([sys.executable, *words], env=environment, capture_output=True, text=True)


def test_a_missing_dependency_gets_one_message():
    done = python("-S", "-m", "fishy")  # without site-packages
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "pip install" in done.stderr


@pytest.mark.parametrize(("version", "hash_seed"), [(1, "1"), (2, "2")])
def test_the_kept_replays_still_play_under_any_hash_seed(version, hash_seed):
    # Never record these again: they stand for the files that players have kept.
    kept = sorted((ROOT / "tests" / "replays").glob(f"*-format-{version}.jsonl"))
    assert {path.stem.partition("-")[0] for path in kept} == set(GAMES)
    code = "import sys, fishy.testing as t; print(*(t.load_replay(p).tick for p in sys.argv[1:]))"
    done = python("-c", code, *kept, PYTHONHASHSEED=hash_seed)
    ticks = [re.findall(r'"tick": (\d+)', path.read_text())[-1] for path in kept]
    assert (done.stdout.split(), done.stderr) == (ticks, "")
