"""Members that came after version 1.0 work, and leave older programs' own members alone."""

import pytest
from attrs import evolve, frozen

from fishy.testing import play
from fishy.universe import Game, RightClick, Wheel, WorldError
from fishy.universe.internal import Setup, data_of, doubts, setting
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
    world = world_of("key_repeat, close_key, to_save = True, property(lambda _: 'q'), lambda _: 7")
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


OLDER = """
from attrs import evolve, frozen
from fishy import World

def shuts(world, key):
    return key == world.close_key

@frozen
class Cart(World):
    clicks: int = 0
    close_key = property(lambda self: "a")

    def on_wheel(self, x, y, radius):
        return x < radius

    def on_tick(self):
        return self if self.on_wheel(0, 0, 1) else Cart()

    def on_mouse(self, x, y, event):
        return self.click(x, y)

    def click(self, x, y):
        return self.on_right_click(x, y)

    def on_right_click(self, x, y):
        return Cart(1)

    def to_draw(self):
        pass
"""


def test_an_older_program_may_use_them_in_roundabout_ways():
    exec(compile(OLDER, "cart.py", "exec"), names := {"__name__": "__main__"})
    cart = names["Cart"]()
    assert play(cart, Wheel(1, 1, 1), RightClick(1, 1)) is cart
    assert (setting(cart, "close_key"), list(doubts(cart))) == ("escape", [])


def world_of(body):
    source = "from attrs import frozen\nfrom fishy import World\n@frozen\nclass New(World):\n"
    source += f"    {body}\n    def to_draw(self): return self.close_key"
    exec(compile(source, "new.py", "exec"), names := {"__name__": "__main__"})
    return names["New"]()


def test_a_setting_that_is_only_shown_still_counts():
    assert setting(world_of("close_key = 'q'"), "close_key") == "q"


def test_a_handler_that_nothing_else_calls_must_return_a_world():
    with pytest.raises(WorldError, match="on_wheel returned None"):
        play(world_of("def on_wheel(self, x, y, steps): pass"), Wheel(1, 1, 1))


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("def on_wheel(self, steps): pass", ["Use `def on_wheel(self, x, y, steps):`"]),
        ("def onRightClick(self, x, y): pass", ["Use `def on_right_click(self, x, y):`"]),
        ("key_repeats = True", ["Write `key_repeat = ...`, with no type"]),
        ("close_key: str = ''", ["Write `close_key = ...`, with no type"]),
        ("to_save: int = 3", []),
        ("key_repeat = True", []),
    ],
)
def test_what_seems_meant_for_us_and_is_passed_over_gets_advice(body, advice):
    assert [words.partition(". ")[0] for words in doubts(world_of(body))] == advice


def test_start_gets_a_copy_of_the_saved_data():
    game = Game("thief", lambda seed, saved: Plain(saved.pop()), saved=[7])
    assert [Setup.of(game, 1).first_world().held for _ in range(2)] == [7, 7]
