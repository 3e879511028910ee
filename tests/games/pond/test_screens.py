"""The title, the display and the end screens."""

import pytest
from attrs import evolve

from fishy.games.pond import GAME, Eaten, Pond, Rules, Title, Won
from fishy.testing import play
from fishy.universe import Mouse, Press, Release
from tests.games.pond.situations import fish_at, pond_with, worlds

POND = evolve(Pond.start(1), score=1234)
ENDINGS = [Won(POND, ticks=72), Eaten(POND, ticks=72)]
SCREENS = [Title.start(1), POND, *ENDINGS]


def name(world):
    return type(world).__name__


def says(picture, words):
    """Is there text with these words among the pictures that this one was built from?"""
    pending = [picture]
    while pending:
        image = pending.pop()
        details, parts = image._key()
        if details[0] == "text" and words in "\n".join(details[5][0]):
            return True
        pending.extend(parts)
    return False


@pytest.mark.parametrize("world", SCREENS, ids=name)
def test_every_screen_is_the_same_window_and_shows_the_best_score(world):
    picture = world.to_draw()
    assert (picture.width, picture.height) == (800, 600)
    assert (world.name, world.tick_rate, world.stop_when()) == ("Fishy!", 1 / 60, False)
    assert world.to_draw_best({}) == picture
    assert says(world.to_draw_best({"score": 98765}), "98,765")


def test_the_water_covers_the_whole_window():
    picture = POND.to_draw()
    assert {picture.pixel(x, y)[3] for x in (0, 411, 799) for y in range(600)} == {255}


def test_the_title_shows_the_keys():
    picture = GAME.start(1).to_draw()
    assert all(says(picture, words) for words in ("←", "↑", "↓", "→", "touch", "Space"))


@pytest.mark.parametrize(
    "script", [[" "], ["\r"], ["left"], [Press("UP"), Release("UP")], [(400, 500)]]
)
def test_the_title_waits_and_then_starts_the_seeded_pond(script):
    title = play(GAME.start(7), 300, "x", "shift", Mouse(5, 5, "move"))
    assert (type(title), title.to_score()) == (Title, {})
    assert play(title, *script) == Pond.start(7)


def test_the_display_shows_the_score_and_how_far_there_is_to_go():
    pond = pond_with(size=50)
    pond = evolve(pond, score=1234, fish=tuple(fish_at(-900, 99, size) for size in (20, 60, 150)))
    picture = pond.to_draw()
    assert all(says(picture, words) for words in ("1,234", "Size 50 of 150", "2 fish to outgrow"))
    assert sum(picture.pixel(x, 33) == (255, 132, 28, 255) for x in range(220, 580)) == 120


@pytest.mark.parametrize(("x", "speed", "sign"), [(-80, 1, 16), (880, -1, 784)])
def test_a_sign_warns_of_a_predator_that_is_about_to_swim_in(x, speed, sign):
    def is_warned(fish):
        return pond_with(fish).to_draw().pixel(sign - 6, 206) == (226, 52, 84, 255)

    assert is_warned(fish_at(x, 200, 60, speed))
    assert not is_warned(fish_at(x, 200, 39, speed * 2))
    assert not is_warned(fish_at(x, 200, 60, -speed))


@pytest.mark.parametrize("end", ENDINGS, ids=name)
class TestEnding:
    def test_shows_and_reports_the_score(self, end):
        assert says(end.to_draw(), "1,234 points")
        assert end.to_score() == {"score": 1234}

    def test_says_when_the_score_is_the_best(self, end):
        assert says(end.to_draw_best({"score": 1234}), "Your best")
        assert not says(end.to_draw_best({"score": 1235}), "Your best")

    @pytest.mark.parametrize("key", "rR")
    def test_plays_a_new_game_on_r_by_the_same_rules(self, end, key):
        old = Pond.start(1, rules=Rules(population=5))
        new = play(evolve(end, pond=evolve(old, score=9)), key)
        assert (type(new), new.score, new.rules) == (Pond, 0, old.rules)
        assert new.fish != old.fish

    def test_ignores_other_keys(self, end):
        assert play(end, " ", "x", "left", (400, 300), 10) == end

    def test_lets_go_of_a_key_that_was_held_as_the_game_ended(self, end):
        end = evolve(end, pond=POND.on_key("left").on_key("up"))
        assert end.on_release("left").on_key("r").player.held == {"up"}

    def test_plays_its_tune_and_then_is_still_and_silent(self, end):
        first = evolve(end, ticks=0)
        history = [first, *worlds(first, 100)]
        heard = [tone.frequency for world in history for tone in world.to_play()]
        assert heard == [pitch for pitch in end.tune for _ in range(8)]
        assert history[-1] is history[-2]
        assert history[-1].ticks == 72  # by when the bones have sunk and the card has come up
