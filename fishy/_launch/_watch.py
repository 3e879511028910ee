"""Live reload: the same events, on the code as it was last saved."""

from contextlib import suppress
from functools import reduce
from pathlib import Path
from time import monotonic

from fishy._engine import Crash, LiveRun
from fishy._launch._live import Play
from fishy._launch._programs import Program
from fishy.universe import Timeline
from fishy.universe.internal import Setup

_SECONDS_PER_LOOK = 0.15

_Stamps = dict[Path, tuple[int, int, int]]


class Watcher:
    """Reloads a program when its files change. If that fails, the old run stays, paused."""

    def __init__(self, program: Program, play: Play) -> None:
        self._program, self._play = program, play
        self._loaded = self._seen = self._stamps()
        self._looked_at = monotonic()
        self._was_paused = False
        # The last timeline made here, and the one that was really played. If a slip in the code
        # ends the game early, the next save can still replay all of it.
        self._remade: tuple[Timeline, Timeline] | None = None

    def __call__(self, run: LiveRun) -> None:
        if monotonic() - self._looked_at < _SECONDS_PER_LOOK:
            return
        self._looked_at = monotonic()
        before, self._seen = self._seen, self._stamps()
        if self._loaded != self._seen == before:  # changed, and the editor has finished writing
            self._loaded = self._seen
            self.reload(run)

    def reload(self, run: LiveRun) -> None:
        """Load the program again, and bring it to the tick that the run is at."""
        if run.crash is None:
            self._was_paused = run.is_paused
        played, tick = run.whole, run.now.tick
        if self._remade and run.now.length == run.whole.length == self._remade[0].length:
            played = self._remade[1]
            tick = played.tick
        try:
            old, game = self._play.setup, self._program.load()
            kept = old.options.keys() & {option.name for option in game.options}
            setup = Setup.of(game, old.seed, **{name: old.options[name] for name in kept})
            whole = reduce(Timeline.after, played.events(), Timeline.start(setup.first_world()))
        except (Exception, SystemExit) as error:
            run.fail(Crash(error))
            return
        self._remade = (whole, played) if whole.length < played.length else None
        run.is_paused = self._was_paused
        self._play.start_over(setup, run, whole, tick)

    def _stamps(self) -> _Stamps:
        """Look the files up by name each time, since many editors save by renaming."""
        stamps = {}
        for file in self._program.files():
            with suppress(OSError):
                status = file.stat()
                stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return stamps
