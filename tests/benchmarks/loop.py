"""Scenes through `big_bang` itself, which also ticks, keeps history and compares pictures."""

from itertools import pairwise
from statistics import median
from time import perf_counter

from attrs import frozen

from fishy import World, big_bang
from tests.benchmarks.classroom import SCENES
from tests.benchmarks.measuring import apart, print_table, report
from tests.benchmarks.scenes import our_frame
from tests.benchmarks.turns import in_turns

NAMES = ("still_lines", "painting", "dots", "labels", "life", "tile_map")
WARM_UP, FRAMES = 40, 60


def through_the_loop(name):
    """Return the median milliseconds from one frame to the next, with the clock always behind."""
    function, count, _ = SCENES[name]
    picture_at, moments = function(count)[0], []

    @frozen
    class Show(World):
        ticks: int = 0
        tick_rate = 1 / 1000

        def on_tick(self):
            return Show(self.ticks + 1)

        def to_draw(self):
            moments.append(perf_counter())
            if len(moments) == WARM_UP + FRAMES:
                import pyglet

                pyglet.app.exit()
            return picture_at(len(moments))

    big_bang(Show())
    return 1000 * median(later - one for one, later in pairwise(moments[WARM_UP:]))


def comparing(name):
    """Return the median milliseconds of the `==` between one frame's picture and the next."""
    function, count, _ = SCENES[name]
    picture_at, times = function(count)[0], []
    for one, later in pairwise(map(picture_at, range(20))):
        started = perf_counter()
        assert one != later
        times.append(1000 * (perf_counter() - started))
    return median(times)


def main(*names):
    rows, slowest = [], 0
    for name in names or NAMES:
        rounds = [(*in_turns((our_frame, name)), apart(through_the_loop, name)) for _ in range(2)]
        times = *map(min, *rounds), comparing(name)
        rows.append((f"`{name}`", *(f"{time:.2f}" for time in times)))
        slowest = max(slowest, times[2])
    print_table(("Scene", "`Screen.show` (ms)", "`big_bang` (ms)", "of which `==`"), rows)
    return report([("Comparing with the last picture, slowest", slowest, " ms", "under", 0.2)])
