"""What every kind of fish and snack promises, whoever wrote it."""

import runpy
from pathlib import Path

import pytest
from attrs import evolve, frozen
from attrs.exceptions import FrozenInstanceError

from fishy.games.pond import MENU, SPECIES, BackgroundFish, Fish, PlayerFish, Snack, Vector
from fishy.image import circle
from fishy.testing import check_class
from fishy.universe import Tone
from tests.games.pond.situations import GIANT, MIDDLE, RULES, pond_with, worlds

EXAMPLE = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "new_snack.py"))
Pearl = EXAMPLE["Pearl"]


@frozen
class Crumb(Snack):
    """The least that a new snack must define."""

    def feed(self, player):
        return player.fattened(1)

    def draw(self, player):
        return circle(self.size / 2, "solid", "tan")


FISH = [PlayerFish, *map(type, SPECIES)]
SNACKS = [*map(type, MENU), Pearl, Crumb]
PLAYER = PlayerFish(MIDDLE, size=60)


def is_a_frozen_value(food):
    with pytest.raises(FrozenInstanceError):
        food.size = 1
    return len({food, evolve(food)}) == 1


def ticks_to_its_own_kind_moved_by_its_velocity(food):
    later = evolve(food, position=MIDDLE, velocity=Vector(1, 2)).tick()
    return type(later) is type(food) and later.position == MIDDLE + later.velocity != MIDDLE


def changes_the_player_that_eats_it(food):
    assert PLAYER.can_eat(food) or food.size >= PLAYER.size
    assert type(PLAYER.eat(food)) is PlayerFish
    assert PLAYER.eat(food) == food.feed(PLAYER) != PLAYER


def has_points_a_caption_and_a_tune(food):
    return food.points >= 0 and food.caption and [Tone(pitch) for pitch in food.tune]


def touches_and_is_touched_alike(food):
    near, far = (type(food)(Vector(x, 300), size=26) for x in (440, 445))
    assert (PLAYER.touches(near), near.touches(PLAYER)) == (True, True)
    assert (PLAYER.touches(far), far.touches(PLAYER)) == (False, False)


def eats_only_the_strictly_smaller(fish: Fish, other: Fish):
    sizes = (fish.size - 0.1, fish.size, fish.size + 0.1)
    return [fish.can_eat(evolve(other, size=size)) for size in sizes] == [True, False, False]


def test_every_fish_and_snack_keeps_its_contract():
    check_class(
        Fish | Snack,
        is_a_frozen_value,
        ticks_to_its_own_kind_moved_by_its_velocity,
        changes_the_player_that_eats_it,
        has_points_a_caption_and_a_tune,
        touches_and_is_touched_alike,
        eats_only_the_strictly_smaller,
    )


@pytest.mark.parametrize("kind", FISH + SNACKS)
def test_food_is_drawn_round_its_centre_and_to_its_size(kind):
    small, large = (kind(MIDDLE, size=size).draw(PLAYER) for size in (26, 52))
    assert small.pixel(small.width // 2, small.height // 2)[3] == 255
    assert large.width == 2 * small.width >= 52


@pytest.mark.parametrize("kind", FISH)
def test_a_fish_faces_where_it_swims(kind):
    def white_side(speed):  # the white of the eye
        picture = kind(MIDDLE, Vector(speed, 0), size=128).draw(PlayerFish(size=200))
        return [x for x in (-30, 30) if picture.pixel(128 + x, 57)[:3] == (255, 255, 255)]

    assert (white_side(-1), white_side(1)) == ([-30], [30])


@pytest.mark.parametrize("kind", SNACKS)
def test_a_snack_is_eaten_once_in_a_pond_by_a_player_of_any_size(kind):
    pond = pond_with(snacks=(kind(MIDDLE, size=80),))
    fed = pond.on_tick()
    assert (fed.snacks, fed.score) == ((), kind().points)
    assert fed.player == pond.player.tick().eat(kind(size=80))


def test_predators_differ_from_prey_in_outline_and_not_only_in_colour():
    def outline(player_size):
        picture = BackgroundFish(size=64).draw(PlayerFish(size=player_size))
        return {(x, y) for x in range(128) for y in range(64) if picture.pixel(x, y)[3] > 127}

    assert len(outline(63) ^ outline(65)) > 200
    assert outline(64) == outline(65)  # an equal is harmless


def test_a_pearl_pays_and_shrinks_the_player_but_not_below_its_start():
    fed = pond_with(snacks=(Pearl(MIDDLE),), size=100).on_tick()
    assert (fed.score, fed.player.size) == (5000, 90)
    assert PlayerFish(size=33).eat(Pearl()).size == RULES.starting_size


def test_pearls_keep_turning_up_in_this_game_and_the_next():
    pond = evolve(EXAMPLE["world"].again(), fish=(GIANT,), snacks=())
    ponds = worlds(pond, 10 * RULES.snack_interval)
    served = [type(pond.snacks[-1]) for pond in ponds if pond.ticks % RULES.snack_interval == 0]
    assert served.count(Pearl) >= 2
    assert len(set(served)) == 3
