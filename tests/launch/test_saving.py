"""What a game saves comes back, and only real play writes it."""

import dataclasses
import enum
import json
import math
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple
from unittest.mock import ANY

import pytest
from attrs import field, frozen

from fishy import Game, Rng, World
from fishy._engine import Engine
from fishy._launch.saving import DataSaver
from fishy._launch.watch import Watcher
from fishy._program.identity import identity_of
from fishy.cli import main
from fishy.files.internal import Header, Programs, SaveFile, as_text, from_text
from fishy.image import circle
from fishy.testing import FileError, check_contract, load_replay, play
from fishy.universe import WorldError
from fishy.universe.internal import Setup
from tests.engine.hands import Hands

GAME = """
from attrs import evolve, frozen
from fishy import Game, World, big_bang
from fishy.image import empty_scene
from fishy.universe import Press

@frozen
class Progress:
    level: int = 0

@frozen
class Climb(World):
    score: int

    def on_key(self, key):
        return Menu() if key == "m" else Climb(self.score + 1)

    def to_save(self):
        return Progress(self.score)

    def to_draw(self):
        return empty_scene(9, 9, (["red"] * 50)[self.score])

@frozen
class Menu(World):
    def to_draw(self):
        return empty_scene(9, 9)

def start(seed, saved):
    return Climb(saved.level)

big_bang(Game("climb", start, saved=Progress(), bot=lambda world: [Press("x")]))
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Return what plays some keys in a window of our own, and gives the first score."""
    monkeypatch.chdir(tmp_path)
    Path("climb.py").write_text(GAME)

    def run(keys="", *flags, status=0):
        firsts = []

        def show(live):
            firsts.append(live.now.world.score)
            engine = Engine(live, Hands())
            for key in keys:
                engine.press(key)
                engine.release(key)
                if key == "x":
                    live.step()
                engine.frame()

        monkeypatch.setattr(
            "fishy._launch.play.open_window", lambda live, *_: nullcontext(lambda: show(live))
        )
        assert main(["run", "climb.py", *flags]) == status
        run.printed = capsys.readouterr()
        return firsts[0] if firsts else None

    return run


def save_path():
    return SaveFile("climb", Programs("climb", identity_of(Path("climb.py"))).entry().id).path


def stored():
    return json.loads(save_path().read_text())["data"]["fields"]["level"]


def test_start_gets_back_what_was_last_saved(run):
    assert [run("xx"), run(), run("x"), run()] == [0, 2, 2, 3]
    assert json.loads(save_path().read_text()) == {
        "format": "fishy-save",
        "version": 2,
        "game": "climb",
        "window": ANY,
        "data": {"class": "Progress", "fields": {"level": 3}},
    }


def test_a_world_with_nothing_to_save_leaves_the_data_of_the_one_before(run):
    assert [run("xxm"), run("m"), run()] == [0, 2, 2]


def test_looking_back_saves_nothing_older(run):
    assert [run("xxxpbbb"), run()] == [0, 3]


def test_a_replay_holds_the_data_that_it_began_with_and_never_writes(run):
    run("x")
    run("x", "--record", "old.jsonl")
    run("xxx")
    assert load_replay("old.jsonl", "climb.py").world.score == 2
    assert main(["replay", "old.jsonl", "--world", "climb.py", "--export", "a.png"]) == 0
    assert stored() == 5
    Path("climb.py").write_text(GAME.replace("Progress", "Record"))
    with pytest.raises(FileError, match=r"line 1: its saved data does not fit .* 'Progress'"):
        load_replay("old.jsonl", "climb.py")


def test_a_demo_and_a_run_with_no_window_read_it_and_never_write(run):
    run("xx")
    assert run("xx", "--demo") == 2
    run("", "--demo", "--no-window", "--ticks", "5")
    assert ("score 7" in run.printed.out, stored()) == (True, 2)


