"""What is heard as a run plays, pauses and jumps."""

from attrs import frozen
from pytest import approx  # noqa: PT013

from fishy import Sound
from tests.engine.hands import Hands
from tests.worlds import Log


@frozen
class Noisy(Log):
    """Has music from its third tick, and a blip in each tick that ends in 5, and only then."""

    def to_play(self):
        return [Sound("music", loop=True)] * (self.ticks >= 3) + [Sound("blip")] * (
            self.ticks % 10 == 5
        )


def heard(hands):
    return [
        (voice.sound.path, approx(seconds, abs=0.025)) for voice, seconds in hands.voices.items()
    ]


def test_a_sound_of_one_tick_is_heard_though_no_frame_shows_that_tick():
    assert [path for path, _ in heard(Hands(Noisy()).wait(0.6, frames_per_second=5))] == [
        "blip",
        "music",
    ]


def test_a_pause_holds_every_sound_where_it_is():
    hands = Hands(Noisy()).wait(0.7)
    assert heard(hands) == [("blip", 0.2), ("music", 0.4)]
    assert heard(hands.tap("p").wait(5)) == []
    assert heard(hands.tap("p").wait(0.1)) == [("blip", 0.3), ("music", 0.5)]


def test_a_jump_moves_the_music_and_plays_no_effect_again():
    hands = Hands(Noisy()).wait(3).tap("p", *"b" * 15, "p")
    assert (hands.world.ticks, heard(hands)) == (15, [("music", 1.2)])
    assert heard(hands.wait(1)) == [("blip", 0), ("music", 2.2)]


def test_stepping_is_silent_and_saves_nothing_up():
    hands = Hands(Noisy()).tap("p", *"s" * 40)
    assert heard(hands) == []
    assert heard(hands.tap("p")) == [("music", 3.7)]


def test_a_replay_sounds_as_its_run_did():
    played = Hands(Noisy()).wait(1.7)
    assert heard(Hands(replay=played.run.whole).wait(1.7)) == heard(played) != []
