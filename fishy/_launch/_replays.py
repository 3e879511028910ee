"""Opening a replay: in the window, without one, or for export."""

from __future__ import annotations

import reprlib
import sys
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path

from attrs import frozen

from fishy._engine import Crash, ReplayedRun
from fishy._launch._big_bang import as_game
from fishy._launch._catalog import GAMES
from fishy._launch._observers import CrashPrinter
from fishy._launch._programs import Program
from fishy.files.internal import FileError, Replay, read_replay
from fishy.universe import Game, Timeline, World
from fishy.universe.internal import picture_of, scores_of, tones_of
from fishy.window.internal import open_window

_NAME_IT = "Name its code with --world PATH, or as load_replay's second argument"


@frozen
class Playback:
    """A replay, and the first world that its events happen to, with the game that made it."""

    replay: Replay
    world: World
    game: Game | None = None

    @classmethod
    def open(cls, path: Path, own: Path | World | Game | None = None) -> Playback:
        """Read a replay. Its header can only choose among our games; other code must be given."""
        replay = read_replay(path)
        if isinstance(own, World):  # it needs no setting up, and the first digest checks it
            return cls(replay, own)
        header = replay.header
        name = reprlib.repr(header.game)
        if own is not None:
            game = Program(own).load() if isinstance(own, Path) else as_game(own)
        elif not header.builtin:
            raise replay.error(f"{name} is somebody's own world. {_NAME_IT}")
        elif header.game not in GAMES:
            raise replay.error(
                f"unknown game {name}. Ours are {', '.join(GAMES)}. Is it your own? {_NAME_IT}"
            )
        else:
            game = GAMES[header.game]
        return cls(replay, replay.first_world(game), game)

    def timelines(self) -> Generator[Timeline, None, None]:
        """Yield the run after each event, with a progress bar if this is a terminal."""
        runs = self.replay.play(self.world)
        yield from _with_progress(runs, self.replay.ticks) if sys.stderr.isatty() else runs

    def in_window(self, speed: float, mute: bool) -> ReplayedRun:
        """Work out the whole run, so that it can be scrubbed, and show it."""
        whole, ending = Timeline.start(self.world), None
        try:
            for whole in self.timelines():  # noqa: B007
                pass
        except FileError:
            raise
        except Exception as error:
            ending = Crash(
                error, whole, next(islice(self.replay.events(), whole.length, None), None)
            )
            ending.print()
        run = ReplayedRun(whole, speed, ending)
        run.add_observer(CrashPrinter())
        with open_window(run, mute) as show:
            show()
        return run


def last(timelines: Iterator[Timeline]) -> Timeline:
    """Return the whole run, having drawn its last world, in case that is where it failed."""
    (whole,) = deque(timelines, maxlen=1)
    picture_of(whole.world)
    tones_of(whole.world)
    scores_of(whole.world)
    return whole


def _with_progress(runs: Iterator[Timeline], ticks: int) -> Iterator[Timeline]:
    shown = None
    try:
        for run in runs:
            if (percent := 100 * run.tick // max(ticks, 1)) != shown:
                bar = ("#" * (percent // 4)).ljust(25, "-")
                print(f"\r[{bar}] {percent:3}%", end="", file=sys.stderr, flush=True)
                shown = percent
            yield run
    finally:
        print(file=sys.stderr)
