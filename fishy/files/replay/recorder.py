"""Writing a replay as the run goes."""

from __future__ import annotations

import codecs
import errno
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from fishy._disk import FileError, check_writable, explained, is_stream, locked, write_file
from fishy._values.internal import Digester
from fishy.files.replay.header import FORMAT, Header
from fishy.files.replay.json_fields import MOST_BYTES, Json
from fishy.files.replay.lines import TICKS_PER_DIGEST, digest_json, event_json
from fishy.universe import Event, Tick, Timeline

_SECONDS_PER_DIGEST = 0.5  # a digest also records how far the run has got
_PEEK = 400


class _End(NamedTuple):
    """How many events, bytes and classes the file holds, up to the end of some line."""

    length: int
    size: int
    classes: int


class Recorder:
    """Keeps a file equal to a timeline, which may grow or be cut back.

    Nothing is buffered, so a killed process loses only the ticks since the last line.
    If the disk fills, or the file grows too long to play, it warns once and stops. The file plays
    up to there.
    """

    def __init__(
        self, path: Path, header: Header, start: Timeline, time: Callable[[], float] = monotonic
    ) -> None:
        self._path, self._time = path.absolute(), time  # the game may change its folder
        self.has_failed = False
        self._ends: list[_End] = []
        with explained("write", path), ExitStack() as held:
            check_writable(path)
            if is_stream(path) or not _is_replay_or_empty(path):
                raise FileError(f"Record to another name. {path} exists and is not a replay.")
            self._file = FileIO(path, "a")
            held.callback(lambda: self._file.close())
            held.callback(_remove, held.enter_context(locked(path.resolve(), patience=0)))
            self.restart(header, start)
            self._held = held.pop_all()

    def restart(self, header: Header, start: Timeline) -> None:
        """Begin the file again, from a timeline in which nothing has happened."""
        if self.has_failed:
            return
        with self._carrying_on():
            self._run, self._digester = start, Digester()
            self._may_go_back = header.role is None
            self._file.close()  # Windows cannot replace an open file
            write_file(self._path, line := _encoded(header.to_json()))
            self._file = FileIO(self._path, "a")
            self._ends = [_End(0, len(line), 0)]
            self._write_digest()

    def follow(self, run: Timeline) -> None:
        """Catch up with a timeline that continues the last one, or is a beginning of it."""
        if self.has_failed:
            return
        with self._carrying_on():
            if run.length < self._run.length:
                while self._ends[-1].length > run.length:
                    self._ends.pop()
                self._file.truncate(self._ends[-1].size)
                self._run = run
                self._write_digest()
            elif run.length > self._run.length:
                for length, data in list(self._news(run)):  # all of them, or else none
                    self._write(length, data)
                self._run = run
            length, tick, time = self._digested
            is_late = self._time() - time >= _SECONDS_PER_DIGEST
            if (is_late or run.tick - tick >= TICKS_PER_DIGEST) and run.length != length:
                self._write_digest()

    def close(self, failed: Event | None = None) -> None:
        """End the file with the last world's digest, and the event that it failed on if any."""
        with self._held, self._carrying_on():
            if self.has_failed:
                return
            if self._digested[0] != self._run.length:
                self._write_digest()
            if failed:
                self._write(self._run.length + 1, event_json(self._run.tick, failed))

    def _news(self, run: Timeline) -> Iterator[tuple[int, Json]]:
        """Yield the line for each new input, with the number of events up to it."""
        tick = self._run.tick
        for length, event in enumerate(run.events(self._run.length), self._run.length + 1):
            if type(event) is Tick:
                tick += 1
            else:
                yield length, event_json(tick, event)

    def _write_digest(self) -> None:
        run = self._run
        digest = self._digester(run.world)
        layouts = self._digester.layouts[self._ends[-1].classes :]
        self._write(run.length, digest_json(run.tick, digest, layouts), len(layouts))
        self._digested = (run.length, run.tick, self._time())

    def _write(self, length: int, data: Json, classes: int = 0) -> None:
        line, last = _encoded(data), self._ends[-1]
        if last.size + len(line) > MOST_BYTES:
            raise OSError(errno.EFBIG, f"a replay may take {MOST_BYTES // 2**20} MB at most")
        unwritten = line
        while unwritten:  # a nearly full disk takes a part, and says nothing
            unwritten = unwritten[self._file.write(unwritten) :]
        if not self._may_go_back:
            self._ends.clear()
        self._ends.append(_End(length, last.size + len(line), last.classes + classes))

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        """Let trouble with the file end the recording, and not the game."""
        try:
            yield
        except OSError as error:
            self.has_failed = True
            with suppress(OSError):
                if not self._file.closed and self._ends:
                    self._file.truncate(self._ends[-1].size)  # half a line
            outcome = "The recording ends here" if self._ends else "Nothing is being recorded"
            trouble = f"cannot write {self._path}: {error.strerror}"
            print(f"Warning: {trouble}. {outcome}, and play goes on.", file=sys.stderr)


def _encoded(data: Json) -> bytes:
    return (json.dumps(data) + "\n").encode()


def _remove(lock: Path) -> None:
    with suppress(OSError):  # on Windows, releasing a lock removes its file
        lock.unlink()


def _is_replay_or_empty(path: Path) -> bool:
    if not path.exists():
        return True
    with path.open("rb") as file:
        start = file.read(_PEEK)
    is_wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = start.decode("utf-16" if is_wide else "utf-8-sig", errors="replace").lstrip()
    if not text:
        return len(start) < _PEEK
    return text.startswith("{") and f'"{FORMAT}"' in text.splitlines()[0]
