"""A replay, and playing it against its digests."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path

from attrs import frozen

from fishy._disk import FileError, error_at
from fishy._values.internal import Digester, FirstDigester, Layout, with_former_text_sizes
from fishy.files.replay.header import Header
from fishy.files.replay.lines import TICKS_PER_DIGEST, Line
from fishy.universe import Event, Game, Receive, Tick, Timeline, World
from fishy.universe.internal import received

_TICK = Tick()
_MOST_LINES = 4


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
        return error_at(self.path, self.header_line, cause)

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
        run, matched, digester = Timeline.start(world), 0, self._digester()
        yield run
        for line, events in self._stretches():
            for event in events:
                if (later := run.after(_opened(event, run.world))) is run:  # the world has stopped
                    break
                yield (run := later)
            if verify and line.digest:
                if (found := digester(run.world)) != line.digest:
                    digester = self._digester()  # an impure world may change a part that it knew
                    found = digester(run.world)
                if found != line.digest:  # it may be older than the shaping of text
                    with suppress(Exception), with_former_text_sizes():
                        found = self._digester()(run.world)
                if (run.tick, found) != (line.tick, line.digest):
                    cause = _mismatch(matched, line.tick) + self._lost_fields(run.world)
                    cause += "" if self.header.builtin else _sets_in(run.world)
                    raise error_at(self.path, line.number, cause)
                matched = line.tick

    @property
    def _layouts(self) -> list[Layout]:
        return [layout for line in self.lines for layout in line.layouts]

    def _digester(self) -> Digester | FirstDigester:
        return FirstDigester() if self.header.version == 1 else Digester(self._layouts)

    def _lost_fields(self, world: World) -> str:
        """Return a sentence on a class of the world's that has lost a field, if one has."""
        recorded = self._layouts
        (digester := Digester(recorded))(world)
        for name, fields in digester.layouts:
            namesakes = [old.fields for old in recorded if old.name == name]
            if namesakes and len(then := min(namesakes, key=len)) > len(fields):
                lost = ", ".join(field for field in then if field not in fields)
                return f". When this was recorded, {name} also had: {lost}"
        return ""

    def _stretches(self) -> Iterator[tuple[Line, Iterator[Event]]]:
        """Yield each line with the events since the line before."""
        tick = 0
        for line in self.lines:
            yield line, chain(repeat(_TICK, line.tick - tick), filter(None, [line.event]))
            tick = line.tick


def _opened(event: Event, world: World) -> Event:
    """Return an event with any message as it was sent, for a test to compare."""
    if isinstance(event, Receive):
        with suppress(Exception):  # then it fails again, as it happens to the world
            return Receive(received(world, event.message))
    return event


def _sets_in(world: World) -> str:
    """Return a sentence on the lines that go through a set, if any do."""
    from fishy._usercode.set_loops import set_loops

    lines = "; ".join(map(str, set_loops(world)[:_MOST_LINES]))
    advice = ". A set's order may differ from run to run, so use a list or `sorted` at"
    return f"{advice} {lines}" if lines else ""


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
