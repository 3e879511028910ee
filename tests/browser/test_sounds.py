"""Whatever plays in the window plays in a page."""

import pytest

from fishy import Sound
from fishy.files.internal import BYTES_PER_FRAME, RATE, samples_of
from tests.browser import ears
from tests.ears import KINDS, convert, write_wav

JUKEBOX = """
from attrs import frozen
from fishy import Sound, World, big_bang
from fishy.image import empty_scene

@frozen
class Jukebox(World):
    presses: int = 0

    def on_key(self, key):
        return Jukebox(self.presses + 1)

    def to_play(self):
        return [Sound(NAMES[self.presses - 1], loop=True)] if self.presses else []

    def to_draw(self):
        return empty_scene(99, 99)

big_bang(Jukebox())
"""


def test_every_kind_of_file_is_heard_at_its_pitch_and_length(browser, tmp_path):
    (home := tmp_path / "mine").mkdir()
    pitches = {name: 300 + 25 * number for number, name in enumerate(KINDS)}
    for name, pitch in pitches.items():
        convert(write_wav(tmp_path / "source.wav", (pitch, 1)), home / name)
    (home / "game.py").write_text(f"NAMES = {list(KINDS)}{JUKEBOX}")
    ears.listen(browser)
    tab = browser.play(home / "game.py")
    assert tab.terminal == ""
    for number, (name, pitch) in enumerate(pitches.items(), 1):
        tab.key("a")
        tab.wait_for(lambda number=number: len(ears.heard(tab)) == number)
        tab.wait_for(lambda pitch=pitch: abs(ears.pitch(tab) - pitch) < 10)
        seconds = len(samples_of(Sound(str(home / name)))) / BYTES_PER_FRAME / RATE
        assert ears.heard(tab)[-1]["seconds"] == pytest.approx(seconds, abs=0.03), name
