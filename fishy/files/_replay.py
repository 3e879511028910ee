"""Reading a replay, and playing it against its digests."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain, islice, repeat
from pathlib import Path

from attrs import frozen

from fishy.files._disk import FileError, explained
from fishy.files._format import TICKS_PER_DIGEST, Header, Json, Line
from fishy.universe import Event, Game, Tick, Timeline, World
from fishy.universe.internal import digest

MOST_BYTES = 64 * 2**20
LONGEST_LINE = 2**16
DEEPEST = 4

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_TICK = Tick()


@frozen
class Replay:
    """A replay that has been read and found well formed."""

    path: Path
    header: Header
    header_line: int
    lines: tuple[Line, ...]
    cut_off: str | None  # a warning, if the last line was dropped

    @property
    def ticks(self) -> int:
        """How many ticks it lasts."""
        return self.lines[-1].tick if self.lines else 0

    def warnings(self, game: Game | None, verify: bool = True) -> list[str]:
        """Return the reasons to doubt that playing it shows a whole, true run of the game."""
        checked = next((line.tick for line in reversed(self.lines) if line.digest), None)
        doubts = []
        if verify and checked is None:
            doubts.append("it has no digests, so nothing was verified")
        elif verify and checked is not None and self.ticks - checked > TICKS_PER_DIGEST:
            doubts.append(
                f"its digests end at tick {checked} of {self.ticks}, "
                "so nothing was verified after that"
            )
        if game and (changes := self.header.retuned(game)):
            doubts.append(f"its rules are not the game's: {'; '.join(changes)}")
        return [*filter(None, [self.cut_off]), *(f"{self.path}: {doubt}." for doubt in doubts)]

    def error(self, cause: object) -> FileError:
        """Return an error about the header."""
        return _error(self.path, self.header_line, cause)

    def first_world(self, game: Game) -> World:
        """Return the world that the run started from."""
        try:
            setup = self.header.setup(game)
        except ValueError as cause:
            other = f". It is a replay of {self.header.game!r}, not of {game.name!r}"
            raise self.error(f"{cause}{other * (self.header.game != game.name)}") from None
        return setup.first_world()

    def events(self) -> Iterator[Event]:
        """Yield every event in order, ticks included."""
        return (event for _, events in self._stretches() for event in events)

    def play(self, world: World, verify: bool = True) -> Iterator[Timeline]:
        """Yield the run at its start and after each event, as long as the digests match."""
        run, matched = Timeline.start(world), 0
        yield run
        for line, events in self._stretches():
            for event in events:
                if (later := run.after(event)) is run:  # the world has stopped
                    break
                yield (run := later)
            if verify and line.digest:
                if (run.tick, digest(run.world)) != (line.tick, line.digest):
                    raise _error(self.path, line.number, _mismatch(matched, line.tick))
                matched = line.tick

    def _stretches(self) -> Iterator[tuple[Line, Iterator[Event]]]:
        """Yield each line with the events since the line before."""
        tick = 0
        for line in self.lines:
            yield line, chain(repeat(_TICK, line.tick - tick), filter(None, [line.event]))
            tick = line.tick


def read_replay(path: Path) -> Replay:
    """Read and check a whole file. It is only ever parsed as JSON."""
    header, header_line, warning = None, 1, None
    lines: list[Line] = []
    source = StringIO(_text(path).rstrip(" \t\0"), newline=None)
    for number, text in enumerate(source, 1):
        if not text.strip():
            continue
        try:
            if header is None:
                header, header_line = Header.from_json(_parse(text)), number
                continue
            line = Line.from_json(number, _parse(text))
            if lines and line.tick < lines[-1].tick:
                raise ValueError(f"tick {line.tick} comes after tick {lines[-1].tick}")
            lines.append(line)
        except json.JSONDecodeError as cause:
            if header is None:
                raise _error(
                    path, number, "this is not a replay, or its header is cut off"
                ) from None
            is_unfinished = text.lstrip().startswith("{") and "}" not in _STRING.sub("", text)
            if source.read().strip() or not is_unfinished:
                raise _error(path, number, f"this is not JSON ({cause.msg})") from None
            warning = f"{path}, line {number}: the last line is cut off. Playing up to there."
        except ValueError as cause:
            raise _error(path, number, cause) from None
    if header is None:
        raise _error(path, 1, "the file is empty. Make a replay with --record")
    return Replay(path, header, header_line, tuple(lines), warning)


def _text(path: Path) -> str:
    with explained("read", path), path.open("rb") as file:
        data = b"".join(islice(iter(lambda: file.read(2**20), b""), MOST_BYTES // 2**20 + 1))
    if len(data) > MOST_BYTES:
        raise FileError(f"{path}: the file is past the limit of {MOST_BYTES // 2**20} MB.")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # PowerShell writes these
    try:
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        raise _error(path, number, "this is not a replay, which is UTF-8 text") from None


def _parse(text: str) -> Json:
    if len(text) > LONGEST_LINE:
        raise ValueError(f"the line is past the limit of {LONGEST_LINE:,} characters")
    if text.count("{") + text.count("[") > DEEPEST:
        depth = 0
        for bracket in re.findall(r"[][{}]", _STRING.sub("", text)):
            depth += 1 if bracket in "[{" else -1
            if depth > DEEPEST:
                raise ValueError(f"the line is nested past the limit of {DEEPEST} levels")
    data = _DECODER.decode(text)
    if not isinstance(data, dict):
        raise ValueError("this is not a line of a replay, which is a JSON object")
    return data


def _object(pairs: list[tuple[str, object]]) -> Json:
    if len(data := dict(pairs)) < len(pairs):
        raise ValueError("a field stands twice")
    return data


def _integer(digits: str) -> int:
    if len(digits) > 30:
        raise ValueError(f"a number of {len(digits):,} digits is past every limit")
    return int(digits)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer)


def _mismatch(matched: int, tick: int) -> str:
    if tick == 0:
        return (
            "the first world, at tick 0, does not match the recorded one. The code has changed, "
            "or it starts from chance that does not come from the seed"
        )
    return (
        f"the worlds stop matching the recording between tick {matched} and tick {tick}. "
        "The file or the game's code has changed, or a handler is not pure"
    )


def _error(path: Path, number: int, cause: object) -> FileError:
    return FileError(f"{path}, line {number}: {cause}.")
