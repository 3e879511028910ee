"""Sounding tones, for as long as they are asked for."""

import math
from array import array
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

from pyglet import media
from pyglet.media.codecs.base import AudioData, AudioFormat, StreamingSource

from fishy.universe import Tone

_RATE = 44_100
_MOST_VOICES = 16  # sound drivers run out at a few hundred
_WAVES: dict[str, Callable[[float], float]] = {  # each starts at 0 or at a jump, so as not to click
    "sine": lambda phase: math.sin(2 * math.pi * phase),
    "triangle": lambda phase: 4 * abs((phase - 0.25) % 1 - 0.5) - 1,
    "square": lambda phase: 0.5 if phase < 0.5 else -0.5,
    "sawtooth": lambda phase: (phase + 0.5) % 1 - 0.5,
}


@lru_cache(maxsize=256)
def cycles(tone: Tone) -> bytes:
    """Return 16-bit samples of a whole number of cycles, which loop without a joint."""
    count = math.ceil(tone.frequency / 30)
    length = min(round(count * _RATE / tone.frequency), _RATE)
    wave, peak = _WAVES[tone.wave], 32_767 * tone.volume
    return array("h", [int(peak * wave(i * count / length % 1)) for i in range(length)]).tobytes()


class _Endless(StreamingSource):
    """A tone that never ends. Looping a player instead would leave a gap at each turn."""

    def __init__(self, tone: Tone) -> None:
        self.audio_format: Any = AudioFormat(channels=1, sample_size=16, sample_rate=_RATE)
        self._cycles = cycles(tone)
        self._offset = 0

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        start, end = self._offset, self._offset + int(num_bytes) // 2 * 2
        data = (self._cycles * (end // len(self._cycles) + 1))[start:end]
        self._offset = end % len(self._cycles)
        return AudioData(data, len(data))

    def is_precise(self) -> bool:
        return True


class Speaker:
    """Keeps one voice going for each tone. With no audio device, pyglet's driver is silent."""

    def __init__(self) -> None:
        self._voices: dict[Tone, media.Player] = {}

    def sound(self, tones: frozenset[Tone]) -> None:
        """Start the tones that are new, and stop those that are gone."""
        for tone in self._voices.keys() - tones:
            voice = self._voices.pop(tone)
            voice.pause()
            voice.delete()
        for tone in islice(tones - self._voices.keys(), _MOST_VOICES - len(self._voices)):
            voice = self._voices[tone] = media.Player()
            voice.queue(_Endless(tone))
            voice.play()
