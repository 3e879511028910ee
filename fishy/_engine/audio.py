"""Which sounds a run is playing, and how far each has got."""

from contextlib import suppress

from fishy._engine.runs.run import Observer, Run
from fishy.universe import Sound, World
from fishy.universe.internal import Soundtrack, Voice, sounds_of


class SoundTracker(Observer):
    """Hears every world that a run plays through, though a frame shows only the last.

    A pause holds each sound where it is. A step or a jump moves the loops along with the game,
    and drops the effects.
    """

    def __init__(self, run: Run) -> None:
        self._run, self._tick = run, run.now.tick
        self._track = Soundtrack().after(_answer(run.now.world), 0)
        self._played, self._read_at, self._is_playing = 0.0, run.time(), False

    def on_move(self, run: Run, is_jump: bool) -> None:
        self._catch_up()
        world, ticks, self._tick = run.now.world, run.now.tick - self._tick, run.now.tick
        if is_jump or run.is_paused:
            seconds = ticks * world.tick_rate
            self._track = self._track.after_jump(_answer(world), self._played, seconds)
        else:
            self._track = self._track.after(_answer(world), self._played)

    def voices(self) -> dict[Voice, float]:
        """Return what may be heard now, each with how many of its seconds have been played."""
        self._catch_up()
        self._is_playing = not self._run.is_paused
        voices = self._track.voices if self._is_playing else ()
        return {voice: self._played - voice.start for voice in voices}

    def skip(self) -> None:
        """Let the time since the last frame pass in silence."""
        self._read_at = self._run.time()

    def _catch_up(self) -> None:
        now = self._run.time()
        self._played += (now - self._read_at) * self._is_playing
        self._read_at = now


def _answer(world: World) -> tuple[Sound, ...]:
    with suppress(Exception):  # it is reported when the world is looked at
        return sounds_of(world)
    return ()
