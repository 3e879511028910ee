import dataclasses
import enum
import random
import types

import pytest
from attrs import define, evolve, frozen

from fishy import Game, Tone, World
from fishy.image import empty_scene
from fishy.testing import play
from fishy.universe import WorldError
from fishy.universe._asking import picture_of, scores_of, tones_of


@frozen
class Plain(World):
    held: object = 0

    def to_draw(self):
        return empty_scene(9, 9)


def ball(base=Plain, **members):
    return frozen(type("Ball", (base,), members))()


def same(self, *arguments):
    return self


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
    ],
)
def test_a_misspelt_handler_is_named_with_its_fix(wrong, right):
    with pytest.raises(WorldError, match=rf"Ball\.{wrong} is never called.*def {right}"):
        play(ball(World, **{wrong: same}))


@pytest.mark.parametrize(
    "name", ["tick", "draw", "on_top", "on_ice", "on_kick", "on_trick", "on_house", "_on_tick"]
)
def test_a_helper_with_an_innocent_name_is_never_refused(name):
    world = ball(**{name: same})
    assert play(world, 1) is world


def test_a_suspicious_name_is_fine_beside_its_handler_or_when_it_is_called():
    beside = ball(on_key=same, on_keys=same)
    called = ball(on_tick=lambda self: next(self.on_keys() for _ in "x"), on_keys=same)
    assert play(ball(on_step=same, is_safe=property(lambda self: self.on_step()))).is_safe
    assert (play(beside, "a"), play(called, 1)) == (beside, called)


@define
class Thawed(World):
    y: int = 0


class Undecorated(Plain):
    y: int = 0


@pytest.mark.parametrize(
    ("world", "words"),
    [
        (Plain, r"Plain is a class.*Plain\(\.\.\.\)"),
        (ball, r"ball is a function.*ball\(\.\.\.\)"),
        (7, "int is not a World"),
        (Thawed(), "Thawed is not frozen.*@frozen"),
        (Undecorated(), "Undecorated is not frozen"),
        (ball(World), r"Ball has no picture.*def to_draw\(self\)"),
        (ball(on_key=lambda self: self), r"Ball\.on_key has the wrong.*on_key\(self, key\)"),
        (ball(on_tick=lambda: None), r"Ball\.on_tick has the wrong"),
        (ball(tick_rate=0), r"Ball\.tick_rate is 0"),
        (Plain([1]), r"Plain\.held holds a list.*tuple"),
        (Plain((1, Plain({2}))), r"Plain\.held\[1\]\.held holds a set.*frozenset"),
        (Plain(types.MappingProxyType({"a": []})), r"Plain\.held\['a'\] holds a list"),
        (Plain({}), "holds a dict"),
        (Plain(random.Random()), r"fishy\.Rng"),
        (Plain(types.SimpleNamespace(x=0)), "holds a SimpleNamespace.*@frozen"),
        (Plain(dataclasses.make_dataclass("Spot", [])()), "holds a Spot.*@frozen"),
        (Plain(Thawed()), "holds a Thawed.*@frozen"),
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
        (lambda self: None, r"Ball\.on_tick returned None.*return evolve"),
        (lambda self: Plain, r"Ball\.on_tick .*return Plain\(\)"),
        (lambda self: Thawed(), "Thawed is not frozen"),
        (lambda self: evolve(self, held=[]), r"Ball\.held holds a list"),
        (lambda self: evolve(self, hled=1), "on_tick evolves `hled`, which is not a field of Ball"),
        (assign, r"Ball\.on_tick assigns to a field.*evolve\(self, held=\.\.\.\)"),
    ],
)
def test_a_broken_handler_is_named_when_it_answers(on_tick, words):
    with pytest.raises(WorldError, match=words):
        play(ball(on_tick=on_tick), 1)


def test_a_picture_and_tones_are_checked():
    with pytest.raises(WorldError, match=r"Ball\.to_draw returned None, not an image"):
        picture_of(ball(to_draw=lambda self: None))
    with pytest.raises(WorldError, match=r"Ball\.to_play returned Tone.*\(Tone\(440\),\)"):
        tones_of(ball(to_play=lambda self: Tone(440)))
    assert picture_of(Plain(), best={}) == empty_scene(9, 9)
    assert tones_of(ball(to_play=lambda self: [Tone(440)])) == {Tone(440)}


def test_a_world_may_hold_any_frozen_value_and_become_another_class():
    spot = dataclasses.make_dataclass("Spot", [], frozen=True)()
    shared = (1, frozenset("a"), empty_scene(1, 1), enum.Enum("Way", "UP").UP, same, spot)
    world = ball(on_tick=lambda self: evolve(Plain(), held=(shared, shared)))
    assert play(world, 1) == Plain((shared, shared))


def test_any_other_type_error_is_left_as_it_is():
    with pytest.raises(TypeError, match=r"^unsupported operand"):
        play(ball(on_tick=lambda self: evolve(self, held=self.held + "1")), 1)


def test_an_init_that_assigns_is_refused_but_one_that_knows_attrs_is_not():
    with pytest.raises(WorldError, match=r"Ball\.__init__ cannot assign.*y: int = 0"):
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
    with pytest.raises(WorldError, match=r'Ball\.to_score returned .*\{"score": self\.score\}'):
        scores_of(ball(to_score=lambda self: scores))
