"""Playing tones and sounds through the browser."""

from collections.abc import Mapping
from itertools import count, islice

from fishy._web.host import AudioOutput
from fishy.files.internal import cycles, file_of
from fishy.universe import Tone
from fishy.universe.internal import MOST_TONES, Voice


class Speaker:
    """Keeps the page playing each tone and voice, for as long as it `is_on`.

    A browser allows no sound until the player has touched the page, and the player may mute it.
    """

    def __init__(self, audio: AudioOutput) -> None:
        self.is_on = False
        self._audio, self._numbers = audio, count()
        self._playing: dict[Tone | Voice, int] = {}
        self._files: dict[Voice, str] = {}

    def sound(self, tones: frozenset[Tone], voices: Mapping[Voice, float]) -> None:
        """Start what is new, each voice so many seconds in, and stop what is gone."""
        files = self._files
        self._files = {one: files.get(one) or str(file_of(one.sound).resolve()) for one in voices}
        if not self.is_on:
            tones, voices = frozenset(), {}
        for gone in self._playing.keys() - tones - voices.keys():
            self._audio.stop(self._playing.pop(gone))
        room = MOST_TONES - len(tones & self._playing.keys())
        for tone in islice(tones - self._playing.keys(), room):
            self._audio.tone(self._number_for(tone), cycles(tone))
        for voice in voices.keys() - self._playing.keys():
            number, file, sound = self._number_for(voice), self._files[voice], voice.sound
            self._audio.sound(number, file, voices[voice], float(sound.volume), sound.loop)

    def _number_for(self, what: Tone | Voice) -> int:
        return self._playing.setdefault(what, next(self._numbers))
