"""What the debugger shows, and that nothing in a world can break it."""

import random

import pytest
from attrs import evolve, field, frozen

from fishy._engine.debugger.rows import rows
from fishy.image import empty_image, empty_scene
from fishy.universe import Control
from tests.engine.hands import STAGE, Hands
from tests.universe.samples import typed
from tests.worlds import Log


def words_in(picture):
    """Return all the text in a picture, lowest first."""
    if picture._shape and picture._shape[0] == "text":
        return [" ".join(" ".join(picture._shape[5][0]).split())]
    return [words for part in picture._key()[1] for words in words_in(part)]


def shown_rows(hands):
    return hands.engine.debugger._inspector._shown


def test_nothing_is_drawn_again_while_nothing_changes():
    hands = Hands()
    assert hands.overlay is empty_image
    picture, overlay = hands.tap("p", "i").picture, hands.overlay
    assert hands.wait(1).overlay is overlay is not empty_image
    assert hands.tap("a").picture is picture


def test_a_field_that_equality_ignores_is_drawn():
    @frozen
    class Blush(Log):
        color: str = field(default="white", eq=False)

        def on_key(self, key):
            return evolve(self, color="red")

        def to_draw(self):
            return empty_scene(9, 9, self.color)

    assert Hands(Blush()).tap("a").picture == empty_scene(9, 9, "red")


@pytest.mark.parametrize("keys", ["p", "pi", ["f1"], ["p", "f1"], "!", "!i", ["!", "f1"]])
def test_no_panel_covers_any_of_the_stage(keys):
    overlay = Hands().wait(0.3).tap(*keys).overlay
    assert overlay._pixels().crop((0, 0, *STAGE)).getbbox() is None
    assert overlay.pixel(overlay.width - 1, overlay.height - 1)[3] == 255


@pytest.mark.parametrize("keys", ["p", "pi", ["p", "f1"]])
def test_every_corner_of_the_stage_takes_a_click_and_nothing_beyond_it_does(keys):
    hands = Hands().tap(*keys).mouse(219, 299).mouse(0, 299).mouse(219, 300).mouse(220, 5)
    assert [one[:2] for one in hands.world.heard] == [(219, 299)] * 2 + [(0, 299)] * 2


def test_a_drag_from_the_stage_stays_the_worlds_over_the_bar():
    hands = Hands().wait(1).tap("p").mouse(5, 5, "button-down").mouse(5, 310, "drag", "button-up")
    assert hands.world == Log(10, ((5, 5, "button-down"), (5, 310, "drag"), (5, 310, "button-up")))


def test_f1_lists_the_worlds_own_keys_before_ours():
    @frozen
    class Diver(Log):
        controls = (Control(("up", " "), "surface"),)

    words = words_in(Hands(Diver()).tap("f1").overlay)
    assert words[:5] == ["Diver", "↑ Space", "surface", "Any time", "P"]
    assert "Log" not in words_in(Hands().tap("f1").overlay)


def test_the_inspector_folds_on_a_click_and_scrolls():
    hands = Hands().tap(*"acdefghjklmn", "p", "i")
    assert [row.label for row in shown_rows(hands)] == ["", "ticks", "heard"]
    hands.mouse(300, 52).engine.wheel((5, 5), 5, 5, -33)
    assert shown_rows(hands.wait(0.02))[-1].value == "'-n'"
    assert len(hands.world.heard) == 24


def test_the_inspector_marks_what_the_last_tick_changed():
    before = Log(1, ((1, 2), frozenset("abc"), 0.5))
    after = Log(1, ((1, 3), frozenset("abcd"), 0.5, "new"))
    changed = [row.value for row in rows(after, before, {".heard[1]"}) if row.is_changed]
    assert changed == ["Log", "tuple of 4", "(1, 3)", "frozenset of 4", "'d'", "'new'"]


@pytest.mark.parametrize(("keys", "shown"), [("pi", "4 → 5"), ("pbbi", "2 → 3"), ("pibs", "4 → 5")])
def test_the_inspector_compares_with_the_tick_before(keys, shown):
    assert shown_rows(Hands().wait(0.5).tap(*keys))[1].value == shown


def test_the_inspector_survives_a_world_that_fails_by_chance():
    @frozen
    class Gambler(Log):
        def on_tick(self):
            return evolve(self, ticks=self.ticks + 1 // (random.random() < 0.8))

    for seed in range(20):
        random.seed(seed)
        hands = Hands(Gambler()).wait(9).tap("i", "b", "b", "s")
        assert shown_rows(hands)[1].label == "ticks"


class Grumpy(tuple):
    def refuse(self, *_):
        raise TypeError("go away")

    __repr__ = __eq__ = __iter__ = refuse
    __hash__ = tuple.__hash__


class Shouting(int):
    def __repr__(self):
        return "a\0\n\ud800" * 99


@pytest.mark.parametrize(
    "value",
    [Grumpy(), 10**5000, Shouting(), "\ud800\0", float("nan"), frozenset({10**5000, Shouting()})],
    ids=lambda value: type(value).__name__,
)
def test_no_value_in_a_field_breaks_the_inspector(value):
    @frozen
    class Hoarder(Log):
        hoard: tuple = ()

        def on_tick(self):
            return evolve(self, hoard=(value, 1, 2))

    hands = Hands(Hoarder()).tap("p", "s", "i")
    assert hands.overlay._pixels().getbbox()
    assert shown_rows(hands)[-1].value == "2"


@pytest.mark.parametrize("error", [ValueError("\ud800\0" * 9999), ValueError(Grumpy()), OSError()])
def test_no_error_breaks_the_crash_panel(error):
    @frozen
    class Thrower(Log):
        def on_key(self, key):
            raise error

    assert type(error).__name__ in " ".join(words_in(Hands(Thrower()).tap("a").overlay))


@pytest.mark.parametrize("member", ["name", "pause_key", "controls"])
def test_a_setting_that_raises_is_a_crash(member):
    moody = property(lambda self: 1 // (self.ticks < 2) and getattr(Log, member))
    kind = frozen(type("Moody", (Log,), {member: moody}))
    hands = Hands(kind()).wait(1)
    assert (hands.world.ticks, type(hands.run.error)) == (1, ZeroDivisionError)


def test_the_inspector_takes_a_world_that_keeps_its_earlier_selves():
    shown = rows(typed("a" * 60), typed("a" * 59), frozenset({".undo"}))
    assert [row.is_changed for row in shown[3:]] == [False] * 59 + [True]
