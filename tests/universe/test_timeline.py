from functools import reduce
from random import Random

import pytest
from attrs import evolve

from fishy.testing import play
from fishy.universe import Mouse, Press, Release, Tick, Timeline
from tests.universe.samples import ball
from tests.worlds import Log

EVENTS = [Tick(), Tick(), Press("a"), Release("a"), Mouse(1, 2)]


def run_of(*events):
    return reduce(Timeline.after, events, Timeline.start(Log()))


@pytest.mark.parametrize("length", [0, 1, 99, 100, 101, 350])
def test_every_moment_is_what_playing_up_to_it_gives(length):
    dice = Random(length)
    events = dice.choices(EVENTS, k=length)
    run = run_of(*events)
    ends = [index for index, event in enumerate(events) if event == Tick()] + [length]
    for tick in dice.choices(range(len(ends)), k=30):
        moment, end = run.at(tick), ends[tick]
        assert (moment.world, moment.tick, moment.length) == (play(Log(), *events[:end]), tick, end)
        assert [*moment.events(), *run.events(skip=end)] == events


def test_going_on_from_the_past_leaves_the_old_run_whole():
    run = run_of(*[Tick()] * 250)
    branch = run.at(120).after(Press("b"))
    assert (branch.world, run.at(121).world) == (Log(120, ("+b",)), Log(121))


@pytest.mark.parametrize("tick", [-1, 2])
def test_a_tick_outside_the_run_is_refused(tick):
    with pytest.raises(ValueError, match="from 0 to 1"):
        run_of(Tick()).at(tick)


def test_time_and_input_stop_with_the_world():
    run = run_of(Press("q"), Tick(), Press("a"))
    assert (run.world, run.length) == (Log(0, ("+q",)), 1)
    assert play(run.world, 3, "a") == run.world


def test_a_timeline_knows_how_to_let_go_of_what_is_held():
    run = run_of(Press("a"), Press("b"), Mouse(1, 2), Release("a"), Mouse(3, 4, "drag"))
    assert run.after(Mouse(0, 0, "leave"))._releases == (Release("b"), Mouse(3, 4, "button-up"))
    assert run.after(Mouse(3, 4, "button-up"))._releases == (Release("b"),)


def test_the_start_comes_before_even_the_input_of_tick_0():
    run = run_of(Press("a"), *[Tick()] * 150)
    assert (run._start().world, run.at(0).world) == (Log(), Log(0, ("+a",)))


def test_a_run_may_begin_at_any_tick_and_has_no_past_before_that():
    run = Timeline(Log(), 7, 9).after(Press("a")).after(Tick())
    assert (run.tick, run.length, list(run.events(9))) == (8, 11, [Press("a"), Tick()])


def test_an_impure_world_that_stops_sooner_the_second_time_can_still_be_gone_back_in():
    is_over = []
    world = ball(on_tick=lambda self: evolve(self), stop_when=lambda self: bool(is_over))
    run = reduce(Timeline.after, [Tick()] * 250, Timeline.start(world))
    is_over.append(True)
    assert run.at(55).world == world
