"""A program whose world changes gets all that a frozen one does."""

import os
import random
import re
import subprocess
import sys
import time
from collections import deque

import attrs
import pytest

from fishy import World
from fishy._engine.debugger.rows import rows
from fishy._launch.play import Play
from fishy._launch.watch import Watcher
from fishy._program.changes import Changes
from fishy._program.program import Program
from fishy._usercode.set_loops import set_loops
from fishy.cli import main
from fishy.testing import FileError, check_contract, load_replay, play
from fishy.testing._contract.search import search
from fishy.universe import Press, Tick, Timeline
from fishy.universe.internal import Setup
from tests.desktop import ROOT
from tests.engine.hands import Hands
from tests.universe.changing import Box, Maze, Spark, Title

SCRIPT = """
import random
from fishy import Game, MutableWorld, big_bang
STARS = random.random()
from tests.universe.changing import Maze

class Lucky(Maze):
    def on_tick(self):
        super().on_tick()
        assert self.steps < 9999

    def to_save(self):
        return self.log

first = Lucky()
first.log = [random.random(), STARS, random.Random().getrandbits(60)]
big_bang(first)
"""
COUNTS, WALL, FLOOR = [], Spark(0), Spark(1)


@pytest.fixture
def program(tmp_path):
    (path := tmp_path / "lucky.py").write_text(SCRIPT)
    return path


def python(*arguments):
    command, paths = [sys.executable, *arguments], {"PYTHONPATH": str(ROOT)}
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | paths)


def record(program, ticks="60"):
    replay = program.with_name("run.jsonl")
    assert (
        main(["run", f"{program}", "--no-window", "--ticks", ticks, "--record", f"{replay}"]) == 0
    )
    return replay


def test_a_recording_verifies_in_another_process_and_exports(program, capsys):
    replay = record(program)
    summary = capsys.readouterr().out
    gif = program.with_name("run.gif")
    again = python("-m", "fishy", "replay", replay, "--world", program, "--no-window")
    assert (again.returncode, summary in again.stdout) == (0, True), again.stderr
    assert main(["replay", f"{replay}", "--world", f"{program}", "--export", f"{gif}"]) == 0
    assert gif.read_bytes().startswith(b"GIF89a")
    assert load_replay(replay, program).world.log != load_replay(record(program), program).world.log


def test_a_script_that_python_starts_makes_its_first_world_from_the_seed_of_its_run(program):
    unseen = "from fishy._launch.play import Play\nfrom pathlib import Path\n"
    unseen += "def unseen(play):\n    play.record = Path(__file__).with_name('run.jsonl')\n"
    unseen += "    return play.without_window(20)\nPlay.in_window = unseen\n"
    (script := program.with_name("script.py")).write_text(unseen + SCRIPT)
    assert python(script).returncode == 0
    assert load_replay(program.with_name("run.jsonl"), program).world.steps == 20


def test_a_replay_that_differs_names_the_lines_that_go_through_a_set(program):
    replay = record(program, "1")
    loop = "def start():\n    names = {'a', 'b'}\n    return [one for one in names]\n"
    program.write_text(loop + SCRIPT.replace("[random.random()", "[start()"))
    with pytest.raises(
        FileError, match=r"use a list or `sorted` at .*changing.py, line \d+, in on"
    ):
        load_replay(replay, program)
    assert "lucky.py, line 3, in start" in map(str, set_loops(Program.load(program).game.start(1)))


def test_the_lines_that_go_through_a_set_are_told_from_those_that_only_use_one():
    lines = [
        place.text for place in set_loops(Program.load(ROOT / "examples/flood_it.py").game.start(1))
    ]
    assert lines == ["for cell in self.rows[0][0].region():"]


def test_an_edit_plays_the_same_moves_on_the_same_board(program):
    changes = Changes(program, seed=5)
    playing = Play(Setup.of(changes.load().game, 5))
    run = playing.without_window(30)
    before = run.now.world
    program.write_text(SCRIPT.replace("9999", "99999"))
    Watcher(changes, playing).reload(run)
    assert run.now.world.__class__ is not before.__class__
    assert (run.now.world.log, run.now.world._in_a_digest) == (before.log, before._in_a_digest)


def test_holding_b_on_slow_frames_shows_only_what_play_showed():
    hands = Hands(Maze())
    shown = {hands.wait(1 / 28, 28).run.now.tick: hands.picture for _ in range(60)}
    hands.tap("p").hold("b").wait(0.4, 5)
    back = {hands.wait(0.2, 5).run.now.tick: hands.picture for _ in range(8)}
    assert (len(back), min(back) < 20, back) == (8, True, {tick: shown[tick] for tick in back})


def test_the_inspector_opens_plain_objects_and_marks_only_what_has_changed():
    before = Timeline.start(Maze()).after(Press("a"))
    opened = frozenset({".rows[0]", ".rows[0][0]", ".rows[2]"})
    shown = {row.path: row for row in rows(before.after(Tick()).world, before.world, opened)}
    assert (shown[".steps"].value, shown[".rows[0][0].shade"].value) == ("0 → 1", "0 → 1")
    paths = (".rows[0]", ".rows[2]", ".rows[2][3]", ".log", ".sparks{0}")
    assert [shown[path].is_changed for path in paths] == [True, False, False, False, False]


