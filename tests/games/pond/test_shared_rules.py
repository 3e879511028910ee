"""The rules of a shared round, with no network."""

from itertools import permutations
from math import sqrt

import pytest
from attrs import evolve

from fishy import Rng
from fishy.games.pond import BackgroundFish, SizeSnack, SpeedSnack, Vector
from fishy.games.pond.shared.round import Round
from fishy.games.pond.shared.rules import (
    AWAY,
    FULL_GROWN,
    INTERVAL,
    MARGIN,
    PRIZE,
    ROUND,
    RULES,
    SAFE,
)
from fishy.games.pond.shared.swimmer import NEWBORN, Swimmer

HERE = Vector(400, 300)


def swimmer(name, size=RULES.starting_size, at=HERE, **more):
    return Swimmer(name, evolve(NEWBORN, position=at, size=size), **more)


def fish(size, at=HERE):
    return BackgroundFish(at, Vector(1, 0), size, rules=RULES)


def later(now, ticks):
    for _ in range(ticks):
        now = now.tick()
    return now


def gone(now):
    return [one.name for one in now.swimmers if one.gone]


def test_a_player_eats_fish_and_snacks_and_the_fish_comes_back():
    now = Round((swimmer("Ada"),), (fish(20),), (SpeedSnack(HERE),)).tick()
    ada = now.swimmer("Ada")
    assert ada.fish.size == pytest.approx(sqrt(26**2 + 20**2 * RULES.growth))
    assert (ada.score, ada.fish.is_boosted, now.snacks) == (80, True, ())
    assert [(one.size, one.is_in_view) for one in now.fish] == [(20, False)]


def test_a_meal_that_two_reach_is_eaten_once_by_the_larger():
    now = Round((swimmer("Ada"), swimmer("Bo", 27)), (fish(10),)).tick()
    assert [one.score for one in now.swimmers] == [0, 10]


@pytest.mark.parametrize(("size", "eaten"), [(40, []), (40 * MARGIN, []), (49, ["Bo"])])
def test_a_player_eats_another_only_by_a_margin(size, eaten):
    now = Round((swimmer("Bo", 40), swimmer("Ada", size))).tick()
    assert (gone(now), now.swimmer("Ada").score) == (eaten, 640 * len(eaten))


@pytest.mark.parametrize("three", list(permutations([("A", 50), ("B", 40), ("C", 30)])))
def test_the_order_of_joining_does_not_decide_who_eats(three):
    now = Round(tuple(swimmer(*one) for one in three)).tick()
    assert {one.name: one.score for one in now.swimmers} == {"A": 640 + 270, "B": 0, "C": 0}


def test_players_meet_across_the_seam():
    edges = swimmer("Ada", 50, Vector(795, 300)), swimmer("Bo", at=Vector(5, 300))
    assert gone(Round(edges).tick()) == ["Bo"]


def test_the_quick_look_for_what_is_near_misses_no_touch_at_any_speed():
    rng, touches, fastest = Rng(1), 0, RULES.top_speed * RULES.boost_factor
    for _ in range(1500):
        pair = []
        for _ in range(2):
            numbers = []
            for limits in [(-50, 50), (260, 340), *[(-fastest, fastest)] * 2, (10, 60)]:
                number, rng = rng.uniform(*limits)
                numbers.append(number)
            x, y, across, down, size = numbers
            place = Vector(x % 800, y)
            pair.append(evolve(NEWBORN, position=place, velocity=Vector(across, down), size=size))
        touches += (is_touched := pair[0].touches(pair[1]))
        assert bool(Swimmer("Ada", pair[0]).touched(pair[1:])) == is_touched
    assert touches > 200


def test_a_large_fish_wins_over_a_meal_in_the_same_tick():
    now = Round((swimmer("Ada"),), (fish(10), fish(90))).tick()
    assert (gone(now), now.swimmer("Ada").score) == (["Ada"], 0)


def test_the_eaten_come_back_small_and_briefly_safe_with_their_score_and_keys():
    ada = swimmer("Ada", 50, score=70).holding(frozenset({"up"}))
    now = later(Round((ada,), (fish(90),)), AWAY - 1)
    assert gone(now) == ["Ada"]
    back = now.tick().swimmer("Ada")
    assert (back.gone, back.safe, back.score) == (0, SAFE, 70)
    assert (back.fish.size, back.fish.held) == (RULES.starting_size, {"up"})


def test_nothing_eats_the_safe_until_their_time_is_up():
    for danger in (Round(fish=(fish(90),)), Round((swimmer("Bo", 50),))):
        now = evolve(danger, swimmers=(*danger.swimmers, swimmer("Ada", safe=3)))
        assert [gone(later(now, ticks)) for ticks in (2, 3)] == [[], ["Ada"]]


def test_bones_neither_eat_nor_are_eaten():
    now = Round((swimmer("Ada", 40, gone=1), swimmer("Bo", 50, safe=9)), (), (SizeSnack(HERE),))
    assert [bite.eater for bite in now.tick().bites] == ["Bo"]


def test_a_full_grown_player_wins_one_prize_and_starts_again_where_it_is():
    ada = later(Round((swimmer("Ada", FULL_GROWN - 0.1),), (fish(10),)), 3).swimmer("Ada")
    assert (ada.score, ada.fish.size, ada.fish.position, ada.safe) == (
        10 + PRIZE,
        26,
        HERE,
        SAFE - 2,
    )
    assert Round((swimmer("Bo", FULL_GROWN, gone=1),)).tick().bites == ()


def test_when_time_is_up_nobody_eats_and_then_all_start_afresh():
    four = [swimmer(name, 30, Vector(99 * n, 99), score=n) for n, name in enumerate("ABCD")]
    over = Round(tuple(four), left=1).tick()
    assert over.podium == (("D", 3), ("C", 2), ("B", 1))
    idle = evolve(over, fish=(fish(90, Vector(0, 99)), fish(9, Vector(99, 99)))).without("D").tick()
    assert (idle.bites, idle.podium) == ((), over.podium)
    fresh = later(evolve(over, left=1 - INTERVAL), 2)
    assert (fresh.left, fresh.podium) == (ROUND, ())
    assert {(one.score, one.fish.size, one.safe) for one in fresh.swimmers} == {(0, 26, SAFE)}


def test_coming_and_going_never_overstocks_the_pond_and_no_fish_appears_from_nowhere():
    now = Round((swimmer("Ada"),)).again().tick()
    busy = now
    for _ in range(20):
        busy = busy.welcome(Swimmer("Bo")).without("Bo")
    assert [one.is_in_view for one in busy.fish[len(now.fish) :]] == [False]


def test_snacks_fall_in_and_are_buried():
    now = Round(snacks=(SizeSnack(Vector(9, 700)),), left=RULES.snack_interval + 1).tick()
    assert [snack.position.y < 0 for snack in now.snacks] == [True]
