"""Contact, growth, points and snacks."""

from itertools import permutations, product
from math import cos, radians, sin, sqrt
from random import Random

import pytest
from attrs import evolve
from pytest import approx  # noqa: PT013

from fishy.games.pond import (
    BackgroundFish,
    Eaten,
    PlayerFish,
    Pond,
    SizeSnack,
    SpeedSnack,
    Vector,
)
from fishy.games.pond.rules import FLOOR
from fishy.testing import play
from tests.games.pond.situations import GIANT, MIDDLE, RULES, fish_at, holding, pond_with, worlds


def test_the_strictly_larger_eats_the_other():
    prey = fish_at(400, 300, 39.999)
    fed = pond_with(prey).on_tick()
    assert prey not in fed.fish
    assert fed.player.size > 40
    assert isinstance(pond_with(fish_at(400, 300, 40.001)).on_tick(), Eaten)


def test_equal_sizes_pass():
    pond = play(pond_with(fish_at(350, 300, 40, speed=2)), 50)
    assert (pond.fish[0], pond.player.size, pond.score) == (fish_at(450, 300, 40, speed=2), 40, 0)


@pytest.mark.parametrize("degrees", range(0, 360, 15))
def test_contact_follows_the_oval_bodies(degrees):
    # Ovals of 40 × 20 and 100 × 50 touch when their centres lie on an oval of 140 × 70.
    def is_eaten(share):
        x, y = 70 * cos(radians(degrees)), 35 * sin(radians(degrees))
        shark = fish_at(400 + share * x, 300 + share * y, 100)
        return isinstance(pond_with(shark).on_tick(), Eaten)

    assert is_eaten(0.99)
    assert not is_eaten(1.01)


@pytest.mark.parametrize("fish", [PlayerFish(size=128), fish_at(0, 0, 128), fish_at(0, 0, 256)])
def test_the_body_that_collides_is_the_one_that_is_drawn(fish):
    picture = fish.draw(PlayerFish(size=200))

    def opacity(degrees, share):
        x = picture.width / 2 + share * fish.size / 2 * cos(radians(degrees))
        y = picture.height / 2 + share * fish.height / 2 * sin(radians(degrees))
        return picture.pixel(int(x), int(y))[3]

    assert {opacity(degrees, 0.95) for degrees in range(0, 360, 10)} == {255}
    assert {opacity(degrees, 1.08) for degrees in range(-40, 70, 10)} == {0}  # clear of the fins


def test_several_meals_in_one_tick_give_one_result_in_any_order():
    fish = (fish_at(400, 300, 13.7), fish_at(405, 300, 29.1), fish_at(395, 300, 29.1))
    snacks = (SizeSnack(MIDDLE), SpeedSnack(MIDDLE))
    results = {
        pond_with(*some, snacks=others).on_tick()
        for some in permutations(fish)
        for others in permutations(snacks)
    }
    assert [len(pond.meals) for pond in results] == [5]


def test_a_meal_does_not_save_the_player_from_a_predator_met_in_the_same_tick():
    for fish in permutations([fish_at(400, 300, 39), fish_at(400, 300, 40.1)]):
        end = pond_with(*fish, snacks=(SizeSnack(MIDDLE),)).on_tick()
        assert (type(end), end.score) == (Eaten, 0)


def test_a_meal_does_not_let_the_player_eat_an_equal_met_in_the_same_tick():
    for fish in permutations([fish_at(400, 300, 20), fish_at(400, 300, 40)]):
        assert pond_with(*fish).on_tick().score == 80


@pytest.mark.parametrize(
    ("start", "velocity", "prey"),
    [
        (Vector(300, 300), Vector(200, 0), Vector(400, 300)),
        (Vector(400, 200), Vector(0, 200), Vector(400, 300)),
        (Vector(400, 300), Vector(0, 900), Vector(400, 400)),  # and stopped by the floor
        (Vector(700, 300), Vector(200, 0), Vector(760, 300)),  # and through the seam
    ],
)
def test_no_speed_takes_the_player_through_a_fish(start, velocity, prey):
    pond = pond_with(BackgroundFish(prey, size=10), position=start, velocity=velocity, boost=99)
    assert pond.on_tick().score == 10


def test_no_speed_takes_a_fish_through_the_player():
    assert isinstance(pond_with(fish_at(200, 300, 50, speed=400)).on_tick(), Eaten)


def test_each_meal_grows_the_player_and_a_bigger_meal_more():
    for size, meal, more in product((24, 32.5, 99, 300), (1, 2.5, 11, 20), (0.01, 0.4, 1, 3)):
        player = PlayerFish(size=size)
        small, big = (player.eat(BackgroundFish(size=one)).size for one in (meal, meal + more))
        assert size < small < big
        assert small == approx(sqrt(size**2 + RULES.growth * meal**2))


def test_one_big_fish_scores_more_than_small_ones_of_the_same_size_or_area():
    random = Random(1)
    shoals = [[random.uniform(5, 80) for _ in range(random.randint(2, 8))] for _ in range(60)]
    for sizes in [[5, 5], [5, 80], [80] * 8, *shoals]:
        several = sum(BackgroundFish(size=size).points for size in sizes)
        assert BackgroundFish(size=sum(sizes)).points > several
        assert BackgroundFish(size=sqrt(sum(size**2 for size in sizes))).points > several


def test_meals_add_to_the_score():
    pond = evolve(pond_with(fish_at(400, 300, 10), fish_at(400, 300, 30)), score=5).on_tick()
    assert pond.to_score() == {"score": 5 + 10 + 270}


