"""Members that came after version 1.0 work, and leave older programs' own members alone."""

import pytest
from attrs import evolve, frozen

from fishy.testing import play
from fishy.universe import RightClick, Wheel
from fishy.universe.internal import data_of, setting
from tests.universe.test_mistakes import Plain, ball


def test_the_wheel_and_the_right_button_can_be_scripted():
    world = ball(
        on_wheel=lambda self, x, y, steps: evolve(self, held=(self.held, x, y, steps)),
        on_right_click=lambda self, x, y: evolve(self, held=(x, y)),
    )
    assert play(world, RightClick(1, 2), Wheel(3, 4, -2)).held == ((1, 2), 3, 4, -2)


def test_a_world_that_has_none_of_them_has_the_usual_ones():
    world = Plain()
    assert play(world, RightClick(1, 2), Wheel(3, 4, 1)) is world
    assert world.on_wheel(0, 0, 1) is world.on_right_click(0, 0) is world
    assert (data_of(world), world.to_save()) == (None, None)
    assert (setting(world, "key_repeat"), setting(world, "close_key")) == (False, "escape")


def test_a_setting_may_be_a_constant_or_a_property():
    world = ball(key_repeat=True, close_key=property(lambda self: "q"), to_save=lambda self: 7)
    assert (setting(world, "key_repeat"), setting(world, "close_key"), data_of(world)) == (
        True,
        "q",
        7,
    )


@frozen
class WithFields(Plain):
    on_wheel: bool = True
    to_save: int = 3
    key_repeat: bool = True
    close_key: str = "c"


@frozen
class WithHelpers(Plain):
    key_repeat = True
    close_key = "c"  # closes a door
    to_save = 3  # lemmings

    def on_wheel(self):
        return self.held > 0

    def on_right_click(self, x, y):
        return evolve(self, held="on the right half")

    def on_key(self, key):
        return evolve(self, held=(key == self.close_key, self.key_repeat, self.on_wheel()))

    def on_mouse(self, x, y, event):
        return self.on_right_click(x, y) if x > 4 else self


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("older", [WithFields(), WithHelpers()])
def test_an_older_program_keeps_these_names_for_itself(older):
    assert play(older, Wheel(1, 1, 1), RightClick(1, 1)) is older
    assert (setting(older, "key_repeat"), setting(older, "close_key")) == (False, "escape")
    assert data_of(older) is None


def test_a_handler_that_nothing_calls_and_that_has_the_wrong_parameters_gets_a_warning():
    with pytest.warns(UserWarning, match=r"^Use `def on_wheel\(self, x, y, steps\):`"):
        play(ball(on_wheel=lambda self, steps: self), Wheel(1, 1, 1))
