"""A timeline's memory has a budget, and going back in it is about as cheap as going on."""

import gc
import random
import tracemalloc
from functools import cache, reduce
from itertools import accumulate

import pytest
from attrs import evolve, field, frozen

from fishy.universe import Press, Tick, Timeline
from tests.universe.samples import LOOKS, Blank, Grid, counted
from tests.worlds import Log

BUDGET = 2_000_000


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    for module in ("checkpoints", "trail"):
        monkeypatch.setattr(f"fishy.universe._history.{module}.BUDGET", BUDGET)


@frozen
class Heavy(Blank):
    """Makes so many new bytes in each tick, in a field that only the art might use."""

    size: int
    ticks: int = 0
    keys: int = 0
    load: bytes = field(default=b"", eq=False)

    def on_tick(self):
        LOOKS["tick"] += 1
        return Heavy(self.size, self.ticks + 1, self.keys, bytes(self.size))

    def on_key(self, key):
        return evolve(self, keys=self.keys + 1)


def played(world, ticks):
    return reduce(Timeline.after, [Tick()] * ticks, Timeline.start(world))


def bytes_held_by(make):
    played(Heavy(1), 200)  # or else what a first run imports would count
    tracemalloc.start()
    try:
        kept = make()  # noqa: F841
        gc.collect()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("size", "ticks"), [(20_000, 9095), (40_000, 5095), (200_000, 2095)])
def test_the_worlds_kept_fit_the_budget(size, ticks):
    # The first world, the last and the events are extra.
    assert (
        BUDGET / 3 < bytes_held_by(lambda: played(Heavy(size), ticks)) < BUDGET + 2 * size + 150_000
    )


def test_stepping_back_lets_go_of_what_it_passes():
    def walk_back():
        now = whole = played(Heavy(10_000), 400)
        while now.tick:
            now = now.at(now.tick - 1)
        return whole, now

    assert bytes_held_by(walk_back) < BUDGET / 2


def test_what_worlds_share_weighs_nothing():
    run = played(evolve(Grid.of(3), rows=(*Grid.of(3).rows, (0, bytes(2 * BUDGET)))), 3000)
    assert counted("tick", run.at, 1050) < 200


def test_older_worlds_are_kept_further_apart():
    run = played(Heavy(50_000), 20_000)
    old, recent = (
        max(counted("tick", evolve(run).at, tick) for tick in range(start, start + 1000, 400))
        for start in (1000, 19_000)
    )
    assert recent < old < 20_000 / 5


@pytest.mark.parametrize("size", [1, 12_000, 40_000, 400_000])
def test_every_tick_is_reached_from_anywhere_however_few_worlds_are_kept(size):
    dice = random.Random(size)
    events = dice.choices([Tick(), Tick(), Press("a")], k=4000)
    whole = now = reduce(Timeline.after, events, Timeline.start(Heavy(size)))
    ends = [index for index, event in enumerate(events) if event == Tick()] + [len(events)]
    for _ in range(20):
        tick = dice.choice([dice.randrange(whole.tick), max(now.tick - dice.randint(0, 3), 0)])
        now = (now if tick <= now.tick and dice.random() < 0.5 else whole).at(tick)
        assert (now.world, now.length) == (Heavy(size, tick, ends[tick] - tick), ends[tick])
        assert [*now.events(), *whole.events(now.length)] == events
        assert now.after(Press("b")).at(tick).world.keys == now.world.keys + 1


def costs_of_going_back(whole, start, steps, ask):
    now = whole.at(start)
    for tick in range(start - 1, start - 1 - steps, -1):
        LOOKS.clear()
        now = ask(whole, now).at(tick)
        assert now.world.ticks == tick
        yield LOOKS["tick"]


@cache
def light_run():
    return played(Heavy(1), 1000)


asking_either = pytest.mark.parametrize("ask", [lambda whole, now: whole, lambda whole, now: now])


@asking_either
@pytest.mark.parametrize("start", [1000, 799, 703, 650])
def test_no_step_back_costs_more_than_two_ticks(start, ask):
    assert max(costs_of_going_back(evolve(light_run()), start, 250, ask)) <= 2


def test_steps_back_stay_cheap_where_few_worlds_were_kept():
    whole = played(Heavy(24_000), 8000)
    costs = costs_of_going_back(whole, 8000, 8000, lambda whole, now: now)
    assert max(costs) <= 4


@pytest.mark.parametrize("size", [40_000, 150_000])
def test_a_world_too_heavy_for_a_trail_still_goes_back_at_a_few_ticks_a_step(size):
    costs = list(costs_of_going_back(played(Heavy(size), 3000), 3000, 1500, lambda whole, now: now))
    assert sum(costs) / len(costs) < 7


@pytest.mark.parametrize("first", [0, 3, 100, 150, 245, 250])
def test_a_run_that_forgets_its_start_still_has_every_later_tick(first):
    runs = list(accumulate([Tick()] * 250, Timeline.after, initial=Timeline.start(Log())))
    run = runs[-1]._since(runs[first]._history.now)
    for _ in range(60):
        run = run.after(Tick())
    assert len(list(run.events())) == 310 - first
    assert all(run.at(tick).world.ticks == tick for tick in range(310, first - 1, -1))
    with pytest.raises(ValueError, match=f"from {first} to 310"):
        run.at(first - 1)
