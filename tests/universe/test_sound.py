from pathlib import Path

import pytest
from attrs import evolve

from fishy import Sound, Tone
from fishy._values.internal import digest
from fishy.universe.internal import Soundtrack, sounds_of, tones_of
from tests.universe.samples import ball

COIN, MUSIC = Sound("coin.wav"), Sound("music.ogg", loop=True)


def test_a_sound_is_a_value_that_needs_no_file():
    assert len({COIN, Sound(Path("coin.wav"), 1, False, 0), evolve(COIN)}) == 1
    assert len({COIN, Sound("coin.wav", 0.5), Sound("coin.wav", cue=1), MUSIC}) == 4
    assert digest(COIN) == digest(evolve(COIN, named_in="elsewhere.py"))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Tone("coin.wav"), r"^To play a file, write `Sound\('coin.wav'\)`"),
        (lambda: Tone(Path("coin.wav")), r"Sound\('coin.wav'\)"),
        (lambda: Sound(440), "For a pitch, use Tone"),
        (lambda: Sound(None), r"expected a file's name as path, given None\.$"),
        (lambda: Sound("a.wav", 11), "'volume' must be <= 1"),
        (lambda: Sound("a.wav", loop="yes"), "'loop' must be"),
        (lambda: Sound("a.wav", cue=[1]), "expected a number or a tuple as cue"),
    ],
)
def test_a_wrong_sound_is_refused(make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make()


def test_tones_and_sounds_share_an_answer_and_a_stopped_world_has_no_loops():
    playing = ball(to_play=lambda self: (MUSIC, Tone(440), COIN), stop_when=lambda self: self.held)
    assert (tones_of(playing), sounds_of(playing)) == ({Tone(440)}, (MUSIC, COIN))
    assert sounds_of(evolve(playing, held=True)) == (COIN,)


def starts(*answers):
    track = Soundtrack()
    for time, answer in enumerate(answers):
        track = track.after(answer, time)
    return [(voice.sound, voice.start) for voice in track.voices]


def test_a_sound_starts_when_it_is_new_and_only_a_loop_stops_when_it_leaves():
    assert starts([COIN, COIN, MUSIC], [MUSIC, COIN], [MUSIC]) == [(COIN, 0), (MUSIC, 0)]
    assert starts([COIN, MUSIC], [], [COIN]) == [(COIN, 0), (COIN, 2)]


def test_the_oldest_effects_give_way_and_the_music_does_not():
    voices = starts(*([MUSIC, evolve(COIN, cue=cue)] for cue in range(100)))
    assert [start for _, start in voices] == [*range(69, 100), 0]


def test_a_loop_that_fades_goes_on_but_one_with_a_new_cue_starts_again():
    quiet, again = evolve(MUSIC, volume=0.5), evolve(MUSIC, cue=1)
    assert (starts([MUSIC], [quiet]), starts([MUSIC], [again])) == ([(quiet, 0)], [(again, 1)])
