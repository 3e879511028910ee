"""Playing a game, in a window or without one."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import define, field

from fishy._engine import ConnectedRun, Connection, LiveRun, Observer
from fishy._launch.observers import (
    Autosaver,
    CrashPrinter,
    CrashSaver,
    NoticePrinter,
    Recording,
    SavingAdviser,
    SoundChecker,
)
from fishy._launch.saving import DataSaver, inherit, with_saved_data
from fishy._program.identity import identity_of
from fishy.files.internal import CLIENT, BestScores, Header, Identity, Programs, Recorder, SaveFile
from fishy.universe import Timeline
from fishy.universe.internal import NO_DATA, Setup
from fishy.window.internal import open_window


@define
class Play:
    """One run of a game. `program` is the file that a user's own game came from, if known."""

    setup: Setup
    builtin: bool = False
    demo: bool = False
    record: Path | None = None
    program: Path | None = None
    fresh: bool = False  # leave any saved data aside
    connection: Connection | None = None  # to a universe
    tile: tuple[int, int] = (0, 1)  # which of how many windows it is, side by side
    identity: Identity | None = None  # of a user's program. Ours go by their names
    reporter: Observer = field(factory=CrashPrinter)  # tells the programmer of each crash
    _programs: Programs | None = None
    _scores: BestScores | None = None
    _saver: DataSaver | None = None
    _run: LiveRun | None = None
    _recorder: Recorder | None = None

    def in_window(
        self, speed: float = 1, mute: bool = False, observer: Observer | None = None
    ) -> LiveRun:
        """Play until the window closes."""
        run = self.for_player(speed, observer)
        run.add_observer(CrashSaver(self.header, self.program))
        run.add_observer(Autosaver(self.save))
        try:
            # The window first: if it cannot open, an older recording comes to no harm.
            with open_window(run, mute, self.tile) as show, self._recording(run):
                show()
        finally:
            self.save()
        return run

    def for_player(self, speed: float = 1, observer: Observer | None = None) -> LiveRun:
        """Return the run for a front end to show. `save` keeps its best scores and its data."""
        run = self._start(speed, may_write=not self.demo)
        for one in filter(None, (observer, self._saver, SavingAdviser(self.setup.game))):
            run.add_observer(one)
        return run

    def save(self) -> None:
        """Write the best scores and the saved data now."""
        best = (self._run and self._run.best) or {}
        if self._scores and any(best[table] > self._scores.saved.get(table, 0) for table in best):
            if self._programs:
                self._programs.register()
            self._scores.save(best)
        if self._saver and self._run:
            self._saver.save(self._run)

    def without_window(self, ticks: int) -> LiveRun:
        """Play so many ticks at full speed, or until the world stops or fails."""
        with self.unseen() as run:
            for tick in range(ticks):
                if run.error or run.now.tick < tick:
                    break
                run.tick()
        return run

    @contextmanager
    def unseen(self) -> Iterator[LiveRun]:
        """Yield the run to be played with no window, and then check that its last world draws."""
        run = self._start(speed=1, may_write=False, has_player=False)
        run.add_observer(CrashSaver(self.header, self.program))
        if not self.builtin:
            run.add_observer(checker := SoundChecker())
            checker.on_change(run)
        with self._recording(run):
            yield run
        if not run.error:
            run.look()

    def start_over(self, setup: Setup, whole: Timeline, tick: int) -> None:
        """Carry on from a tick of a timeline that reloaded code has made."""
        self.setup = setup
        if self._programs and self._programs.find() and not self.demo:
            self._programs.identity = identity_of(Path(self._programs.identity.place))
            self._programs.register()
        if self._saver and self._run:
            self._saver.save(self._run)
            self._saver.game = setup.game
        if self._recorder:
            self._recorder.restart(self.header(), whole._start())
        if self._run:
            self._run.replace(whole, tick)

    def header(self) -> Header:
        """Return the first line of a replay of this run."""
        return Header.of(self.setup, self.builtin, CLIENT if self.connection else None)

    def _files(self, may_write: bool) -> tuple[SaveFile, BestScores]:
        game = self.setup.game
        if not self.identity:
            return SaveFile(game.name), BestScores(game.name)
        self._programs = Programs(game.name, self.identity)
        # A program is listed only once it has something to keep.
        if may_write and (game.saved is not NO_DATA or self._programs.find()):
            self._programs.register()
        return inherit(self.setup, self._programs, may_write)

    def _start(self, speed: float, may_write: bool, has_player: bool = True) -> LiveRun:
        best, saves = None, self.setup.game.saved is not NO_DATA
        if has_player or saves:
            file, self._scores = self._files(may_write)
            best = dict(self._scores.saved) if has_player else None
        if saves:
            self.setup = with_saved_data(self.setup, file, self.fresh, may_write)
            self._saver = DataSaver(self.setup, file) if may_write else None
        bot = self.setup.game.bot if self.demo else None
        world, line = self.setup.first_world(), self.connection
        run = ConnectedRun(world, line, bot, best) if line else LiveRun(world, speed, bot, best)
        self._run = run
        run.add_observer(NoticePrinter(self.program))
        run.add_observer(self.reporter)
        return run

    @contextmanager
    def _recording(self, run: LiveRun) -> Iterator[None]:
        if self.record is None:
            yield
            return
        recorder = self._recorder = Recorder(self.record, self.header(), run.now)
        run.add_observer(Recording(recorder))
        try:
            yield
        finally:
            recorder.close()
