"""What a world that reads text is given, in a window or in a page."""

import pytest
from attrs import evolve, frozen

from fishy._web.key_names import text_of
from fishy.universe import Control, Press, typed
from tests.engine.hands import Hands
from tests.worlds import Log


@frozen
class Typist(Log):
    words: str = ""
    controls = (Control.typing("write"),)

    def on_key(self, key):
        return evolve(super().on_key(key), words=typed(self.words, key))


def test_what_is_pasted_is_typed_on_one_line_and_is_in_the_timeline():
    hands = Hands(Typist()).tap("f2")
    hands.engine.paste("bis\u00a012\r\nمی\u200cخ\t🐟\x1b\ud800\n")
    assert hands.world.words == "bis\u00a012 می\u200cخ 🐟"
    assert hands.world.heard[:4] == ("+b", "-b", "+i", "-i")
    presses = [event.key for event in hands.run.whole.events() if isinstance(event, Press)]
    assert "".join(presses) == hands.world.words


def test_a_paste_ends_at_a_crash_or_at_its_limit_and_a_game_gets_none(monkeypatch):
    monkeypatch.setattr("fishy._engine.engine._LONGEST_PASTE", 4)
    for world, pasted, heard in (Typist(), "a!b", 2), (Typist(), "a" * 9, 8), (Log(), "a", 0):
        (hands := Hands(world)).engine.paste(pasted)
        assert len(hands.world.heard) == heard


def test_a_typist_gets_what_a_key_writes_and_a_game_gets_its_name():
    typist, game = Hands(Typist()), Hands()
    for hands in (typist, game):
        for name, text in ("numpad7", "7"), ("add", "+"), ("p", ""), ("left", ""):
            hands.engine.press(name, "", text)
            hands.release(name)
    assert typist.world.heard == ("+7", "-7", "++", "-+", "+left", "-left")
    assert game.world.heard[::2] == ("+numpad7", "+add", "+p", "+left")
    assert not game.run.is_paused


@pytest.mark.parametrize(
    ("key", "held", "writes"),
    [
        ("v", "Control", False), ("v", "Meta", False), ("-", "Control", False), ("d", "Alt", False),
        ("t", "Control Alt", False), ("Enter", "", False), ("ć", "Control Alt", True),
        ("@", "Alt", True), ("1", "Control Alt AltGraph", True), ("\u00a0", "", True),
    ],
)  # fmt: skip
def test_a_browsers_shortcuts_write_nothing_but_altgr_and_option_do(key, held, writes):
    assert text_of(key, held.split()) == key * writes


@pytest.mark.parametrize("words", [" this is a big bus", "sub-i"])
def test_a_player_who_was_away_plays_on_and_sees_no_debugger(words):
    hands = Hands(Typist()).wait(1)
    hands.run.wait_for_player()
    ticks = hands.wait(1).world.ticks
    assert hands.overlay.height == 0
    assert hands.tap(*words).world.words == words
    assert hands.wait(1).world.ticks > ticks == 10


def test_a_click_plays_on_too_but_a_pause_that_was_asked_for_stays():
    hands = Hands().wait(1)
    hands.run.wait_for_player()
    assert not hands.mouse(5, 5).run.is_paused
    hands.tap("p").run.wait_for_player()
    assert (hands.tap("b").world.ticks, hands.run.is_paused) == (9, True)
