"""The wheel, the right button, repeating keys, the close key and typing."""

import pytest
from attrs import evolve, frozen

from fishy.universe import Control
from tests.engine.hands import Hands
from tests.worlds import Log, Mouser


@frozen
class Repeater(Log):
    key_repeat = True


def test_a_held_key_repeats_25_times_a_second_after_a_delay_and_comes_up_once():
    hands = Hands(Repeater()).hold("a").wait(0.38)
    assert hands.world.heard == ("+a",)
    assert hands.wait(1).release("a").wait(1).world.heard == ("+a",) * 26 + ("-a",)
    assert Hands().hold("a").wait(1).world.heard == ("+a",)


def test_only_the_last_key_repeats_and_never_shift_or_while_paused():
    hands = Hands(Repeater()).hold("a").hold("c").hold("shift").release("a").wait(0.42)
    assert hands.world.heard == ("+a", "+c", "+shift", "-a", "+c")
    assert len(hands.tap("p").wait(1).tap("p").wait(1).world.heard) == 5


def test_parts_of_a_step_add_up_and_the_wheel_beside_the_stage_is_ours():
    hands = Hands(Mouser())
    for steps in (0.4, 0.4, 0.4, -0.9, -0.2, 3):
        hands.engine.wheel((5, 6), 5, 6, steps)
    hands.tap("p", "i").engine.wheel((300, 6), 300, 6, 1)
    assert hands.world.heard == ((5, 6, 1), (5, 6, -1), (5, 6, 3))


def test_a_world_with_no_use_for_the_wheel_records_none_of_it():
    hands = Hands()
    hands.engine.wheel((5, 6), 5, 6, 1)
    assert hands.run.whole.length == 0


def test_the_right_button_goes_to_its_own_handler_or_else_is_a_click():
    def heard(world):
        return (
            Hands(world).mouse(1, 2, "button-down", "drag", "button-up", is_right=True).world.heard
        )

    assert heard(Mouser()) == ((1, 2, "right"),)
    assert [event for _, _, event in heard(Log())] == ["button-down", "drag", "button-up"]


@pytest.mark.parametrize(
    ("close_key", "key", "closes"),
    [
        ("escape", "escape", True),
        ("f10", "escape", False),
        ("f10", "f10", True),
        ("", "escape", False),
    ],
)
def test_the_close_key_closes_and_any_other_reaches_the_world(close_key, key, closes):
    hands = Hands(frozen(type("Menu", (Log,), {"close_key": close_key}))()).tap(key)
    assert (hands.is_closed, hands.world.heard) == (
        closes,
        () if closes else ("+escape", "-escape"),
    )


@frozen
class Keeper(Log):
    close_key = ""


def test_esc_closes_anyway_if_the_world_has_crashed_or_stopped_or_is_a_replay():
    assert Hands(Keeper()).tap("!", "escape").is_closed
    assert Hands(Keeper()).tap("q", "escape").is_closed
    assert Hands(replay=Hands(Keeper()).wait(1).run.whole).tap("escape").is_closed


def test_a_name_field_gets_every_letter_as_typed_and_f2_pauses_there():
    @frozen
    class Naming(Log):
        controls = (Control.typing("enter your name"), Control(("w",), "unused"))

    @frozen
    class Title(Log):
        def on_key(self, key):
            return Naming()

    hands = Hands(Title())
    for key in "\rSophie B":  # all in one frame
        hands.engine.press(key)
    hands.hold("ц", place="w")
    assert ("".join(key[1] for key in hands.world.heard), hands.run.is_paused) == (
        "Sophie Bц",
        False,
    )
    assert evolve(hands.tap("f2").wait(1).world, heard=()) == Naming(0)


@frozen
class Quitter(Log):
    close_key = "q"
    key_repeat = True

    def hint(self):
        return f"{self.close_key} quits, and keys repeat: {self.key_repeat}"

    def on_tick(self):
        return self if self.hint() else Log()


@frozen
class Chooser(Log):
    close_key: str = "q"
    key_repeat: bool = True


@pytest.mark.parametrize("world", [Quitter(), Chooser()], ids=["read by a helper", "fields"])
def test_settings_hold_however_the_program_uses_them(world):
    hands = Hands(world).tap("escape").hold("a").wait(0.42)
    assert (hands.world.heard, hands.is_closed) == (("+escape", "-escape", "+a", "+a"), False)
    assert hands.tap("q").is_closed


def test_the_right_button_keeps_its_handler_though_on_mouse_calls_it():
    @frozen
    class Either(Mouser):
        def on_mouse(self, x, y, event):
            return self.on_right_click(-x, -y) if event == "button-down" else self

    hands = Hands(Either()).mouse(1, 2, is_right=True).mouse(3, 4)
    assert hands.world.heard == ((1, 2, "right"), (-3, -4, "right"))
