"""Playing a game, with its recording, its best scores and its crash reports."""

from __future__ import annotations

import os
import secrets
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic

from attrs import define

from fishy._engine import Crash, LiveRun, Scorekeeper
from fishy.files.internal import BestScores, FileError, Header, Recorder
from fishy.universe import Timeline
from fishy.universe.internal import Setup
from fishy.window.internal import open_window


def new_seed() -> int:
    """Return a seed that is short enough to type again."""
    return secrets.randbelow(1_000_000)


@define
class Play:
    """One run of a game. `program` is the file that a user's own game came from, if known."""

    setup: Setup
    builtin: bool = False
    demo: bool = False
    record: Path | None = None
    program: Path | None = None
    _recorder: Recorder | None = None

    def in_window(
        self, speed: float = 1, mute: bool = False, watch: Callable[[LiveRun], None] | None = None
    ) -> LiveRun:
        """Play until the window closes. `watch` gets a turn in every frame."""
        run = self._run(speed)
        with ExitStack() as stack:
            stack.enter_context(self._keeping_best(run))
            show = stack.enter_context(open_window(run, mute))
            stack.enter_context(self._recording(run))  # last: no window, no harm to an old file
            if watch:
                run.on_frame = lambda: watch(run)
            show()
        return run

    def without_window(self, ticks: int) -> LiveRun:
        """Play so many ticks at full speed, or until the world stops or fails."""
        run = self._run(speed=1)
        with self._recording(run):
            while run.now.tick < ticks and not run.error and not run.now.world.stop_when():
                run.tick()
        if not run.error:
            run.look()
        return run

    def start_over(self, setup: Setup, run: LiveRun, whole: Timeline, tick: int) -> None:
        """Carry on from a tick of a timeline that reloaded code has made."""
        self.setup = setup
        if self._recorder:
            self._recorder.restart(self._header, whole._start())
        run.replace(whole, tick)

    @property
    def _header(self) -> Header:
        return Header.of(self.setup, self.builtin)

    def _run(self, speed: float) -> LiveRun:
        run = LiveRun(self.setup.first_world(), speed, self.setup.game.bot if self.demo else None)
        run.on_crash = self._report
        return run

    @contextmanager
    def _recording(self, run: LiveRun) -> Iterator[None]:
        if self.record is None:
            yield
            return
        recorder = self._recorder = Recorder(self.record, self._header, run.now)
        run.followers.append(lambda: recorder.follow(run.now))
        try:
            yield
            recorder.follow(run.now)
        finally:
            recorder.close()

    @contextmanager
    def _keeping_best(self, run: LiveRun) -> Iterator[None]:
        # A student's copy of a game must not take the original's place in the table.
        scores = BestScores(("" if self.builtin else "own/") + self.setup.game.name)
        best = dict(scores.saved)
        run.scorekeeper = Scorekeeper(best)
        saved_at = monotonic()

        def save_now_and_then() -> None:
            nonlocal saved_at
            if monotonic() - saved_at > 1:
                scores.save(best)
                saved_at = monotonic()

        run.followers.append(save_now_and_then)
        try:
            yield
        finally:
            scores.save(best)

    def _report(self, crash: Crash) -> None:
        """Print the traceback, and save a replay that ends in the same error."""
        crash.print()
        if crash.timeline is None:
            return
        try:
            handle, name = tempfile.mkstemp(prefix="fishy-crash-", suffix=".jsonl")
            os.close(handle)
            recorder = Recorder(Path(name), self._header, crash.timeline._start())
            recorder.follow(crash.timeline)
            recorder.close(crash.event)
        except (OSError, FileError) as error:
            print(f"\nNo replay of this could be saved: {error}", file=sys.stderr)
            return
        script = getattr(sys.modules["__main__"], "__file__", "PATH")
        command = [
            "replay",
            name,
            *([] if self.builtin else ["--world", str(self.program or script)]),
        ]
        print(f"\nTo see it happen again: python -m fishy {shlex.join(command)}", file=sys.stderr)
