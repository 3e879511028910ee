"""Whatever keys a replay of version 1.0.0 holds, today's games play it as the released ones did."""

import json
import sys
from importlib import import_module
from random import Random

import attrs
import pytest

from fishy._values.internal import printed_digest
from fishy.testing import FileError, load_replay
from fishy.universe import Mouse, Press, Release, Tick
from tests.released.games import FOLDERS, unpack

pytestmark = pytest.mark.filterwarnings("ignore:.*its rules are not the game's")

USUAL = ["up", "left", "down", "right", " ", "\r", *"wasdzqijklrgv0123456789"]
ODD = [
    *"цфывкпмшолд",  # where W A S D R G V I J K L are on a Russian keyboard
    *"&é\"'(-è_çà²",  # the digit row of a French one
    *"WASDZQIJKLRGVЦК",
    *"ςσρشص٣３ıİßñ\N{KELVIN SIGN}",
    *(f"numpad{digit}" for digit in range(10)),
    *["shift", "control", "f2", "decimal", "\t", "\b"],
]

# Options, and rules under which a short run gets to every phase.
HURRIED = {
    "shortest_absence": 1,
    "longest_absence": 9,
    "stagger": 0.0,
    "slowest": 4.0,
    "fastest": 8.0,
}
SETUPS = {
    "fishy": [
        ({}, {**HURRIED, "starting_size": 24.0, "population": 30, "predator_share": 0.9}),
        ({}, {**HURRIED, "starting_size": 60.0, "largest": 80.0, "growth": 1.0}),
    ],
    "dot": [({"pink": True}, {}), ({"pink": False}, {})],
    "simon": [({"reverse": False}, {}), ({"reverse": True}, {"base_seconds": 1})],
    "wormy": [
        ({"players": 2, "azerty": False}, {"columns": 32, "rows": 24}),
        ({"players": 2, "azerty": True}, {"columns": 32, "rows": 24}),
        ({"players": 1, "azerty": False}, {}),
    ],
}
PHASES = {
    "fishy": {"Title", "Pond", "Eaten", "Won"},
    "dot": {"DotGame"},
    "simon": {"Menu", "Flashing", "Answering", "Cheering", "GameOver"},
    "wormy": {"Title", "Countdown", "Arena", "GameOver"},
}


@pytest.fixture
def released(game, tmp_path, monkeypatch):
    """The `Game` of version 1.0.0."""
    package = unpack(game, tmp_path).name
    monkeypatch.syspath_prepend(tmp_path)
    yield import_module(package).GAME
    for module in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[module]


def random_input(random):
    key = random.choice(random.choice([USUAL, ODD]))
    click = Mouse(random.randrange(640), random.randrange(540))
    return random.choice([[Press(key)], [Press(key), Release(key)], [Release(key)], [click], []])


def as_json(event):
    if isinstance(event, Mouse):
        return {"mouse": event.event, "x": event.x, "y": event.y}
    return {"key" if isinstance(event, Press) else "release": event.key}


def record(released, seed, options, tuning, ticks=240):
    """Return the lines of a format-1 replay, and the phases in which it has an odd key."""
    rules, random, phases = attrs.evolve(released.rules, **tuning), Random(seed), set()
    world = released.start(seed, rules=rules, **options)
    header = {"format": "fishy-replay", "version": 1, "game": released.name, "builtin": True}
    lines = [{**header, "seed": seed, "options": options, "rules": attrs.asdict(rules)}]
    for tick in range(ticks):
        help_from_bot = released.bot(world) if tick // 60 % 2 == 0 else ()
        for event in [*help_from_bot, *random_input(random)]:
            if isinstance(event, Press) and event.key in ODD:
                phases.add(type(world).__name__)
            world = event.happen_to(world)
            lines.append({"tick": tick, **as_json(event)})
        lines.append({"tick": tick, "digest": printed_digest(world)})
        world = Tick().happen_to(world)
    return lines, phases


def saved(lines, path):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    return path


@pytest.mark.parametrize("game", FOLDERS)
def test_random_input_with_odd_keys_verifies_at_every_tick(game, released, tmp_path):
    reached = set()
    for seed, (options, tuning) in enumerate(SETUPS[game]):
        lines, phases = record(released, seed, options, tuning)
        run = load_replay(saved(lines, tmp_path / "run.jsonl"))
        assert type(run.world).__module__.startswith("fishy.games.")
        assert printed_digest(run.world) == lines[-1]["digest"]
        reached |= phases
    assert reached == PHASES[game]


@pytest.mark.parametrize("game", ["wormy"])
def test_the_same_input_does_not_verify_under_a_rule_that_came_later(released, tmp_path):
    lines, _ = record(released, 0, *SETUPS["wormy"][0], ticks=60)
    lines[0]["rules"]["early_turns"] = True
    with pytest.raises(FileError, match="stop matching"):
        load_replay(saved(lines, tmp_path / "run.jsonl"))
