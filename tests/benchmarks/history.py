"""The cost of remembering a run, of jumping in it, and of exporting it."""

import gc
import random
import tempfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from time import process_time

from fishy._engine import ReplayedRun
from fishy._launch.replays import Playback
from fishy.cli import main as fishy
from fishy.files.replay.header import Header
from fishy.files.replay.recorder import Recorder
from fishy.games.pond import GAME, Ending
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


def an_hour(path):
    """Return the MB that an hour takes, how fast it simulates, and its slowest jump and step back.

    The hour is recorded too, off the clock.
    """
    before, started = megabytes(), process_time()
    run, recording = record(path, HOUR)
    speed, size = 3600 / (process_time() - started - recording), megabytes() - before
    gc.collect()  # or else the hour's own full collection may fall due in one of these
    steps = [milliseconds(run.at, tick) for tick in range(HOUR, HOUR - 3600, -1)]
    jumps = [milliseconds(run.at, tick) for tick in random.Random(1).sample(range(HOUR), 300)]
    return size, speed, max(jumps), max(steps)


def opening(path):
    """Return the ms from a replay's name to its first moment."""

    def begin():
        playback = Playback.open(path)
        replay = playback.replay
        ReplayedRun(replay.play(playback.world), replay.events(), replay.ticks, 1).begin(0)

    return milliseconds(begin)


def milliseconds(function, *arguments):
    started = process_time()
    function(*arguments)
    return 1000 * (process_time() - started)


def export_peak(seconds, name):
    """Return the peak MB of exporting so many seconds of the bot's play."""
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        replay = Path(folder, "run.jsonl")
        apart(save, replay, seconds * 60)
        assert fishy(["replay", str(replay), "--export", str(Path(folder, name))]) == 0
    return megabytes("VmHWM")


def record(path, ticks):
    """Return a run of the bot's, and the seconds that went on recording it."""
    setup = Setup.of(GAME, 1)
    start = Timeline.start(setup.first_world())
    recorder, spent = Recorder(path, Header.of(setup, builtin=True), start), 0
    for run in played(start, ticks):
        spent += milliseconds(recorder.follow, run) / 1000
    recorder.close()
    return run, spent


def save(path, ticks):
    record(path, ticks)


def main():
    with tempfile.TemporaryDirectory() as folder:
        size, speed, jump, step = apart(an_hour, replay := Path(folder, "hour.jsonl"))
        wait = apart(opening, replay)
    results = [
        ("An hour of Fishy!: history", size, " MB", "under", 50),
        ("Slowest of 300 jumps in it", jump, " ms", "under", 100),
        ("Slowest step in going back through a minute", step, " ms", "under", 16.7),
        ("Opening its replay", wait, " ms", "under", 500),
        ("Simulating it, bot included, against real time", speed, "×", "at least", 50),
    ]
    for name in ("a.gif", "a.mp4"):
        short, long = (apart(export_peak, seconds, name) for seconds in (30, 300))
        kind = name[2:].upper()
        results.append((f"Exporting 5 minutes as {kind}: peak", long, " MB", "under", 300))
        results.append((f"That {kind} peak ÷ the peak for 30 s", long / short, "×", "at most", 1.2))
    return report(results)