def test_fresh_sets_the_old_save_aside(run):
    run("xx")
    assert run("", "--fresh", "--demo") == 0
    assert [run(), run("x", "--fresh")] == [2, 0]
    (old,) = save_path().parent.glob("*.old-1.json")
    assert (str(old) in run.printed.err, '"level": 2' in old.read_text(), run()) == (True, True, 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}}}", "", "damaged"),
        ("fishy-save", "other", "damaged"),
        ("Progress", "Popen", "no class 'Popen'"),
        ("level", "stage", "stage"),
        ('"level": 2', '"level": "2"', "level is of type str, not int"),
        ('"level": 2', '"level": 99', "IndexError"),
        ('"level": 2', '"level": ' + "[" * 99 + "]" * 99, "nested"),
        ('"class"', '"klass"', "stands for no value"),
    ],
    ids=range(8),
)
def test_data_that_is_damaged_or_no_longer_fits_is_set_aside_with_a_message(run, old, new, cause):
    run("xx")
    save_path().write_text(spoilt := save_path().read_text().replace(old, new))
    run("", "--no-window", "--ticks", "1")
    assert (cause in run.printed.err, save_path().read_text()) == (True, spoilt)
    assert (run("x"), cause in run.printed.err, stored()) == (0, True, 1)
    assert [file.read_text() for file in save_path().parent.glob("*.old-*")] == [spoilt]


def test_a_new_field_with_a_default_fits_and_a_broken_program_costs_no_save(run):
    run("xx")
    Path("climb.py").write_text(GAME.replace("level: int = 0", "level: int = 0\n    hat: str = ''"))
    assert run() == 2
    Path("climb.py").write_text(GAME.replace("Climb(saved.level)", "Climb(saved.levle)"))
    assert (run(status=1), stored()) == (None, 2)


@pytest.mark.parametrize("trouble", ["newer", "read-only"])
def test_a_file_that_must_not_be_written_stays_and_costs_one_warning(run, trouble):
    run("x")
    if trouble == "newer":
        save_path().write_text(save_path().read_text().replace('"version": 2', '"version": 3'))
    else:
        save_path().chmod(0o444)
    run("xxx")
    assert (run.printed.err.count(trouble), stored()) == (1, 1)


@pytest.mark.parametrize(
    ("level", "cause"), [("empty_scene(1, 1)", "a picture"), ("[1]", "level is of type list")]
)
def test_what_could_not_come_back_is_a_crash_that_replays_and_the_old_save_stays(run, level, cause):
    run("x")
    Path("climb.py").write_text(GAME.replace("Progress(self.score)", f"Progress({level})"))
    run("x", status=1)
    assert (cause in run.printed.err, stored()) == (True, 1)
    with pytest.raises(WorldError, match=cause):
        load_replay(next(Path().glob("fishy-crash-*")), "climb.py")


def test_to_save_in_a_game_that_does_not_save_gets_a_warning(run):
    unsaving = GAME.replace("saved=Progress(), ", "").replace("saved):", "saved=Progress()):")
    Path("climb.py").write_text(unsaving)
    run("xx")
    assert run.printed.err.count("saved=DEFAULT") == 1


@pytest.mark.parametrize(
    "slip", [("[self.score]", "[self.score * 99]"), ("level", "stage"), ("int = 0", "str = ''")]
)
def test_a_slip_under_watch_is_shown_and_costs_no_save(run, slip, monkeypatch):
    def show(live):
        engine, observers = Engine(live, Hands()), {type(one): one for one in live._observers}
        for source, is_fine in ((GAME.replace(*slip), False), (GAME, True)):
            live.step()
            Path("climb.py").write_text(source)
            observers[Watcher].reload(live)
            observers[DataSaver].save(live)
            engine.show()
            assert (live.crash is None, stored()) == (is_fine, 3)

    run("xxx")
    monkeypatch.setattr(
        "fishy._launch.play.open_window", lambda live, *_: nullcontext(lambda: show(live))
    )
    assert main(["run", "climb.py", "--watch"]) == 0


def test_a_window_keeps_a_copy_of_the_newest_save_of_each_other_window(capsys):
    one, two, three = windows = [SaveFile("climb", "ab") for _ in range(3)]
    for window in windows:
        window.read()
    for level, window in enumerate((one, one, two, one, two, three, three)):
        window.write(str(level))
    kept = [json.loads(file.read_text())["data"] for file in one.path.parent.glob("*.json")]
    assert (one.read(), sorted(kept)) == ("6", [3, 4, 6])
    assert capsys.readouterr().err.count("Another window") == 2


def test_ctrl_c_in_the_middle_of_saving_loses_nothing(run, monkeypatch):
    def interrupted(file, data):
        monkeypatch.setattr(SaveFile, "write", usual)
        raise KeyboardInterrupt

    usual = SaveFile.write
    monkeypatch.setattr(SaveFile, "write", interrupted)
    run("x", status=1)
    assert stored() == 1


