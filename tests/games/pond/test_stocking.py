"""Where fish come from. Each roll of chance is spent once, in a fixed order."""

import pytest

from fishy.games.pond import SPECIES, BackgroundFish, PlayerFish, Pond, Vector
from fishy.games.pond.rules import FLOOR, SURFACE
from fishy.games.pond.stocking import hatch, moved_into_view, newcomer
from fishy.universe import Rng
from tests.games.pond.situations import RULES, fish_at, pond_with

PLAYER = PlayerFish(size=40)


def after_rolls(rng, count):
    for _ in range(count):
        _, rng = rng.uniform(0, 1)
    return rng


def test_a_crossing_takes_a_roll_each_for_side_depth_speed_and_absence():
    heading, rng = Rng(3).choice((-1, 1))
    depth, rng = rng.uniform(SURFACE + 10, FLOOR - 10)
    speed, rng = rng.uniform(RULES.slowest, RULES.fastest)
    absence, rng = rng.uniform(RULES.shortest_absence, RULES.longest_absence)
    fish = BackgroundFish(size=40, rng=Rng(3)).waiting()
    assert (fish.position.y, fish.velocity.x, fish.rng) == (depth, heading * speed, rng)
    assert abs(fish.position.x - 400) == pytest.approx(440 + speed * absence)


def test_each_way_of_stocking_hands_on_an_unused_rng():
    rng, fish = Rng(5), BackgroundFish()
    assert hatch(fish, 20, RULES, rng)[1] == moved_into_view(fish, rng)[1] == after_rolls(rng, 1)
    assert newcomer(SPECIES, (fish,), PLAYER, rng)[1] == after_rolls(rng, 2)
    assert newcomer(SPECIES * 2, (fish,), PLAYER, rng)[1] == after_rolls(rng, 3)


@pytest.mark.parametrize(("predators", "largest"), [(2, 40 * 1.8), (3, 40 * 0.85)])
def test_a_newcomer_is_a_predator_only_if_at_most_three_in_ten_then_are(predators, largest):
    shoal = (fish_at(0, 0, 170),) * predators + (fish_at(0, 0, 20),) * (9 - predators)
    sizes = [newcomer(SPECIES, shoal, PLAYER, Rng(seed))[0].size for seed in range(300)]
    assert 0.3 * largest <= min(sizes) < 0.33 * largest
    assert 0.97 * largest < max(sizes) <= largest


@pytest.mark.parametrize("seed", range(3))
def test_the_first_prey_start_in_the_third_that_they_came_in_by(seed):
    prey = [fish for fish in Pond.start(seed).fish if fish.size < 32]
    assert all(0 <= abs(fish.position.x - 800 * fish.faces_left) <= 800 / 3 for fish in prey)
    assert {fish.faces_left for fish in prey} == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_fish_comes_later_by_three_ticks_a_pixel(seed):
    giant = Pond.start(seed).fish[-1]
    ticks_away = (abs(giant.position.x - 400) - 400 - 170) / giant.velocity.length
    assert RULES.shortest_absence <= ticks_away - 3 * 170 <= RULES.longest_absence


def test_a_snack_falls_in_wholly_on_screen():
    xs = [snack.position.x for seed in range(200) for snack in Pond.start(seed).snacks]
    assert 26 <= min(xs) < 40
    assert 760 < max(xs) <= 774


def test_a_fish_that_is_out_of_view_neither_eats_nor_is_eaten():
    ponds = [pond_with(fish_at(x, 300, 20), position=Vector(1, 300)) for x in (-9, -11)]
    assert [pond.on_tick().score for pond in ponds] == [80, 0]
    ponds = [pond_with(fish_at(x, 300, 60), position=Vector(1, 300)) for x in (-29, -31)]
    assert [pond.is_caught for pond in ponds] == [True, False]
