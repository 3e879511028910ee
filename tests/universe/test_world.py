"""Every member of the protocol means what it says, whatever else in the program uses it."""

import subprocess
import sys

import pytest
from attrs import evolve, frozen

from fishy import World
from fishy.image import empty_scene
from fishy.testing import play
from fishy.universe import Game, Mouse, RightClick, Wheel, WorldError
from fishy.universe.internal import Setup, data_of
from tests.desktop import ROOT
from tests.universe.samples import Plain, ball
from tests.worlds import WALK, Log, Rules


def test_the_wheel_and_the_right_button_can_be_scripted():
    world = ball(
        on_wheel=lambda self, x, y, steps: evolve(self, held=(self.held, x, y, steps)),
        on_right_click=lambda self, x, y: evolve(self, held=(x, y)),
    )
    assert play(world, RightClick(1, 2), Wheel(3, 4, -2)).held == ((1, 2), 3, 4, -2)


def test_a_right_click_fires_though_on_mouse_calls_its_handler():
    world = ball(
        on_right_click=lambda self, x, y: evolve(self, held=self.held + x),
        on_mouse=lambda self, x, y, event: self.on_right_click(10 * x, y),
    )
    assert play(world, RightClick(1, 0), Mouse(2, 0)).held == 21


def test_the_wheel_must_give_a_world():
    with pytest.raises(WorldError, match="on_wheel returned None"):
        play(ball(on_wheel=lambda self, x, y, steps: None), Wheel(1, 1, 1))


def test_start_gets_a_copy_of_the_saved_data():
    game = Game("thief", lambda seed, saved: Plain(saved.pop()), saved=[7])
    assert [Setup.of(game, 1).first_world().held for _ in range(2)] == [7, 7]


def test_a_world_needs_only_a_picture():
    @frozen
    class Still(World):
        def to_draw(self):
            return empty_scene(9, 9)

    still = Still()
    assert play(still, 1, "a", (1, 2), RightClick(1, 2), Wheel(3, 4, 1)) is still
    assert (still.name, still.tick_rate, still.pause_key) == ("Still", 1 / 28, "p")
    assert (still.close_key, still.key_repeat, data_of(still)) == ("escape", False, None)
    assert (tuple(still.to_play()), still.to_score()) == ((), {})
    assert still.to_draw_best({"score": 1}) == still.to_draw()
    with pytest.raises(NotImplementedError, match="World must define to_draw"):
        World().to_draw()


def test_a_setup_starts_its_game_with_the_rules_and_options():
    assert Setup.of(WALK, 7).first_world() == WALK.start(7, rules=Rules(), far=False)
    assert Setup.of(WALK, 7, far=True).first_world().x == 1000


def test_a_notebook_shows_a_world_as_its_picture():
    assert Log(3)._repr_png_() == Log(3).to_draw()._repr_png_() != Log(4)._repr_png_()


def test_defining_a_world_loads_no_pictures_files_checks_or_history():
    code = (  # with a bare package in place of `fishy`, which imports more
        "import sys, types; sys.modules['fishy'] = top = types.ModuleType('fishy')\n"
        "top.__path__ = ['fishy']; import fishy.universe; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    heavy = ("fishy.image", "fishy._disk", "fishy._values.digest", "fishy.universe._history")
    heavy += ("fishy.universe._checks.validation", "fishy.universe._mail.wire")
    assert [name for name in loaded if name.startswith(heavy)] == []