@frozen
class Bag:
    _items: tuple = ()
    note: str = field(default="", kw_only=True)


class Spot(NamedTuple):
    x: float


@dataclasses.dataclass(frozen=True)
class Key:
    door: object


class Way(enum.Enum):
    UP = (0, -1)


class Pace(float, enum.Enum):
    SLOW = 0.5


class Hero:
    class Kind(enum.Enum):
        ANY = 1


class Monster:
    class Kind(enum.Enum):
        ANY = 1


@frozen
class Keeper(World):
    data: object

    def to_save(self):
        return self.data

    def to_draw(self):
        return circle(1, "solid", "red")


KEEPER = Game("keeper", lambda seed, saved: Keeper(saved), saved=None)


@pytest.mark.parametrize(
    "data",
    [
        (None, True, 2**70, -0.5, math.inf, 'é"\n\ud800', ()),
        {"a": [1, (2,)], (1, 2): {3}},
        frozenset({Spot(1.5), Key(Way.UP), Rng(7)}),
        Bag((Bag(),), note="class"),
    ],
    ids=range(4),
)
def test_data_comes_back_equal_and_of_the_same_classes(data):
    back = from_text(as_text(data, KEEPER), KEEPER)
    assert (back, as_text(back, KEEPER)) == (data, as_text(data, KEEPER))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (len, "it holds a builtin"),
        ("x" * 10**6, "limit"),
        (frozen(type("Stray", (), {}))(), "must import"),
    ],
    ids=range(3),
)
def test_what_cannot_be_saved_is_named(data, cause):
    with pytest.raises(WorldError, match=cause):
        as_text(data, KEEPER)


def game_with(*defaults):
    return Game("keeper", KEEPER.start, saved=defaults)


def test_enums_are_told_from_their_values_and_from_their_namesakes():
    game = game_with(*(data := (Pace.SLOW, Hero.Kind.ANY, Monster.Kind.ANY)))
    assert list(map(id, from_text(as_text(data, game), game))) == list(map(id, data))


@pytest.mark.parametrize("base", [enum.Enum, enum.IntEnum, enum.Flag, enum.IntFlag])
def test_a_member_keeps_its_meaning_when_another_is_added_in_front(base):
    old, new = base("Item", "SWORD SHIELD"), base("Item", "BOW SWORD SHIELD")
    text = as_text((old.SHIELD, {old.SWORD: 3}), game_with(old.SWORD))
    assert from_text(text, game_with(new.BOW)) == (new.SHIELD, {new.SWORD: 3})
    with pytest.raises(ValueError, match="Item has no member 'SHIELD'"):
        from_text(text, game_with(base("Item", "SWORD AXE").AXE))
    by_value = '[{"class": "Item", "value": 2}]'  # as format 1 has it, and older replays
    assert from_text(by_value, game_with(old.SWORD)) == (old.SHIELD,)


def test_flags_are_saved_one_by_one_and_an_alias_follows_a_new_name():
    old = enum.IntFlag("Keys", {"ALL": 3, "RED": 1, "BLUE": 2, "PAIR": 12})
    new = enum.IntFlag("Keys", {"GOLD": 1, "RUBY": 2, "RED": 2, "BLUE": 4, "ALL": 7, "PAIR": 24})
    text = as_text((old.ALL, old(0), old.PAIR | old.RED, old(65)), game_with(old.RED))
    assert from_text(text, game_with(new.RED)) == (2 | 4, 0, 24 | 2, 64 | 2)


def test_a_replays_saved_enum_keeps_its_meaning_too():
    old, new = enum.Enum("Item", "SWORD SHIELD"), enum.Enum("Item", "BOW SWORD SHIELD")
    header = Header.of(Setup.of(game_with(old.SHIELD), 1), builtin=False)
    assert header.setup(game_with(new.BOW)).saved == (new.SHIELD,)


def test_tests_never_write_and_start_needs_its_parameter(tmp_path):
    check_contract(play(KEEPER.start(1, saved=3), 3), runs=2)
    assert not (tmp_path / "data").exists()
    with pytest.raises(WorldError, match=r"def start\(seed, saved\)"):
        Game("keeper", lambda seed: Keeper(0), saved=0)
