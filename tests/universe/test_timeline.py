from functools import reduce

import pytest
from attrs import frozen

from fishy import World
from fishy.image import empty_scene
from fishy.testing import play
from fishy.universe import Mouse, Press, Release, Tick, Timeline
from fishy.universe._game import Setup
from tests.properties import given, settings, st
from tests.worlds import WALK, Log, Rules

EVENTS = [Tick(), Tick(), Press("a"), Release("a"), Mouse(1, 2)]


def run_of(*events):
    return reduce(Timeline.after, events, Timeline.start(Log()))


@settings(max_examples=25)
@given(st.randoms(use_true_random=True), st.sampled_from([0, 1, 99, 100, 101, 350]))
def test_every_moment_is_what_playing_up_to_it_gives(dice, length):
    events = dice.choices(EVENTS, k=length)
    run = run_of(*events)
    ends = [index for index, event in enumerate(events) if event == Tick()] + [length]
    for tick in dice.choices(range(len(ends)), k=8):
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


def test_a_world_needs_only_a_picture():
    @frozen
    class Still(World):
        def to_draw(self):
            return empty_scene(9, 9)

    still = Still()
    assert play(still, 1, "a", (1, 2)) is still
    assert (still.name, still.tick_rate, still.pause_key) == ("Still", 1 / 28, "p")
    assert (tuple(still.to_play()), still.to_score()) == ((), {})
    assert still.to_draw_best({"score": 1}) == still.to_draw()
    with pytest.raises(NotImplementedError, match="World must define to_draw"):
        World().to_draw()


def test_a_setup_starts_its_game_with_the_rules_and_options():
    assert Setup.of(WALK, 7).first_world() == WALK.start(7, rules=Rules(), far=False)
    assert Setup.of(WALK, 7, far=True).first_world().x == 1000


def test_the_start_comes_before_even_the_input_of_tick_0():
    run = run_of(Press("a"), *[Tick()] * 150)
    assert (run._start().world, run.at(0).world) == (Log(), Log(0, ("+a",)))


def test_a_notebook_shows_a_world_as_its_picture():
    assert Log(3)._repr_png_() == Log(3).to_draw()._repr_png_() != Log(4)._repr_png_()
