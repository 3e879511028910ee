"""What every kind of fish and snack promises, whoever wrote it."""

import runpy
from pathlib import Path

import pytest
from attrs import evolve, frozen
from attrs.exceptions import FrozenInstanceError

from fishy.games.pond import BackgroundFish, Fish, PlayerFish, Snack, Vector
from fishy.image import circle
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


def kinds(base):
    """Return the classes under a base. attrs builds each twice, and the later one is real."""
    direct = {kind.__name__: kind for kind in base.__subclasses__()}.values()
    return [kind for child in direct for kind in (child, *kinds(child))]


FISH = [kind for kind in kinds(Fish) if kind.__module__.startswith("fishy.")]
SNACKS = kinds(Snack)
PLAYER = PlayerFish(MIDDLE, size=60)


def test_the_contracts_cover_every_kind():
    assert {"PlayerFish", "BackgroundFish"} <= {kind.__name__ for kind in FISH}
    assert {"SizeSnack", "SpeedSnack", "Pearl", "Crumb"} <= {kind.__name__ for kind in SNACKS}


@pytest.mark.parametrize("kind", FISH + SNACKS)
class TestFood:
    def test_is_a_frozen_value(self, kind):
        assert len({kind(MIDDLE), kind(MIDDLE)}) == 1
        with pytest.raises(FrozenInstanceError):
            kind(MIDDLE).size = 1

    def test_ticks_to_its_own_kind_moved_by_its_velocity(self, kind):
        later = kind(MIDDLE, Vector(1, 2)).tick()
        assert type(later) is kind
        assert later.position == MIDDLE + later.velocity != MIDDLE

    def test_changes_the_player_that_eats_it(self, kind):
        food = kind(MIDDLE)
        assert PLAYER.can_eat(food)
        assert type(PLAYER.eat(food)) is PlayerFish
        assert PLAYER.eat(food) == food.feed(PLAYER) != PLAYER

    def test_has_points_a_caption_and_a_tune(self, kind):
        food = kind(MIDDLE)
        assert food.points >= 0
        assert food.caption
        assert [Tone(pitch) for pitch in food.tune]

    def test_is_drawn_round_its_centre_and_to_its_size(self, kind):
        small, large = (kind(MIDDLE, size=size).draw(PLAYER) for size in (26, 52))
        assert small.pixel(small.width // 2, small.height // 2)[3] == 255
        assert large.width == 2 * small.width >= 52

    def test_touches_and_is_touched_alike(self, kind):
        near, far = kind(Vector(440, 300), size=26), kind(Vector(445, 300), size=26)
        assert (PLAYER.touches(near), near.touches(PLAYER)) == (True, True)
        assert (PLAYER.touches(far), far.touches(PLAYER)) == (False, False)


@pytest.mark.parametrize("kind", FISH)
class TestFish:
    @pytest.mark.parametrize("other", FISH)
    def test_eats_only_the_strictly_smaller(self, kind, other):
        answers = [kind(size=30).can_eat(other(size=size)) for size in (29, 30, 31)]
        assert answers == [True, False, False]

    def test_faces_where_it_swims(self, kind):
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
