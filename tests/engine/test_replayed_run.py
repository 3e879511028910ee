"""A replay opens at once, and is worked out as it goes."""

from itertools import pairwise
from math import inf

import pytest

from fishy._engine import Observer, ReplayedRun
from fishy.testing import play
from fishy.universe import Press, Tick, Timeline
from tests.worlds import Log

TICKS = 3000
EVENTS = [Press("a"), *[Tick()] * 1000, Press("b"), *[Tick()] * 2000, Press("c")]


class Viewer(Observer):
    """Watches a replay on a clock of its own, by which an event takes `cost` to work out."""

    def __init__(self, events=EVENTS, cost=0.001, wrong_at=None):
        self.time, self.crashes = 0.0, []
        self.run = ReplayedRun(
            self.timelines(events, cost, wrong_at), iter(events), TICKS, 1, time=lambda: self.time
        )
        self.run.add_observer(self)
        self.run.begin(0.01)

    def timelines(self, events, cost, wrong_at):
        yield (run := Timeline.start(Log()))
        for event in events:
            self.time += cost
            yield (run := run.after(event))
            if run.tick == wrong_at:
                raise LookupError("the digests differ")

    def on_crash(self, crash):
        self.crashes.append(crash)

    def watch(self, seconds):
        """Return the time at which each tick came on show."""
        end, shown = self.time + seconds, {}
        while self.time < end:
            wait = self.run.advance()
            shown.setdefault(self.run.now.tick, self.time)
            self.time += min(wait, 0.1) + 0.0001
        return shown


def test_it_opens_on_the_first_moment_with_a_bar_for_the_whole_run():
    run = Viewer().run
    assert (run.now.world, run.last_tick) == (Log(0, ("+a",)), TICKS)
    assert run.whole.tick < 20


@pytest.mark.parametrize("cost", [0.001, 0.03, 0.08])
def test_working_ahead_makes_no_tick_late(cost):
    viewer = Viewer(cost=cost)
    times = list(viewer.watch(2).values())[2:]
    assert max(later - one for one, later in pairwise(times)) < 0.1 + cost
    assert viewer.run.now.tick in (19, 20, 21)


def test_the_rest_is_worked_out_in_spare_moments_and_then_it_sleeps():
    viewer = Viewer()
    viewer.watch(4)
    assert (viewer.run.whole.length, viewer.run.now.tick < 50) == (len(EVENTS), True)
    viewer.run.pause()
    assert viewer.run.advance() == inf


def test_a_moment_not_yet_worked_out_is_reached_frame_by_frame():
    viewer = Viewer()
    viewer.run.pause()
    viewer.run.seek(1000)
    assert 15 < len(viewer.watch(2)) < 25
    assert viewer.run.now.world == play(Log(), *EVENTS[:1002])


def test_a_later_seek_calls_off_an_earlier_one():
    viewer = Viewer()
    viewer.run.pause()
    viewer.run.seek(2500)
    viewer.watch(0.2)
    viewer.run.seek(7)
    viewer.watch(4)
    assert viewer.run.now.world == Log(7, ("+a",))


@pytest.mark.parametrize(
    ("broken", "event"),
    [({"wrong_at": 2000}, Tick()), ({"events": [*EVENTS[:2002], Press("!")]}, Press("!"))],
)
def test_a_late_error_is_reported_once_when_found_and_shown_when_reached(broken, event):
    viewer = Viewer(**broken)
    run = viewer.run
    viewer.watch(3)
    (crash,) = viewer.crashes
    assert (crash.timeline.tick, crash.event, run.error) == (2000, event, crash.error)
    assert (run.last_tick, run.crash, run.is_paused) == (2000, None, False)
    run.seek(1995)
    viewer.watch(1)
    assert (run.now.tick, run.crash, run.is_paused, viewer.crashes) == (2000, crash, True, [crash])


def test_seeking_past_an_error_stops_at_it():
    viewer = Viewer(wrong_at=500)
    viewer.run.seek(2900)
    viewer.watch(1)
    assert (viewer.run.now.tick, viewer.run.crash) == (500, viewer.crashes[0])
