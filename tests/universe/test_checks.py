import dataclasses
import enum
import linecache
import random
import re
import types

import pytest
from attrs import define, evolve, frozen

from fishy import Game, Tone, World
from fishy.image import empty_scene
from fishy.testing import play
from fishy.universe import Universe, WorldError
from fishy.universe._checks.dispatch import picture_of, scores_of, tones_of
from fishy.universe.internal import Hub
from tests.universe.samples import Plain, ball, unchanged
from tests.worlds import Whole


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("on_tik", r"on_tick\(self\)"),
        ("on_tcik", "on_tick"),
        ("onKey", r"on_key\(self, key\)"),
        ("on_realease", "on_release"),
        ("timerFired", "on_tick"),
        ("onStep", "on_tick"),
        ("mousePressed", r"on_mouse\(self, x, y, event\)"),
        ("redrawAll", "to_draw"),
        ("onRightClick", r"on_right_click\(self, x, y\)"),
        ("on_weel", "on_wheel"),
        ("toSave", "to_save"),
    ],
)
def test_a_misspelt_handler_is_named_with_its_fix(wrong, right):
    with pytest.raises(
        WorldError, match=rf"^Rename it `def {right}.*Ball\.{wrong} is never called"
    ):
        play(ball(World, **{wrong: unchanged}))


@pytest.mark.parametrize(
    "name", ["tick", "draw", "on_top", "on_ice", "on_kick", "on_trick", "on_house", "_on_tick"]
)
def test_a_helper_with_an_innocent_name_is_never_refused(name):
    world = ball(**{name: unchanged})
    assert play(world, 1) is world


def test_a_suspicious_name_is_fine_beside_its_handler_or_when_it_is_called():
    beside = ball(on_key=unchanged, on_keys=unchanged)
    called = ball(on_tick=lambda self: next(self.on_keys() for _ in "x"), on_keys=unchanged)
    assert play(ball(on_step=unchanged, is_safe=property(lambda self: self.on_step()))).is_safe
    assert (play(beside, "a"), play(called, 1)) == (beside, called)


@define
class Thawed(World):
    y: int = 0


class Undecorated(Plain):
    y: int = 0


@pytest.mark.parametrize(
    ("world", "words"),
    [
        (Plain, r"^Write `Plain\(\.\.\.\).*Plain is a class"),
        (ball, r"^Write `ball\(\.\.\.\).*ball is a function"),
        (7, "int is not a World"),
        (Thawed(), "^Write `@frozen.*Thawed is not frozen"),
        (Undecorated(), "Undecorated is not frozen"),
        (ball(World), r"^Add `def to_draw\(self\).*Ball has no picture"),
        (ball(on_key=lambda self: self), r"^Use .*on_key\(self, key\).*Ball\.on_key has"),
        (ball(on_tick=lambda: None), r"Ball\.on_tick has the wrong"),
        (ball(on_wheel=lambda self, steps: self), r"^Use .*on_wheel\(self, x, y, steps\)"),
        (ball(to_save=3), r"^Give yours another name.*Ball\.to_save must be a method"),
        (ball(name=unchanged), r"^Write `name = .*another name\. Ball\.name is a method"),
        (ball(pause_key=None), r"^Write `pause_key = .*Ball\.pause_key is None"),
        (ball(close_key=7), r"^Write `close_key = .*Ball\.close_key is 7"),
        (ball(key_repeat="yes"), r"^Write `key_repeat = True`"),
        (ball(controls="WASD to move"), r"^Write `controls = \(Control"),
        (ball(controls=("w", "s")), r"^Write `controls = \(Control"),
        (ball(tick_rate=0), r"Ball\.tick_rate is 0"),
        (Plain([1]), r"^Use a tuple.*Plain\.held holds a list"),
        (Plain((1, Plain({2}))), r"frozenset.*Plain\.held\[1\]\.held holds a set"),
        (Plain(types.MappingProxyType({"a": []})), r"Plain\.held\['a'\] holds a list"),
        (Plain({}), "holds a dict"),
        (Plain(random.Random()), r"fishy\.Rng"),
        (Plain(types.SimpleNamespace(x=0)), "@frozen.*holds a SimpleNamespace"),
        (Plain(dataclasses.make_dataclass("Spot", [])()), "@frozen.*holds a Spot"),
        (Plain(Thawed()), "@frozen.*holds a Thawed"),
    ],
)
def test_a_broken_world_is_refused_before_it_starts(world, words):
    with pytest.raises(WorldError, match=words):
        play(world)


def assign(self):
    self.held += 1


@pytest.mark.parametrize(
    ("on_tick", "words"),
    [
        (lambda self: None, r"^End every path.*return evolve.*Ball\.on_tick returned None"),
        (lambda self: Plain, r"return Plain\(\).*Ball\.on_tick"),
        (lambda self: Thawed(), "Thawed is not frozen"),
        (lambda self: evolve(self, held=[]), r"Ball\.held holds a list"),
        (lambda self: evolve(self, hled=1), "on_tick evolves `hled`, which is not a field of Ball"),
        (assign, r"^Return .*evolve\(self, held=\.\.\.\).*Ball\.on_tick assigns to a field"),
    ],
)
def test_a_broken_handler_is_named_when_it_answers(on_tick, words):
    with pytest.raises(WorldError, match=words):
        play(ball(on_tick=on_tick), 1)


