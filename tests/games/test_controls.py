"""A world's `controls` name every key that it answers: F1 and other keyboard layouts rely on it."""

from string import printable

import pytest

from fishy.games import dot, pond, simon, wormy
from fishy.testing import play
from tests.games.simon.playing import turn

NAMED = ["up", "left", "down", "right", "shift", "control", "home", "f2", "add", "decimal"]
KEYS = [*printable, *"éèçàцфывк²", *NAMED, *(f"numpad{digit}" for digit in range(10))]

WORLDS = {
    "pond title": pond.Title.start(1),
    "pond": pond.Pond.start(1),
    "eaten": pond.Eaten(pond.Pond.start(1)),
    "won": pond.Won(pond.Pond.start(1)),
    "dot": play(dot.DotGame.start(1), 3),
    "menu": simon.Menu.start(1),
    "flashing": play(simon.Menu.start(1), "1"),
    "answering": turn(0, 1),
    "cheering": play(turn(0), " "),
    "simon over": play(turn(1), " "),
    "title": wormy.start(1),
    "wormy over": wormy.GameOver(wormy.Arena.start(1)),
}
for name, options in {"two": {}, "one": {"players": 1}, "azerty": {"azerty": True}}.items():
    WORLDS[f"countdown for {name}"] = wormy.Countdown(wormy.Arena.start(1, **options))
    WORLDS[f"arena for {name}"] = wormy.Arena.start(1, **options)

GETTING_READY = {"flashing", "cheering"}  # they show the keys of the turn to come


def named(world):
    return [key for control in world.controls for key in control.keys]


def answered(world):
    """Return the keys that change a world, now or after a turn, since no worm can reverse."""
    moments = [world, world.on_key("i")]
    return {key.lower() for key in KEYS for one in moments if one.on_key(key) != one}


@pytest.mark.parametrize("name", WORLDS)
def test_the_controls_are_just_the_keys_that_change_the_world(name):
    world = WORLDS[name]
    if name in GETTING_READY:
        assert (answered(world), world.controls) == (set(), turn(0).controls)
    else:
        assert sorted(named(world)) == sorted(answered(world))


def test_wormys_controls_say_whose_keys_are_whose():
    def listed(name):
        return {control.label: control.does for control in WORLDS[name].controls}

    assert listed("arena for azerty") == {
        "↑ ← ↓ →": "steer Opal",
        "Z Q S D": "steer Coral",
        "keypad": "steer both",
        "I J K L": "steer both",
        "Enter": "Opal fires",
        "Space": "Coral fires",
    }
    assert set(listed("arena for one").values()) == {"steer Opal", "Opal fires"}