def test_a_size_snack_grows_the_player_at_once():
    pond = pond_with(snacks=(SizeSnack(MIDDLE),)).on_tick()
    assert (pond.player.size, pond.snacks) == (40 * RULES.snack_growth, ())


def test_a_speed_snack_boosts_the_player_for_a_time():
    pond = holding(pond_with(snacks=(SpeedSnack(MIDDLE),)).on_tick(), "right")
    speeds = [later.player.velocity.x for later in worlds(pond, RULES.boost_duration + 30)]
    assert speeds[30] == speeds[RULES.boost_duration - 1] == RULES.top_speed * RULES.boost_factor
    assert speeds[RULES.boost_duration - 1] > speeds[RULES.boost_duration] > speeds[-1]
    assert speeds[-1] == RULES.top_speed


def test_a_second_speed_snack_starts_the_time_again():
    assert PlayerFish(boost=5).eat(SpeedSnack()).boost == RULES.boost_duration


def test_a_gauge_shows_how_much_boost_is_left():
    def gauge(boost):
        picture = pond_with(boost=boost).to_draw()
        return sum(picture.pixel(x, 70) == (255, 220, 60, 255) for x in range(350, 500))

    assert [gauge(RULES.boost_duration // part) for part in (1, 2, 9999)] == [120, 60, 0]


def test_snacks_fall_in_from_above_and_vanish_only_under_the_sand():
    pond = evolve(Pond.start(1), fish=(GIANT,), player=PlayerFish(Vector(0, 300), size=1))
    history = [later.snacks for later in worlds(pond, 2 * RULES.snack_interval + 5)]
    dropped = history[RULES.snack_interval - 1][-1]
    assert dropped.position.y + dropped.size / 2 < 0
    deepest = max(snack.position.y - snack.size / 2 for snacks in history for snack in snacks)
    assert FLOOR + 8 < deepest < FLOOR + 20
    assert max(map(len, history)) == 3


def test_a_meal_sounds_and_shows_briefly():
    fed = pond_with(snacks=(SizeSnack(MIDDLE),)).on_tick()
    heard = [tone.frequency for pond in (fed, *worlds(fed, 60)) for tone in pond.to_play()]
    assert heard == [pitch for pitch in SizeSnack.tune for _ in range(4)]
    assert not fed.to_draw().looks_like(evolve(fed, meals=()).to_draw())
    assert play(fed, 60).meals == ()


def test_a_boost_raises_thrust_as_much_as_speed():
    def gain(boost):
        return PlayerFish(MIDDLE, size=32, boost=boost).press("right").tick().velocity.x

    assert (gain(0), gain(9)) == approx((0.24, 0.24 * 1.6))


def test_a_short_boost_does_not_replace_a_longer_one():
    assert PlayerFish(boost=1000).eat(SpeedSnack()).boost == 1000


def test_serving_spends_one_roll_on_the_kind_of_snack_and_the_next_on_its_place():
    pond = evolve(Pond.start(1), snacks=(), ticks=RULES.snack_interval)
    kind, rng = pond.rng.choice(pond.menu)
    x, rng = rng.uniform(26, 800 - 26)
    served = pond.serve()
    assert (served.snacks, served.rng) == ((kind.dropped(x, RULES.sinking_speed),), rng)


def test_the_newest_meal_is_the_one_that_sounds():
    pond = play(pond_with(snacks=(SizeSnack(MIDDLE),)), 2)
    pond = evolve(pond, snacks=(SpeedSnack(MIDDLE),)).on_tick()
    assert [tone.frequency for tone in pond.to_play()] == [SpeedSnack.tune[0]]


@pytest.mark.parametrize("order", [1, -1])
def test_a_larger_fish_is_drawn_over_a_smaller(order):
    shark, minnow = fish_at(200, 200, 150), fish_at(200, 200, 20)
    both, alone = pond_with(*[shark, minnow][::order]).to_draw(), pond_with(shark).to_draw()
    assert both.pixel(200, 196) == alone.pixel(200, 196)
    assert both.pixel(200, 196) != pond_with(minnow).to_draw().pixel(200, 196)


def test_growing_into_a_predator_leaves_one_tick_to_get_away():
    shark = fish_at(400 + 70.5, 300, 100)  # half a pixel clear of a player of size 40
    fed = pond_with(shark, snacks=(SizeSnack(MIDDLE),)).on_tick()
    assert (type(fed), type(fed.on_tick())) == (Pond, Eaten)


def test_being_caught_does_not_depend_on_what_was_eaten_before():
    fed = pond_with(snacks=(SizeSnack(MIDDLE),)).on_tick()
    assert type(evolve(fed, fish=(fish_at(400, 300, 100),)).judge()) is Eaten


def test_fish_are_drawn_over_snacks_and_the_player_over_all():
    def middle_of(*fish, **more):
        return pond_with(*fish, **more).to_draw().pixel(400, 296)

    shark, away = fish_at(400, 300, 150), Vector(99, 99)
    assert middle_of(shark, snacks=(SizeSnack(MIDDLE),), position=away) == middle_of(
        shark, position=away
    )
    assert middle_of(shark) == middle_of()


def test_a_caption_lasts_four_fifths_of_a_second():
    fed = pond_with(snacks=(SizeSnack(MIDDLE),)).on_tick()
    assert [len(play(fed, ticks).meals) for ticks in (48, 49)] == [1, 0]
