"""The sound of a film: every tone and voice of a run, added up."""

from array import array
from collections.abc import Iterable, Iterator
from typing import IO

from fishy.files._audio import BYTES_PER_FRAME, RATE, cycles, excerpt, samples_of
from fishy.universe import Timeline, Tone, World
from fishy.universe.internal import MOST_TONES, Soundtrack, sounds_of, tones_of


class Mixer:
    """Writes to a file the samples of a run, from some second of it on, as the run goes by."""

    def __init__(self, file: IO[bytes], start: float) -> None:
        self.is_heard = False  # so far, is there anything but silence?
        self._file, self._first = file, round(start * RATE)
        self._time, self._mixed = 0.0, 0
        self._track = Soundtrack()
        self._tones: dict[Tone, int] = {}  # with the frame at which each began

    def listening_to(self, run: Iterable[Timeline]) -> Iterator[Timeline]:
        """Pass a run on. A world lasts as long as it does in the picture: until the next tick."""
        previous = None
        for timeline in run:
            if previous and timeline.tick > previous.tick:
                self._time += previous.world.tick_rate
                self._mix_up_to(round(self._time * RATE))
            self._hear(timeline.world)
            yield (previous := timeline)

    def finish(self, seconds: float) -> None:
        """Make the file last just so long."""
        frames = round(seconds * RATE)
        self._mix_up_to(self._first + frames)
        self._file.truncate(frames * BYTES_PER_FRAME)
        self._file.flush()

    def _hear(self, world: World) -> None:
        self._track = self._track.after(sounds_of(world), self._time)
        tones = [] if world.stop_when() else sorted(tones_of(world), key=repr)[:MOST_TONES]
        self._tones = {tone: self._tones.get(tone, self._mixed) for tone in tones}

    def _mix_up_to(self, end: int) -> None:
        for start in range(max(self._mixed, self._first), end, RATE):  # a second at a time
            frames = min(end - start, RATE)
            if layers := self._layers(start, frames):
                self._file.seek((start - self._first) * BYTES_PER_FRAME)  # a gap is silence
                self._file.write(_mixed(layers))
                self.is_heard = True
        self._mixed = max(end, self._mixed)

    def _layers(self, start: int, frames: int) -> list[tuple[bytes, float]]:
        """Return the samples and the volume of all that is heard in so many frames."""
        layers = [
            (excerpt(cycles(tone), start - began, frames, loop=True), 1.0)
            for tone, began in self._tones.items()
        ]
        for voice in self._track.voices:
            sound, played = voice.sound, start - round(voice.start * RATE)
            layers.append((excerpt(samples_of(sound), played, frames, sound.loop), sound.volume))
        return [(samples, volume) for samples, volume in layers if samples and volume]


def _mixed(layers: list[tuple[bytes, float]]) -> bytes:
    """Add up some samples, each at its volume. What would be too loud is clipped.

    >>> one, other = array("h", [100, 30_000]).tobytes(), array("h", [100, 30_000, 7]).tobytes()
    >>> list(array("h", _mixed([(one, 0.5), (other, 1)])))
    [150, 32767, 7]
    """
    if len(layers) == 1 and layers[0][1] == 1:
        return layers[0][0]
    total = [0.0] * (max(len(samples) for samples, _ in layers) // 2)
    for samples, volume in layers:
        levels = array("h", samples)
        total[: len(levels)] = [a + b * volume for a, b in zip(total, levels, strict=False)]
    if max(total) > 32_767 or min(total) < -32_768:
        total = [min(max(level, -32_768), 32_767) for level in total]
    return array("h", map(int, total)).tobytes()
