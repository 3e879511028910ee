"""What really comes out of the window, as OpenAL writes it to a file."""

from ctypes.util import find_library

import pytest
from pytest import approx  # noqa: PT013

from tests.ears import RATE, left_of, loudness, spans, write_wav

BAND = """
from attrs import frozen
from fishy import Sound, Tone, big_bang
from tests.worlds import Log

@frozen
class Band(Log):
    def to_play(self):
        dings = [Sound("ding.wav", cue=self.heard.count("+d"))] * ("+d" in self.heard)
        tones = [Tone(2000)] * (self.heard[-1:] == ("+t",))
        return [Sound("music.wav", 0.5, loop=True), *dings, *tones]

big_bang(Band())
"""


@pytest.fixture
def listen(desktop):
    """Return what starts the band, and gives its window and a function for what it has played."""
    if not find_library("openal"):
        pytest.skip("needs the package libopenal1")
    folder = desktop.folder
    (folder / "band.py").write_text(BAND)
    (folder / "openal.conf").write_text(
        "[general]\ndrivers = wave\nfrequency = 44100\nchannels = stereo\nsample-type = int16\n"
        f"[wave]\nfile = {folder / 'out.wav'}\n"
    )
    write_wav(folder / "music.wav", (400, 0.25))
    write_wav(folder / "ding.wav", (1000, 0.3))

    def played():
        return left_of((folder / "out.wav").read_bytes().partition(b"data")[2][4:])

    def start(*flags):
        command = ("-m", "fishy", "run", "band.py", *flags)
        return desktop.fork(*command, ALSOFT_CONF=str(folder / "openal.conf")), played

    return start


def test_music_loops_without_a_gap_under_effects_and_tones_and_a_pause_is_silent(listen):
    app, played = listen()

    def hears(pitch, is_on=True, seconds=0.1):
        def is_so():
            end = len(samples := played()) / RATE
            return end > 1 and (loudness(samples, pitch, end - seconds, seconds) > 300) == is_on

        app.wait_for(is_so)
        return len(played()) / RATE

    asked = hears(400)
    app.key("d")
    hears(1000, seconds=1)
    hears(1000, is_on=False)
    app.hold("t")
    hears(2000)
    app.release("t")
    hears(2000, is_on=False)
    app.key("p")
    hears(400, is_on=False)
    app.key(*"bbbsss", "p")
    hears(400)
    assert app.close() == 0

    samples = played()
    ((onset, end),), music = spans(samples, 1000), spans(samples, 400)
    assert (onset > asked - 0.02, end - onset) == (True, approx(0.3, abs=0.03))
    assert len(music) == 2  # before the pause, and after
    assert loudness(samples, 400, onset + 0.1) / loudness(samples, 1000, onset + 0.1) == approx(
        0.5, abs=0.05
    )
    assert loudness(samples, 1000, onset + 0.1) > 10 * loudness(samples, 1040, onset + 0.1)


def test_muted_it_opens_no_device_and_still_names_a_missing_file(listen, desktop):
    (desktop.folder / "ding.wav").unlink()
    app, _ = listen("--mute")
    app.key("d")
    app.wait_for(lambda: "Check the name in Sound('ding.wav')" in app.output)
    assert app.close() == 1
    assert not (desktop.folder / "out.wav").exists()


VOICES = """
import pyglet
pyglet.options.audio = ("silent",)
from fishy import Sound, Tone
from fishy.universe.internal import Voice
from fishy.window._sound import Speaker

speaker, ding = Speaker(), Voice(Sound("ding.wav"), 0)
for tones, voices in ((range(200, 600), {}), ([300, 700], {ding: 0}), ([], {}), ([], {ding: 9})):
    speaker.sound(frozenset(map(Tone, tones)), voices)
    print(len(speaker._players))
"""


def test_players_are_few_and_are_let_go(desktop):
    write_wav(desktop.folder / "ding.wav", (1000, 0.3))
    app = desktop.launch("-c", VOICES, is_forked=True)
    assert (app.process.wait(30), app.output.split()) == (0, ["16", "3", "0", "0"])
