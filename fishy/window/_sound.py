"""Playing tones and sounds through pyglet."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource

from fishy.files.internal import BYTES_PER_FRAME, RATE, cycles, excerpt, samples_of
from fishy.universe import Tone
from fishy.universe.internal import MOST_TONES, Voice

_LATE = 0.15  # seconds: a sound that is no later than this starts from its beginning


class _Samples(StreamingSource):
    """Samples from some frame on. Looping a player instead would leave a gap at each turn."""

    def __init__(self, samples: bytes, start: int, loop: bool) -> None:
        self.audio_format: Any = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
        self._samples, self._next, self._loop = samples, start, loop

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        frames = int(num_bytes) // BYTES_PER_FRAME
        data = excerpt(self._samples, self._next, frames, self._loop)
        self._next += frames
        return AudioData(data, len(data)) if data else None

    def seek(self, timestamp: float) -> None:
        """Stay put. pyglet rewinds a source that has ended, and this one is never played again."""

    def is_precise(self) -> bool:
        return True


class Speaker:
    """Keeps one player going for each tone and voice. With no audio device, they are silent."""

    def __init__(self) -> None:
        self._players: dict[Tone | Voice, media.Player] = {}

    def sound(self, tones: frozenset[Tone], voices: Mapping[Voice, float]) -> None:
        """Start what is new, each voice so many seconds in, and stop what is gone."""
        for gone in self._players.keys() - tones - voices.keys():
            player = self._players.pop(gone)
            player.pause()
            player.delete()
        room = MOST_TONES - len(tones & self._players.keys())
        for tone in islice(tones - self._players.keys(), room):
            self._start(tone, _Samples(cycles(tone), 0, loop=True), volume=1)
        for voice in voices.keys() - self._players.keys():
            sound, start = voice.sound, round(voices[voice] * RATE) * (voices[voice] > _LATE)
            samples = samples_of(sound)
            if sound.loop or start * BYTES_PER_FRAME < len(samples):
                self._start(voice, _Samples(samples, start, sound.loop), sound.volume)

    def _start(self, what: Tone | Voice, source: _Samples, volume: float) -> None:
        player = self._players[what] = media.Player()
        player.volume = float(volume)
        player.queue(source)
        player.play()