def test_a_picture_and_tones_are_checked():
    with pytest.raises(WorldError, match=r"Ball\.to_draw returned None, not an image"):
        picture_of(ball(to_draw=lambda self: None))
    with pytest.raises(WorldError, match=r"\(Tone\(440\),\).*Ball\.to_play returned Tone"):
        tones_of(ball(to_play=lambda self: Tone(440)))
    assert picture_of(Plain(), best={}) == empty_scene(9, 9)
    assert tones_of(ball(to_play=lambda self: [Tone(440)])) == {Tone(440)}


def test_a_world_may_hold_any_frozen_value_and_become_another_class():
    spot = dataclasses.make_dataclass("Spot", [], frozen=True)()
    shared = (1, frozenset("a"), empty_scene(1, 1), enum.Enum("Way", "UP").UP, unchanged, spot)
    world = ball(on_tick=lambda self: evolve(Plain(), held=(shared, shared)))
    assert play(world, 1) == Plain((shared, shared))


def test_any_other_type_error_is_left_as_it_is():
    with pytest.raises(TypeError, match=r"^unsupported operand"):
        play(ball(on_tick=lambda self: evolve(self, held=self.held + "1")), 1)


def test_an_init_that_assigns_is_refused_but_one_that_knows_attrs_is_not():
    with pytest.raises(WorldError, match=r"^Remove .*y: int = 0.*Ball\.__init__ cannot assign"):
        ball(__init__=assign)
    assert ball(__init__=lambda self: self.__attrs_init__(5)).held == 5


def test_a_handler_left_outside_its_class_is_named():
    module = {}
    exec("def to_draw(self): pass\ndef on_key(self, key): pass", module)
    with pytest.raises(WorldError, match=r"Ball\.on_key stands outside the class"):
        play(ball(to_draw=module["to_draw"]))


@pytest.mark.parametrize("start", [Plain(), lambda: Plain()])
def test_a_game_needs_a_function_of_its_seed(start):
    with pytest.raises(WorldError, match=r"def start\(seed\)"):
        Game("plain", start)


@pytest.mark.parametrize("scores", [3, {"score": 0.5}])
def test_scores_are_checked(scores):
    with pytest.raises(WorldError, match=r'\{"score": self\.score\}.*Ball\.to_score returned'):
        scores_of(ball(to_score=lambda self: scores))


@pytest.mark.parametrize(
    "members",
    [{"tick_rate": unchanged}, {"tick_rate": "x" * 999}, {"on_tick": lambda self: (self,) * 99}],
)
def test_an_error_is_short_however_large_the_world_and_leads_with_the_fix(members):
    with pytest.raises(WorldError, match=r"^(Write `tick_rate = 1 / 30`|End every path)") as error:
        play(evolve(ball(**members), held=tuple(range(999))), 1)
    assert len(str(error.value)) < 400


def test_any_integer_will_do_as_a_score():
    scores = scores_of(ball(to_score=lambda self: {"score": Whole(7)}))
    assert (scores, type(scores["score"])) == ({"score": 7}, int)


@pytest.mark.parametrize(
    ("name", "value", "setting"),
    [
        ("key_repeats", True, "key_repeat"),
        ("tickrate", 0.1, "tick_rate"),
        ("TICK_RATE", 0.1, "tick_rate"),
        ("tickRate", property(unchanged), "tick_rate"),
        ("close_keys", ("q",), "close_key"),
        ("control", (), "controls"),
        ("message_type", (Plain,), "message_types"),
    ],
)
def test_a_misspelt_setting_gets_advice(name, value, setting):
    advice = f"Write `{setting} = ...` in the class. Ball.{name} has no effect."
    with pytest.warns(UserWarning, match=re.escape(advice)):
        play(ball(**{name: value}))


def elsewhere_in_the_file(world):
    return world.pause_keys


@pytest.mark.parametrize(
    "members",
    [
        {"kick_rate": 2, "names": (), "_tickrate": 1, "tick_count": 0},
        {"control": 5},
        {"tickrate": 2, "tick_rate": 0.5},
        {"key_repeats": 0, "on_tick": lambda self: self.key_repeats},
        {"pause_keys": "xy", "to_draw": lambda self: empty_scene(9, 9)},
    ],
)
def test_a_worlds_own_names_get_none(members, recwarn):
    play(ball(**members))
    assert not recwarn


@frozen
class Typed(Universe):
    key_repeats: int = 0
    tickrate: float = 0.1
    control: int = 0

    def on_tick(self):
        return self


def test_one_with_a_type_or_in_a_universe_is_named_too_once_and_at_its_line(recwarn):
    Hub.of(Typed()), Hub.of(Typed())
    (warning,) = recwarn
    assert linecache.getline(warning.filename, warning.lineno) == "    tickrate: float = 0.1\n"
