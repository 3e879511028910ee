from textwrap import indent

import pytest

from fishy._launch.catalog import GAMES
from fishy._program.keys import keys_of
from fishy._program.program import Program
from fishy.universe.internal import Setup
from tests.desktop import ROOT

PROGRAM = """
import enum
from attrs import evolve, frozen
from fishy import World, big_bang
from fishy.image import text

STEPS = {{"h": -1, "l": 1}}
PAIRS = (("j", "jump"), ("k", "kick"))

class Move(enum.Enum):
    DUCK = "z"

def is_fire(pressed):
    return pressed == "f"

@frozen
class Later(World):
    def on_key(self, name):
        return Mine() if name == "n" else self

    def to_draw(self):
        return text("later", 9, "red")

@frozen
class Mine(World):
    mode: str = "x"
    held: frozenset = frozenset()

    def on_tick(self):
        return evolve(self, mode="y") if "t" in self.held or self.mode == "x" else self

    def on_key(self, key):
{}
        return self

    def to_draw(self):
        return text(self.mode, 9, "red")

big_bang(Mine())
"""


@pytest.mark.parametrize(
    ("body", "keys"),
    [
        ("pass", []),
        ("if key == 'q' or 'up' != key: pass", ["up", "q"]),
        ("if key in ('b', ' '): pass", [" ", "b"]),
        ("if key in 'ab': pass", ["a", "b"]),
        ("STEPS.get(key)", ["h", "l"]),
        ("STEPS[key]", ["h", "l"]),
        ("match key:\n  case 'm' | 'left': pass", ["left", "m"]),
        ("match self.mode, key:\n  case 'x', 'm': pass", ["m"]),
        ("if key.upper() == 'LEFT': pass", ["left"]),
        ("if key.isdigit(): pass", list("0123456789")),
        ("if '1' <= key <= '3': pass", list("123")),
        ("for one, name in PAIRS:\n  if one == key: pass", ["j", "k"]),
        ("Move(key)", ["z"]),
        ("is_fire(key)", ["f"]),
        ("return evolve(self, held=self.held | {key})", ["t"]),
        ("return Later()", ["n"]),
        ("if key == 'space' or key == 'Left': pass", []),
    ],
)
def test_keys_are_found_however_they_are_compared(body, keys, tmp_path):
    (path := tmp_path / "mine.py").write_text(PROGRAM.format(indent(body, " " * 8)))
    assert list(keys_of(Program.load(path).game.start(1))) == keys


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_key_that_a_game_lists_is_found(game):
    world = Setup.of(game, 1).first_world()
    listed = {key.removeprefix("numpad") for control in world.controls for key in control.keys}
    assert listed <= {key.removeprefix("numpad") for key in keys_of(world)}


def test_a_name_that_is_no_key_is_left_out():
    world = Program.load(ROOT / "examples" / "catch.py").game.start(1)
    assert keys_of(world) == ("left", "right", "r")
