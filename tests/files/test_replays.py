import json
from functools import reduce

import pytest
from attrs import evolve, frozen

from fishy._disk import FileError
from fishy.files.replay.header import Header
from fishy.files.replay.reader import MOST_BYTES
from fishy.files.replay.recorder import Recorder
from fishy.testing import load_replay
from fishy.universe import Mouse, Press, Release, Tick, Timeline
from fishy.universe._game import Setup
from tests.desktop import ROOT
from tests.worlds import WALK, Rules

SETUP = Setup.of(WALK, 7, far=True)
START = Timeline.start(SETUP.first_world())
EVENTS = [Press("é"), *[Tick()] * 70, Release("é"), Mouse(3, -4, "drag"), *[Tick()] * 70]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


def recorder_for(path, time=lambda: 0):
    return Recorder(path, Header.of(SETUP, builtin=False), START, time)


def follow(recorder, run, events):
    for event in events:
        recorder.follow(run := run.after(event))
    return run


@pytest.fixture
def text(path):
    recorder = recorder_for(path)
    follow(recorder, START, EVENTS)
    recorder.close()
    return path.read_text()


def test_the_lines_are_the_documented_ones(text):
    header, *lines = map(json.loads, text.splitlines())
    assert header == {
        "format": "fishy-replay", "version": 2, "game": "walk", "builtin": False, "seed": 7,
        "options": {"far": True}, "rules": {"stride": 3, "wind": 0.5},
    }  # fmt: skip
    assert [line["tick"] for line in lines if "digest" in line] == [0, 60, 120, 140]
    assert [line["classes"] for line in lines if "classes" in line] == [
        ["Walk(rng, rules, x)", "Rng(seed)"]
    ]
    assert [line for line in lines if "digest" not in line] == [
        {"tick": 0, "key": "é"},
        {"tick": 70, "release": "é"},
        {"tick": 70, "mouse": "drag", "x": 3, "y": -4},
    ]


@pytest.mark.parametrize(
    "saved_as",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
        lambda text: text.strip().encode(),
    ],
)
def test_a_replay_gives_back_the_run_however_its_text_was_saved(path, text, saved_as):
    path.write_bytes(saved_as(text))
    run = load_replay(path, WALK)
    assert (list(run.events()), run.world) == (EVENTS, reduce(Timeline.after, EVENTS, START).world)


@pytest.mark.filterwarnings("error")
def test_the_example_in_the_manual_plays(path):
    page = (ROOT / "docs" / "replays.md").read_text("utf-8")
    path.write_text(page.partition("## Format 2")[2].split("```")[1].removeprefix("json"))
    assert load_replay(path, WALK).tick == 61


def test_retuning_the_defaults_does_not_change_a_replay(path, text):
    retuned = evolve(WALK, rules=Rules(stride=50, wind=2))
    with pytest.warns(UserWarning, match="not the game's: stride is 3, not 50; wind is 0.5, not 2"):
        assert load_replay(path, retuned).world == load_replay(path, WALK).world


@pytest.mark.filterwarnings("error")
def test_a_rule_that_a_replay_does_not_store_is_no_cause_for_a_warning(path, text):
    path.write_text(text.replace(', "wind": 0.5', ""))
    assert load_replay(path, WALK).tick == 140


@pytest.mark.parametrize(
    ("kept", "words"),
    [(0, "no digests, so nothing was verified"), (1, "at tick 0 of 140"), (2, "at tick 60 of 140")],
)
def test_a_replay_says_what_was_not_verified(path, text, kept, words):
    lines = [json.loads(line) for line in text.splitlines()]
    for line in [line for line in lines if "digest" in line][kept:]:
        del line["digest"]
    path.write_text("\n".join(map(json.dumps, lines)))
    with pytest.warns(UserWarning, match=words):
        assert load_replay(path, WALK).tick == 140


def test_a_cut_off_last_line_plays_up_to_there_with_a_warning(path, text):
    path.write_text(text[:-9])
    with pytest.warns(UserWarning, match="line 8: the last line is cut off"):
        assert load_replay(path, WALK).tick == 120


def test_a_recording_that_is_never_closed_loses_at_most_half_a_second(path):
    now = [0]
    recorder = recorder_for(path, lambda: now[0])
    run = follow(recorder, START, [Tick()] * 3)
    now[0] = 0.5
    recorder.follow(run)
    assert load_replay(path, WALK).tick == 3
    recorder.close()


def test_the_file_follows_a_rewind_a_jump_forward_and_a_new_future(path):
    recorder = recorder_for(path)
    whole = follow(recorder, START, EVENTS)
    for tick in (10, 130, 0, 65):
        recorder.follow(whole.at(tick))
    branch = follow(recorder, whole.at(65), [Press("b"), Tick()])
    recorder.close()
    assert list(load_replay(path, WALK).events()) == list(branch.events())


