import random
import re
import subprocess
import sys
import time

import pytest
from attrs import evolve, frozen
from PIL import Image as Pillow

from fishy import World
from fishy._launch.catalog import GAMES
from fishy.image import circle, empty_scene
from fishy.testing import check_contract, play
from fishy.universe import Mouse, Press, Release  # noqa: F401 (for pasted scripts)
from fishy.universe._game import Setup
from tests.desktop import ROOT
from tests.universe.samples import LOOKS, Grid, counted, typed
from tests.worlds import Log, Whole


def test_a_script_is_ticks_taps_clicks_and_events():
    clicks = ((1, 2, "button-down"), (1, 2, "button-up"))
    assert play(Log(), 2, "a", (1, 2), Press("b"), 0, 1) == Log(3, ("+a", "-a", *clicks, "+b"))


@pytest.mark.parametrize("step", [-1, 0.5, "", None, (1, 2, 3), [1, 2]])
def test_anything_else_in_a_script_is_refused(step):
    with pytest.raises(TypeError, match=f"play: .*given {re.escape(repr(step))}"):
        play(Log(), step)


# The pond's own tests make the same runs, and ask more of them.
@pytest.mark.parametrize("name", [name for name in GAMES if name != "fishy"])
def test_every_game_keeps_the_contract(name):
    check_contract(Setup.of(GAMES[name], 1).first_world(), runs=5)


@frozen
class Lift(World):
    floor: object = 0

    def on_key(self, key):
        return evolve(self, floor=self.floor + (key == "up"))

    def to_draw(self):
        return empty_scene(9, 9)


def meddle(self):
    object.__setattr__(self, "floor", self.floor + 1)
    return self


@pytest.mark.parametrize(
    ("members", "words", "script"),
    [
        ({"on_tick": lambda self: None}, "on_tick returned None", "1"),
        ({"on_tick": meddle}, "on_tick changed the old world", "1"),
        ({"on_tick": lambda self: Lift(random.random())}, "two different answers", "1"),
        ({"on_tick": lambda self: Lift(time.perf_counter_ns())}, "two different answers", "1"),
        ({"on_tick": lambda self: Lift(random.random() > 2)}, "on_tick drew from `random`", "1"),
        ({"on_tick": lambda self: evolve(self, floor=[])}, "holds a list", "1"),
        ({"to_draw": lambda self: circle(random.random(), "solid", "red")}, "to_draw is not", ""),
        ({"to_draw": lambda self: circle(1 - self.floor, "solid", "red")}, "radius", "'up', 'up'"),
    ],
)
def test_a_broken_world_fails_with_a_short_script(members, words, script):
    with pytest.raises(AssertionError, match=words) as failure:
        check_contract(frozen(type("Broken", (Lift,), members))())
    shown = re.sub(r"Press\(key=('\w+')\)", r"\1", str(failure.value))
    assert shown.endswith(f"play(world{', ' * bool(script)}{script})")


def asserting(lift):
    assert lift.floor < 3


@pytest.mark.parametrize("invariant", [lambda lift: lift.floor < 3, asserting])
def test_the_script_that_breaks_an_invariant_can_be_pasted(invariant):
    with pytest.raises(AssertionError) as failure:
        check_contract(Lift(), invariant, keys=["up", "down"])
    call = str(failure.value).splitlines()[-1]
    assert call.count(",") == 3
    assert eval(call, globals() | {"world": Lift()}) == Lift(3)


def test_the_contract_needs_neither_pytest_nor_hypothesis():
    code = (
        "import sys; sys.modules.update(pytest=None, hypothesis=None); import fishy.testing; "
        "fishy.testing.check_contract(fishy.Pond.start(1), lambda pond: False)"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert "AssertionError: The invariant does not hold" in done.stderr


def test_pytest_says_where_two_pictures_differ_and_saves_them():
    with pytest.raises(AssertionError) as failure:
        assert Log(0).to_draw() == Log(2).to_draw()
    report = str(failure.value)
    assert "40 pixels differ, from (0, 0) to (11, 9)" in report
    assert "At (0, 0), left is (255, 0, 0, 255) and right (255, 255, 255, 255)" in report
    left, right, difference = (Pillow.open(path) for path in re.findall(r"Saved (.*)", report))
    assert [one.getpixel((11, 0))[:3] for one in (left, right, difference)] == [
        (255, 255, 255), (255, 0, 0), (255, 0, 255),
    ]  # fmt: skip


def test_pytest_says_when_only_the_building_or_the_size_differs():
    with pytest.raises(AssertionError, match=r"No pixels differ.*looks_like"):
        assert Log(500).to_draw() == empty_scene(200, 100)
    with pytest.raises(AssertionError, match="Sizes differ: 5×6 and 7×6"):
        assert empty_scene(5, 6) == empty_scene(7, 6)


@pytest.mark.parametrize(("wrong", "right"), [("space", " "), ("Left", "left"), ("rigth", "right")])
def test_a_key_that_no_keyboard_sends_is_refused(wrong, right):
    for call in (lambda: play(Log(), wrong), lambda: check_contract(Log(), keys=[wrong])):
        with pytest.raises(ValueError, match=f"Did you mean {right!r}"):
            call()


def test_real_keys_pass_but_not_one_string_for_a_list_of_them():
    assert len(play(Log(), "rshift", "shift", "next", "end", "numpad8", "f2", "A").heard) == 14
    with pytest.raises(TypeError, match=r"keys=\['left'\]"):
        check_contract(Log(), keys="left")


def test_any_integer_will_do_as_a_count_of_ticks():
    assert play(Log(), Whole(3)) == Log(3)


def test_the_contract_takes_a_world_that_keeps_its_earlier_selves():
    check_contract(typed("a" * 40), runs=3)
    with pytest.raises(AssertionError, match=r"does not hold for Editor\(words='a.*\.\.\."):
        check_contract(typed("a" * 40), lambda editor: False)


def test_the_contract_of_a_large_world_costs_what_changes():
    looks = counted("cell", lambda: check_contract(Grid.of(100), keys=[], runs=2))
    assert looks / LOOKS["tick"] < 100 * 100 / 5


def test_the_contract_notices_a_change_deep_in_a_large_world():
    @frozen
    class Vandal(Grid):
        def on_tick(self):
            object.__setattr__(self.rows[-1][-1], "inside", 0)
            return self

    with pytest.raises(AssertionError, match="changed a part of the first world"):
        check_contract(Vandal(Grid.of(100).rows), keys=[], runs=1)
