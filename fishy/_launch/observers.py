"""What follows a run as it is played: its recording, its saving and its crash reports."""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from time import monotonic

from fishy._disk import FileError
from fishy._engine import Crash, Observer, Run
from fishy._launch.shell import for_the_shell
from fishy.files.internal import Header, Recorder, samples_of
from fishy.universe import Event, Game, Sound, Timeline, WorldError
from fishy.universe.internal import NO_DATA, defines, sounds_of

NO_REPLAY = (
    "Use `python -m fishy join --record FILE` to keep a long game. "
    "This one has no replay: it had so many messages that its start is forgotten."
)


class Recording(Observer):
    """Keeps a file equal to the whole run, wherever in it the player looks."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def on_change(self, run: Run) -> None:
        self._recorder.follow(run.whole)

    def on_frame(self, run: Run) -> None:
        self._recorder.follow(run.whole)  # which may be due to write how far the run has got


def write_replay(path: Path, header: Header, whole: Timeline, failed: Event | None = None) -> bool:
    """Write a run at one go, with the event that it `failed` on. Say whether it all fitted."""
    recorder = Recorder(path, header, whole._start())
    recorder.follow(whole)
    recorder.close(failed)
    return not recorder.has_failed


class Autosaver(Observer):
    """Calls `save` once a second."""

    def __init__(self, save: Callable[[], None]) -> None:
        self._save, self._saved_at = save, -inf

    def on_frame(self, run: Run) -> None:
        if monotonic() - self._saved_at > 1:
            self._save()
            self._saved_at = monotonic()


class SoundChecker(Observer):
    """With no window to play them, still finds the sounds whose files cannot be played."""

    def __init__(self) -> None:
        self._checked: set[str] = set()

    def on_change(self, run: Run) -> None:
        sounds: tuple[Sound, ...] = ()
        with suppress(Exception):  # only the last world has ever had to answer
            sounds = sounds_of(run.now.world)
        try:
            for sound in sounds:
                if sound.path not in self._checked:
                    self._checked.add(sound.path)
                    samples_of(sound)
        except WorldError as error:
            run.fail(Crash(error, run.now))


class SavingAdviser(Observer):
    """Warns once of each kind of world that has a `to_save`, in a game that saves nothing."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._seen: set[str] = set()

    def on_frame(self, run: Run) -> None:
        world, name = run.now.world, type(run.now.world).__name__
        if self._game.saved is NO_DATA and name not in self._seen and defines(world, "to_save"):
            self._seen.add(name)
            fix = "Start it with `big_bang(Game(name, start, saved=DEFAULT))`."
            print(f"Warning: {fix} {name}.to_save is never called.", file=sys.stderr)


class NoticePrinter(Observer):
    """Prints each of a run's notices once."""

    def __init__(self, program: Path | None) -> None:
        self._program = program
        self._printed = {""}

    def on_frame(self, run: Run) -> None:
        if (notice := run.notice) not in self._printed:
            self._printed.add(notice)
            path = for_the_shell(_script(self._program))
            print(notice.replace(" PATH`", f" {path}`"), file=sys.stderr, flush=True)

    on_change = on_frame


class CrashPrinter(Observer):
    """Prints the traceback of each crash."""

    def on_crash(self, crash: Crash) -> None:
        crash.print()


class CrashSaver(Observer):
    """Saves a replay that ends in each crash, and prints the command that plays it."""

    def __init__(self, header: Callable[[], Header], program: Path | None) -> None:
        self._header, self._program = header, program

    def on_crash(self, crash: Crash) -> None:
        if crash.timeline is None:
            return
        if crash.timeline._first.length:
            print(f"\n{NO_REPLAY}", file=sys.stderr)
            return
        header = self._header()
        try:
            handle, name = tempfile.mkstemp(prefix="fishy-crash-", suffix=".jsonl")
            os.close(handle)
            is_written = write_replay(Path(name), header, crash.timeline, crash.event)
        except (OSError, FileError) as error:
            print(f"\nNo replay of this could be saved: {error}", file=sys.stderr)
            return
        if not is_written:  # and it has said why
            return
        script = _script(self._program)
        command = for_the_shell("replay", name, *([] if header.builtin else ["--world", script]))
        print(f"\nTo see it happen again: python -m fishy {command}", file=sys.stderr)


def _script(program: Path | None) -> object:
    return program or vars(sys.modules["__main__"]).get("__file__", "PATH")