def test_recording_replaces_a_replay_but_no_other_file(path, text):
    recorder_for(path).close()
    assert load_replay(path, WALK).length == 0
    path.write_text("print('my homework')")
    with pytest.raises(FileError, match="not a replay"):
        recorder_for(path)
    assert "homework" in path.read_text()
    with pytest.raises(FileError, match="Cannot write"):
        recorder_for(path.parent / "missing" / "run.jsonl")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version": 2', '"version": 3', "line 1: .*newer.*Upgrade"),
        ('"version": 2', '"version": 1', "line 2: unknown field 'classes'"),
        ('"Rng(seed)"', '"Rng seed"', 'line 2: "classes" must be a list of texts like'),
        ('"Rng(seed)"', "7", 'line 2: "classes" must be a list of texts like'),
        ('"release"', '"sneeze"', "line 5: unknown field 'sneeze'.*upgrade Fishy"),
        ("fishy-replay", "other", "line 1: this is not a replay"),
        ('"seed": 7', '"seed": "7"', 'line 1: "seed" must be a whole number'),
        ('"seed": 7', '"seed": ' + "9" * 5000, "line 1: .*5,000 digits"),
        ('"seed": 7, ', "", 'line 1: "seed" is missing'),
        ('"seed": 7', '"seed": 8', "line 2: the first world"),
        ('"far": true', '"far": 1', 'line 1: "far" must be one of'),
        ('"far": true', '"near": true', "line 1: unknown option 'near'"),
        ('"stride": 3', '"stride": 101', "line 1: 'stride' must be <= 100"),
        ('"stride": 3', '"stride": 3.5', 'line 1: "stride" must be of type int'),
        ('"wind": 0.5', '"wind": NaN', 'line 1: "wind" must be a number'),
        ('"wind": 0.5', '"gust": 1', "line 1: unknown rule 'gust'"),
        ('"wind": 0.5', '"wind": 0.25', "line 4: .*between tick 0 and tick 60"),
        ('"release"', '"key"', "line 7: .*between tick 60 and tick 120"),
        ('"release"', '"relase"', "line 5: unknown field 'relase'"),
        ('"drag"', '"wiggle"', 'line 6: "mouse" must be one of'),
        ('"x": 3', '"x": true', 'line 6: "x" must be a whole number'),
        ('"x": 3', '"x": 3, "x": 4', "line 6: a field stands twice"),
        ('"x": 3', '"x": ' + "[" * 9000, "line 6: .*nested past the limit"),
        ('"x": 3', '"x": 3' + " " * 70_000, "line 6: .*65,536 characters"),
        ('"x": 3', '"x" 3', "line 6: this is not JSON"),
        ('"\\u00e9"', '""', 'line 3: "key" must be 1 to 200'),
        ('{"tick": 0, "digest": "', '{"tick": 0, "digest": "z', "line 2: .*16 hex digits"),
        ('"tick": 140,', '"tick": 140,,', "line 8: this is not JSON"),
        ('"tick": 120', '"tick": 69', "line 7: tick 69 comes after tick 70"),
        ('"tick": 140', '"tick": 99999999999', "line 8: .*from 0 to 10,000,000"),
        ('{"tick": 0, "key": "\\u00e9"}', "[]", "line 3: .*a JSON object"),
    ],
    ids=lambda value: value[:30],
)
@pytest.mark.filterwarnings("ignore:.*its rules are not")
def test_a_bad_value_is_named_with_its_file_and_line(path, text, old, new, words):
    assert old in text
    path.write_text(text.replace(old, new, 1))
    with pytest.raises(FileError, match=rf"run\.jsonl, {words}"):
        load_replay(path, WALK)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\n \n", "empty"),
        (b"\x89PNG\r\n", "UTF-8"),
        (b"a,b\n1,2\n", "not a replay"),
    ],
)
def test_another_kind_of_file_is_refused(path, data, words):
    path.write_bytes(data)
    with pytest.raises(FileError, match=f"line 1: .*{words}"):
        load_replay(path)


def test_a_missing_or_oversized_file_is_refused(path):
    with pytest.raises(FileError, match=r"Cannot read .*run\.jsonl"):
        load_replay(path)
    with path.open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(FileError, match="limit of 64 MB"):
        load_replay(path)


def test_a_replay_can_name_only_our_games_and_never_imports(path, text):
    with pytest.raises(FileError, match=r"own world.*--world PATH"):
        load_replay(path)
    path.write_text(text.replace('"walk", "builtin": false', '"tests.worlds", "builtin": true'))
    with pytest.raises(FileError, match=r"unknown game 'tests\.worlds'"):
        load_replay(path)


def test_digests_can_be_ignored_once_the_code_has_changed(path, text):
    path.write_text(text.replace('"seed": 7', '"seed": 8'))
    assert load_replay(path, WALK, verify=False).tick == 140


def test_the_first_world_will_do_in_place_of_its_game(path, text):
    assert load_replay(path, START.world).world == load_replay(path, WALK).world


def test_rules_that_a_header_cannot_hold_come_from_the_code(path):
    @frozen
    class Fancy(Rules):
        color: tuple = (255, 0, 0)
        keys: frozenset = frozenset("a")
        patience: float = float("inf")

    setup = Setup.of(evolve(WALK, rules=Fancy()), 7)
    Recorder(path, Header.of(setup, builtin=False), Timeline.start(setup.first_world())).close()
    assert load_replay(path, setup.game).world.rules == Fancy()
