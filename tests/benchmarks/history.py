"""The cost of remembering a run, of jumping in it, and of exporting it."""

import random
import tempfile
from collections import deque
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from time import perf_counter

from fishy.cli import main as fishy
from fishy.files._header import Header
from fishy.files._recorder import Recorder
from fishy.games.pond import GAME, Ending, Pond
from fishy.universe import Press, Release, Tick, Timeline
from fishy.universe._game import Setup
from tests.benchmarks.measuring import apart, megabytes, report

HOUR = 60 * 60 * 60


def played(run, ticks):
    """Yield the run after each tick that the bot plays, game after game."""
    while run.tick < ticks:
        again = (Press("r"), Release("r")) if isinstance(run.world, Ending) else ()
        for event in (*again, *GAME.bot(run.world), Tick()):
            run = run.after(event)
        yield run


def an_hour():
    """Return the MB that an hour takes, the slowest jump in it, and how fast it simulates."""
    before, started = megabytes(), perf_counter()
    (run,) = deque(played(Timeline.start(Pond.start(1)), HOUR), maxlen=1)
    speed, size = 3600 / (perf_counter() - started), megabytes() - before

    jumps = []
    for tick in random.Random(1).sample(range(HOUR), 300):
        started = perf_counter()
        run.at(tick)
        jumps.append(1000 * (perf_counter() - started))
    return size, max(jumps), speed


def export_peak(seconds, name):
    """Return the peak MB of exporting so many seconds of the bot's play."""
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        replay = Path(folder, "run.jsonl")
        apart(record, replay, seconds * 60)
        assert fishy(["replay", str(replay), "--export", str(Path(folder, name))]) == 0
    return megabytes("VmHWM")


def record(path, ticks):
    setup = Setup.of(GAME, 1)
    start = Timeline.start(setup.first_world())
    recorder = Recorder(path, Header.of(setup, builtin=True), start)
    for run in played(start, ticks):
        recorder.follow(run)
    recorder.close()


def main():
    size, jump, speed = apart(an_hour)
    results = [
        ("An hour of Fishy!: history", size, " MB", "under", 50),
        ("Slowest of 300 jumps in it", jump, " ms", "under", 100),
        ("Simulating it, bot included, against real time", speed, "×", "at least", 50),
    ]
    for name in ("a.gif", "a.mp4"):
        short, long = (apart(export_peak, seconds, name) for seconds in (30, 300))
        kind = name[2:].upper()
        results.append((f"Exporting 5 minutes as {kind}: peak", long, " MB", "under", 300))
        results.append((f"That {kind} peak ÷ the peak for 30 s", long / short, "×", "at most", 1.2))
    return report(results)
