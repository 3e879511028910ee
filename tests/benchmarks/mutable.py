"""The cost of making a value of a world that changes: a maze of 100 × 60 linked cells."""

from time import process_time

from fishy.testing import play
from fishy.universe import Tick, Timeline
from fishy.universe.internal import BUDGET, picture_of
from fishy.window._gc_threshold import GcThreshold
from tests.benchmarks.measuring import apart, megabytes, print_table, report
from tests.engine.hands import Hands
from tests.universe.changing import Maze

PACES = (1, 100, 1000)  # cells that a tick visits
TICKS, TURNS = 112, 5
HOUR, TICK = 60 * 60 * 28, 1000 / 28


def maze(pace):
    GcThreshold()  # as in a window
    return Maze(100, 60, pace)


def timed(function, *arguments):
    started = process_time()
    function(*arguments)
    return (process_time() - started) * 1000


def bare(pace):
    """Return the ms for a tick, and for a tick and a picture, in a process that adapts nothing."""
    world = maze(pace)

    def go(draws):
        for _ in range(TICKS):
            world.on_tick()
            if draws:
                world.to_draw()

    return [min(timed(go, draws) for _ in range(TURNS)) / TICKS for draws in (False, True)]


def adapted(pace):
    """Return the same on a timeline, and the ms for a step back with its picture."""
    run = Timeline.start(maze(pace))

    def go(draws):
        nonlocal run
        for _ in range(TICKS):
            run = run.after(Tick())
            if draws:
                picture_of(run.world)

    def back():
        nonlocal run
        for _ in range(TICKS):
            run = run.at(run.tick - 1)
            picture_of(run.world)

    forward = [min(timed(go, draws) for _ in range(TURNS)) / TICKS for draws in (False, True)]
    return *forward, timed(lambda: [back() for _ in range(TURNS)]) / TICKS / TURNS


class Player(Hands):
    """Its clock is the CPU time used, and the time that a window would have `slept`."""

    slept = 0.0
    time = property(lambda self: process_time() + self.slept, lambda self, time: None)


def holding_b(pace):
    """Return the ticks and the frames a second while `b` is held, from its first repeat."""
    player = Player(maze(pace))
    for _ in range(3 * TURNS * TICKS):
        player.run.tick()
    player.tap("p").hold("b")
    frames = {player.run.now.tick: player.time}  # when each began, by the tick that it showed
    while player.run.now.tick > 2 * TURNS * TICKS:
        began = player.time
        player.slept += player.engine.frame()
        frames.setdefault(player.run.now.tick, began)
    _, (first, began), *_, (last, ended) = frames.items()
    return (first - last) / (ended - began), (len(frames) - 2) / (ended - began)


def an_hour():
    """Return the MB that an hour's history takes, and the ms for a jump to the middle of it."""
    run = Timeline.start(play(maze(1), 200))
    before = megabytes()
    for _ in range(HOUR):
        run = run.after(Tick())
    return megabytes() - before, timed(lambda: picture_of(run.at(HOUR // 2).world))


def main():
    rows = {pace: (*apart(bare, pace), *apart(adapted, pace)) for pace in PACES}
    headings = [
        "Cells a tick",
        "Bare tick",
        "with picture",
        "Our tick",
        "with picture",
        "Step back",
    ]
    print_table(headings, [[pace, *(f"{ms:.2f}" for ms in row)] for pace, row in rows.items()])
    held = {pace: apart(holding_b, pace) for pace in PACES}
    print_table(
        ["Cells a tick", "Holding b: ticks a second", "Frames a second"],
        [[pace, *(f"{rate:.1f}" for rate in row)] for pace, row in held.items()],
    )
    size, jump = apart(an_hour)
    print(f"\nTimes are ms of CPU. A jump to the middle of an hour takes {jump:.0f}.\n")
    played = max(row[3] / row[1] for row in rows.values())
    rewound = round(min(ticks for ticks, _ in held.values()))
    return report(
        [
            ("Play, against the bare handlers", played, "×", "at most", 1.5),
            ("Holding b", rewound, " ticks a second", "at least", round(1000 / TICK)),
            ("A step back", max(row[4] for row in rows.values()), " ms", "at most", round(TICK, 1)),
            ("An hour's history", size, " MB", "at most", BUDGET // 10**6),
        ]
    )
