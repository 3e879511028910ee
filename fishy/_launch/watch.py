"""Live reload: the same events, on the code as it was last saved."""

from collections.abc import Callable
from functools import reduce
from time import monotonic

from fishy._engine import MISTAKES, Crash, Observer, Run
from fishy._launch.play import Play
from fishy._launch.saving import with_data_of
from fishy._program.changes import Changes
from fishy._program.program import Program
from fishy._usercode.quiet import quietly
from fishy.universe import Timeline
from fishy.universe.internal import Setup

SECONDS_PER_LOOK = 0.15


class Watcher(Observer):
    """Reloads a program when its files change."""

    def __init__(self, changes: Changes, play: Play) -> None:
        self._changes, self._looked_at = changes, monotonic()
        self.reload = Reloader(changes.load, play).reload

    def on_frame(self, run: Run) -> None:
        if monotonic() - self._looked_at >= SECONDS_PER_LOOK:
            self._looked_at = monotonic()
            if self._changes.is_saved_again():
                self.reload(run)


class Reloader:
    """Plays a run again on the program that it can `load`. If that fails, the old run pauses."""

    def __init__(self, load: Callable[[], Program], play: Play) -> None:
        self._load, self._play = load, play
        # The last timeline made here, and the one that was really played. If a slip in the code
        # ends the game early, the next save can still replay all of it.
        self._remade: tuple[Timeline, Timeline] | None = None

    def reload(self, run: Run) -> None:
        """Load the program again, and bring it to the tick that the run is at."""
        played, tick = run.whole, run.now.tick
        if self._remade and run.now.length == run.whole.length == self._remade[0].length:
            played = self._remade[1]
            tick = played.tick
        try:
            old, game = self._play.setup, self._load().require_game()
            kept = old.options.keys() & {option.name for option in game.options}
            setup = Setup.of(game, old.seed, **{name: old.options[name] for name in kept})
            setup = with_data_of(old, setup)
            start = Timeline.start(setup.first_world())
            with quietly():
                whole = reduce(Timeline.after, played.events(), start)
        except (*MISTAKES, SystemExit) as error:
            run.fail(Crash(error))
            return
        self._remade = (whole, played) if whole.length < played.length else None
        self._play.start_over(setup, whole, tick)