def test_the_inspector_opens_a_deque_and_does_not_take_a_copy_for_a_change():
    box = Box([deque([Spark(0), Spark(1)]), random.Random(1), random.Random(1)])
    box.held.append(box.to_draw)
    box.action = lambda box: box.held[0].rotate() or box.held[1].seed(2)
    before = Timeline.start(box)
    shown = rows(before.after(Tick()).world, before.world, frozenset({".held[0]"}))
    changed = [row.path for row in shown if row.is_changed]
    assert changed == ["", ".held", ".held[0]", ".held[0][0]", ".held[0][1]", ".held[1]"]


@pytest.mark.parametrize("first", [Maze(), Title()], ids=["changing", "frozen first"])
def test_a_correct_one_keeps_the_contract(first, capsys, recwarn):
    check_contract(
        first, lambda world: type(world).__module__.endswith("changing"), runs=2, seconds=0.7
    )
    assert (re.search(r"Worlds: .*Maze", capsys.readouterr().err) is None, list(recwarn)) == (
        False,
        [],
    )


def test_a_broken_invariant_comes_with_a_script_that_shows_it():
    with pytest.raises(AssertionError, match=r"play\(world, 3\)"):
        check_contract(Maze(), lambda maze: maze.steps < 3, keys=[])
    assert play(Maze(), 3).steps == 3


class Walls(Box):
    """Goes through sets of its own objects on three lines. On one, that spoils a replay."""

    def __init__(self, size):
        self.size, sparks = size, {Spark(number) for number in range(size)}
        self.total = sum(spark.number for spark in sparks)
        self.held = [spark.number for spark in sparks]

    def on_tick(self):
        self.held = [spark.number for spark in {*map(Spark, self.held)}]


def guess_a_letter(box):
    box.held = random.choice(list(set("abcd") - {box.held}))


def take_a_word(box):
    box.held.add(box.held.pop() + "s")


def order_the_constants(box):
    box.held = [tile.number for tile in {WALL, FLOOR}]


def start_a_game(box):
    return Maze(*[len(word) for word in {"ab", "abc"}])


def count_in_any_order(box):
    box.held = {word[:3] for word in {"left", "right"}}, [place for place in {(0, 1), (1, 0)}]  # noqa: C416


def sort_by_place(box):
    box.held = [tile.x for tile in {Tile(1), Tile(2)}], max({"a", "b"}), "".join(sorted({"a", "b"}))


@attrs.frozen
class Dealt(World):
    hand: tuple = attrs.field()

    @hand.default
    def _deal(self):
        return tuple({"ace", "king"})

    to_draw = Title.to_draw


class Tile:
    def __init__(self, x):
        self.x, self.color = x, "red"

    def __hash__(self):
        return hash(self.x)


@pytest.mark.parametrize(
    ("world", "lines"),
    [
        (Walls(5), ["self.held = [spark.number for spark in sparks]"]),
        (Box("a", guess_a_letter), ["random.choice"]),
        (Box({"cat", "dog"}, take_a_word), ["pop()"]),
        (Box(0, order_the_constants), ["{WALL, FLOOR}"]),
        (Box(0, start_a_game), ["return Maze("]),
        (Dealt(), ['{"ace", "king"}']),
        (Box(0, count_in_any_order), []),
        (Box(0, sort_by_place), []),
    ],
)
def test_the_contract_names_just_the_lines_whose_order_would_spoil_a_replay(world, lines):
    report = search(world, runs=0, opening=[2], seconds=0.1)
    assert (report.failure, len(report.warnings)) == (None, len(lines))
    for warning, line in zip(report.warnings, lines, strict=True):
        assert (warning.kind, line in warning.place.text) == ("set", True)


def test_the_contract_does_not_make_a_first_world_again_if_that_writes_a_file(tmp_path):
    class Logged(Walls):
        def __init__(self, size):
            with (tmp_path / "log").open("a") as file:
                file.write("made")
            super().__init__(size)

    assert search(Logged(3), runs=0).warnings == []
    assert (tmp_path / "log").read_text() == "made"


class Doodler(Box):
    def to_draw(self):
        self.held.number += 1
        return super().to_draw()


class Counted(Box):
    count = 0

    def on_tick(self):
        Counted.count += 1
        self.held = Counted.count


def keep_outside(box):
    COUNTS.append(1)
    box.held = len(COUNTS)


def read_the_clock(box):
    box.held = time.time() > 0


@pytest.mark.parametrize(
    ("world", "advice"),
    [
        (Doodler(Spark(0)), "in a handler.* Doodler.to_draw changes the world"),
        (Counted(), "in the world's fields.* Counted.on_tick gave two different answers"),
        (Box(0, keep_outside), "in the world's fields"),
        (Box(0, read_the_clock), "reads the clock"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_the_contract_catches_what_would_spoil_a_replay(world, advice):
    with pytest.raises((AssertionError, UserWarning), match=advice):
        check_contract(world, runs=1, seconds=0.3)


def test_a_handler_does_not_roll_what_the_first_world_was_made_with():
    game = Program.load(ROOT / "examples" / "flood_it.py", seed=5).require_game()
    first = Timeline.start(Setup.of(game, 5).first_world())
    assert first.after(Press("r")).world.to_draw() != first.world.to_draw()
