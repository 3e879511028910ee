"""Controls work on any keyboard layout, and text stays what was typed."""

import pytest
from attrs import frozen

from fishy.universe import Control
from tests.engine.hands import Hands
from tests.worlds import Log


@frozen
class Driver(Log):
    controls = (Control(("w", "a", "2"), "drive"),)


@frozen
class Typist(Log):
    pause_key = "f2"


@pytest.mark.parametrize(
    ("typed", "place", "heard"),
    [
        ("ц", "w", "w"),  # Russian
        ("Ц", "w", "w"),
        ("é", "2", "2"),  # AZERTY
        ("z", "w", "w"),
        ("a", "q", "a"),  # what is printed on a key works too
        ("W", "w", "W"),
        ("", "a", "a"),  # a dead key
        ("й", "q", "й"),
    ],
)
def test_a_key_in_the_place_of_a_control_counts_as_it(typed, place, heard):
    assert Hands(Driver()).tap(typed, place=place).world.heard == (f"+{heard}", f"-{heard}")


def test_a_world_with_no_controls_gets_what_was_typed():
    hands = Hands(Typist()).tap("ц", place="w").tap("з", place="p").tap("", place="=")
    assert hands.world.heard == ("+ц", "-ц", "+з", "-з")


def test_our_keys_work_on_a_russian_layout():
    hands = Hands().wait(0.5).tap("з", place="p").tap("и", place="b").wait(1)
    assert hands.world == Log(4)


def test_on_dvorak_the_key_that_types_p_pauses_and_the_one_in_its_place_types():
    hands = Hands().tap("l", place="p").tap("p", place="r").wait(1)
    assert hands.world == Log(0, ("+l", "-l"))


def test_a_key_comes_up_with_the_name_that_it_went_down_with():
    @frozen
    class Fickle(Log):
        controls = property(lambda self: () if self.heard else Driver.controls)

    assert Hands(Fickle()).tap("ц", place="w").world.heard == ("+w", "-w")
