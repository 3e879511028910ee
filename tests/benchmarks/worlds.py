"""What a large world costs to open, to record and to remember. Times are CPU time."""

import pickle
import tracemalloc
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from attrs import evolve, frozen

from fishy import Game
from fishy.cli._summary import summary
from fishy.files.internal import Header, Recorder
from fishy.universe import Press, Tick, Timeline
from fishy.universe.internal import Setup
from tests.benchmarks.measuring import apart, megabytes, report
from tests.universe.samples import Blank, Editor

FRAME = 16.7  # ms


@frozen
class Cell:
    height: int
    is_wet: bool = False


@frozen
class Grid(Blank):
    """One row changes in each tick."""

    rows: tuple
    ticks: int = 0

    def on_tick(self):
        y = self.ticks % len(self.rows)
        rows = (*self.rows[:y], turned(self.rows[y]), *self.rows[y + 1 :])
        return evolve(self, rows=rows, ticks=self.ticks + 1)


@frozen
class Hurrying(Grid):
    @property
    def tick_rate(self):
        return 1 / (30 + self.ticks % 30)


@frozen
class Churning(Grid):
    """Every row changes in each tick, as in the Game of Life."""

    def on_tick(self):
        return Churning(tuple(map(turned, self.rows)))


@frozen
class Painting(Blank):
    strokes: tuple = ()

    def on_tick(self):
        return Painting(self.strokes + ((len(self.strokes), 0, 5, 5),))  # noqa: RUF005


def turned(row):
    return row[1:] + row[:1]


def rows(side, cell=int):
    return tuple(tuple(cell(x * y % 7) for x in range(side)) for y in range(side))


def timed(function, *arguments):
    started = process_time()
    return function(*arguments), 1000 * (process_time() - started)


def ticked(run, ticks):
    return reduce(Timeline.after, [Tick()] * ticks, run)


def recording(world, events):
    """Return the ms that it takes to start recording, and to record the slowest event."""
    run, header = (
        Timeline.start(world),
        Header.of(Setup.of(Game("a", lambda seed: world), 0), False),
    )
    with TemporaryDirectory() as folder:
        recorder, opening = timed(Recorder, Path(folder, "run.jsonl"), header, run)
        slowest = 0
        for event in events:
            run = run.after(event)
            slowest = max(slowest, timed(recorder.follow, run)[1])
        recorder.close()
    return opening, slowest, run


def grids():
    numbers, cells = Grid(rows(1000)), Grid(rows(1000, Cell))
    opening, slowest, _ = recording(numbers, [Tick()] * 1800)
    starts = [Timeline.start(kind(numbers.rows)) for kind in (Grid, Hurrying)]
    rounds = [[timed(ticked, start, 500)[1] for start in starts] for _ in range(5)]
    steady, hurrying = map(min, zip(*rounds, strict=True))
    _, checking = timed(Timeline.start, numbers)
    return [
        ("Opening a 1000×1000 grid of numbers", checking, " ms", "under", 100),
        ("The same, of a million objects", timed(Timeline.start, cells)[1], " ms", "under", 500),
        ("Starting to record the numbers", opening, " ms", "under", 250),
        ("The slowest digest after that", slowest, " ms", "under", FRAME),
        ("Their tick, if `tick_rate` changes", hurrying / steady, "×", "at most", 1.5),
    ]  # fmt: skip


def editor():
    _, slowest, run = recording(Editor(), [Press("a"), *[Tick()] * 6] * 1000)
    return [
        ("The slowest digest of 1,000 keys with undo", slowest, " ms", "under", FRAME),
        ("Its line for `--no-window`", timed(summary, run)[1], " ms", "under", 1000),
    ]


def history(name, first, ticks):
    """Measure how much the process grows, apart from the last world itself."""
    before = megabytes()
    run = ticked(Timeline.start(first), ticks)
    growth, data = megabytes() - before, pickle.dumps(run.world)
    tracemalloc.start()
    world = pickle.loads(data)
    own = tracemalloc.get_traced_memory()[0] / 1e6
    assert world == run.world
    return (f"History of {name}", growth - own, " MB", "under", 64)


def main():
    return report(
        [
            *apart(grids),
            *apart(editor),
            apart(history, "an hour of a 200×200 grid", Churning(rows(200)), 28 * 3600),
            apart(history, "50,000 strokes", Painting(), 50_000),
        ]
    )
