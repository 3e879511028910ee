"""Opening a replay: in the window, without one, or for export."""

from __future__ import annotations

import reprlib
import sys
from collections import deque
from collections.abc import Generator, Iterator
from pathlib import Path

from attrs import evolve, frozen

from fishy._disk import FileError
from fishy._engine import Crash, ReplayedRun
from fishy._launch.catalog import GAMES, shared_pond
from fishy._launch.observers import CrashPrinter
from fishy._launch.progress import with_progress
from fishy._program.capture import as_game, as_served
from fishy._program.program import Program
from fishy.files.internal import SERVER, Cut, Replay, as_text, read_replay, samples_of
from fishy.universe import Event, Game, Timeline, Universe, World
from fishy.universe.internal import (
    NO_DATA,
    Setup,
    as_value,
    data_of,
    picture_of,
    scores_of,
    sounds_of,
)
from fishy.window.internal import open_window

_HEAD_START = 0.1  # seconds of work before the window opens
_NAME_IT = "Name its code with --world PATH, or as load_replay's second argument"


@frozen
class Playback:
    """A replay, and the first world that its events happen to, with the game that made it."""

    replay: Replay
    world: World
    game: Game | None = None

    @classmethod
    def open(
        cls, path: Path, own: Path | World | Universe | Game | None = None, input_only: bool = False
    ) -> Playback:
        """Read a replay. Its header can only choose among our games; other code must be given."""
        replay = read_replay(path)
        if isinstance(own, World):  # it needs no setting up, and the first digest checks it
            return cls(replay, as_value(own, replay.header.seed))
        header = replay.header
        name = reprlib.repr(header.game)
        if isinstance(own, Path):
            program = Program.load(own, seed=header.seed)
            game = program.require_served() if header.role == SERVER else program.require_game()
        elif isinstance(own, Universe):
            game = as_served(own, header.game)
        elif own is not None:
            game = as_game(own)
        elif not header.builtin:
            raise replay.error(f"{name} is somebody's own world. {_NAME_IT}")
        elif header.role:
            game = shared_pond(header.role)
        elif header.game not in GAMES:
            raise replay.error(
                f"unknown game {name}. Ours are {', '.join(GAMES)}. Is it your own? {_NAME_IT}"
            )
        else:
            game = GAMES[header.game]
        if input_only:
            return cls.of_input(replay, game)
        return cls(replay, replay.first_world(game), game)

    @classmethod
    def of_input(cls, replay: Replay, game: Game) -> Playback:
        """Return a replay's seed and input on any game, with its options and rules if they fit."""
        try:
            setup = replay.header.setup(game)
        except ValueError:
            setup = Setup.of(game, replay.header.seed)
        lines = tuple(line._replace(digest=None) for line in replay.lines)
        return cls(evolve(replay, lines=lines), setup.first_world())

    def timelines(self, cut: Cut | None = None) -> Generator[Timeline, None, None]:
        """Yield the run after each event, and show the progress through it or a cut of it."""
        return with_progress(self.replay.play(self.world), self.replay.ticks, cut or Cut())

    def last(self, timelines: Iterator[Timeline]) -> Timeline:
        """Return the whole run, having asked its last world everything, in case that failed."""
        (whole,) = deque(timelines, maxlen=1)
        picture_of(whole.world)
        for sound in sounds_of(whole.world):
            samples_of(sound)
        scores_of(whole.world)
        game = self.game
        if game and game.saved is not NO_DATA and (data := data_of(whole.world)) is not None:
            as_text(data, game)
        return whole

    def for_player(self, speed: float = 1) -> ReplayedRun:
        """Return the run for a front end to show. It is worked out and verified as it goes."""
        replay = self.replay
        run = ReplayedRun(replay.play(self.world), replay.events(), replay.ticks, speed, _explain)
        run.add_observer(CrashPrinter())
        run.begin(_HEAD_START)
        return run

    def in_window(self, speed: float, mute: bool) -> ReplayedRun:
        """Show the run until the window closes."""
        run = self.for_player(speed)
        if not isinstance(run.error, FileError):  # one that is wrong so soon is not worth a window
            with open_window(run, mute) as show:
                show()
        return run


@frozen(eq=False)
class _Mismatch(Crash):
    """A digest does not match, so what follows is not the run that was recorded."""

    @property
    def message(self) -> str:
        return "The replay stops matching its recording here."

    @property
    def occasion(self) -> str:
        return "The file or the game's code has changed, or a handler is not pure."

    @property
    def more(self) -> str:
        return "The terminal says between which ticks."

    def print(self) -> None:
        print(self.error, file=sys.stderr)


def _explain(error: BaseException, timeline: Timeline, event: Event | None) -> Crash:
    return (_Mismatch if isinstance(error, FileError) else Crash)(error, timeline, event)
