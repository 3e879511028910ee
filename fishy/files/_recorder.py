"""Writing a replay as the run goes."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from fishy.files._disk import FileError, explained
from fishy.files._format import FORMAT, Header, Json, event_json
from fishy.universe import Event, Timeline
from fishy.universe.internal import digest

_TICKS_PER_DIGEST = 60
_SECONDS_PER_DIGEST = 0.5  # a digest also records how far the run has got


class Recorder:
    """Keeps a file equal to a timeline, which may grow or be cut back.

    Nothing is buffered, so a killed process loses only the ticks since the last line.
    """

    def __init__(
        self, path: Path, header: Header, start: Timeline, time: Callable[[], float] = monotonic
    ) -> None:
        self._path, self._time = path, time
        with explained("write", path):
            if path.is_file() and not _is_replay_or_empty(path):
                raise FileError(f"{path} exists and is not a replay. Record to another name.")
            self._file = path.open("wb", buffering=0)
        self.restart(header, start)

    def restart(self, header: Header, start: Timeline) -> None:
        """Begin the file again, from a timeline in which nothing has happened."""
        self._ends: list[tuple[int, int]] = []  # for each line: events so far, and bytes so far
        self._run = start
        self._cut()
        self._write(0, header.to_json())
        self._write_digest()

    def follow(self, run: Timeline) -> None:
        """Catch up with a timeline that continues the last one, or is a beginning of it."""
        if run.length < self._run.length:
            while self._ends[-1][0] > run.length:
                self._ends.pop()
            self._cut()
            self._run = run
            self._write_digest()
        elif run.length > self._run.length:
            tick = self._run.tick
            for length, event in enumerate(run.events(self._run.length), self._run.length + 1):
                tick += event._ticks
                if not event._ticks:
                    self._write(length, event_json(tick, event))
            self._run = run
        is_late = self._time() - self._digest_time >= _SECONDS_PER_DIGEST
        is_due = is_late or run.tick - self._digested.tick >= _TICKS_PER_DIGEST
        if is_due and run.length != self._digested.length:
            self._write_digest()

    def close(self, failed: Event | None = None) -> None:
        """End the file with the last world's digest, and the event that it failed on if any."""
        with self._file:
            if self._digested.length != self._run.length:
                self._write_digest()
            if failed:
                self._write(self._run.length + 1, event_json(self._run.tick, failed))

    def _write_digest(self) -> None:
        run = self._run
        self._write(run.length, {"tick": run.tick, "digest": digest(run.world)})
        self._digested, self._digest_time = run, self._time()

    def _write(self, length: int, data: Json) -> None:
        line = (json.dumps(data) + "\n").encode()
        with explained("write", self._path):
            self._file.write(line)
        self._ends.append((length, self._size + len(line)))

    def _cut(self) -> None:
        with explained("write", self._path):
            self._file.truncate(self._file.seek(self._size))

    @property
    def _size(self) -> int:
        return self._ends[-1][1] if self._ends else 0


def _is_replay_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(200)
    return not start.strip() or f'"{FORMAT}"'.encode() in start.split(b"\n")[0]
