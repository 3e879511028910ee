"""New kinds of fish, player and pond, added without editing the game."""

import pytest
from attrs import evolve, frozen
from new_fish import Eel, world

from fishy.games.pond import (
    BackgroundFish,
    Eaten,
    PlayerFish,
    Pond,
    Rules,
    SizeSnack,
    Vector,
    Won,
)
from fishy.games.pond.rules import FLOOR, SURFACE
from tests.games.pond.situations import GIANT, MIDDLE, fish_at, worlds


@frozen
class Shark(PlayerFish):
    teeth: int = 3


def kinds_in(pond):
    return [type(fish) for fish in pond.fish]


def test_the_species_share_a_new_pond_and_the_next():
    for pond in (world, Eaten(world).on_key("r"), Won(world).on_key("r").again()):
        assert kinds_in(pond) == [BackgroundFish, Eel] * 9


def test_a_newcomer_is_a_copy_of_any_of_the_examples():
    pond = Pond.start(1, species=(Eel(climb=1), Eel(climb=2), Eel(climb=3)))
    newcomers = evolve(pond, fish=(GIANT,)).refill(31).fish[1:]
    assert {fish.climb for fish in newcomers} == {1, 2, 3}
    assert len({fish.size for fish in newcomers}) == 30


def test_an_eel_keeps_coming_back_and_stays_in_the_water():
    eel, arrivals = world.fish[1], 0
    for _ in range(5000):
        before, eel = eel, eel.tick()
        arrivals += eel.is_in_view and not before.is_in_view
        assert SURFACE < eel.position.y < FLOOR
    assert (type(eel), arrivals >= 3) == (Eel, True)


@pytest.mark.parametrize("species", [(), (Eel,), Eel(), [Eel()], (SizeSnack(),)])
def test_species_that_cannot_be_copied_are_refused_with_an_example(species):
    with pytest.raises(TypeError, match=r"^Give one fish of each kind, as in species="):
        Pond.start(1, species=species)


def test_a_player_of_your_own_kind_survives_r_and_starts_afresh():
    old = Shark(Vector(9, 99), Vector(-3, 1), 120, boost=50, faced_left=True, teeth=7).press("up")
    again = Eaten(evolve(Pond.start(1), player=old)).on_key("r")
    assert again.player == Shark(MIDDLE, size=32, teeth=7).press("up")


def test_a_pond_of_your_own_kind_plays_again_from_its_own_start():
    @frozen
    class Reef(Pond):
        @classmethod
        def start(cls, seed, **choices):
            return evolve(super().start(seed, **choices), score=7)

    again = evolve(Reef.start(1), score=500).again()
    assert (type(again), again.score) == (Reef, 7)


def test_the_ponds_rules_decide_what_a_hand_made_fish_scores_and_says():
    pond = Pond.start(1, rules=Rules(points_per_volume=1))
    (fed,) = worlds(evolve(pond, fish=(fish_at(400, 300, 20), GIANT)), 1)
    assert (fed.score, fed.meals[0].food.caption) == (8000, "+8,000")


def test_a_class_on_the_menu_is_refused_with_an_example():
    with pytest.raises(TypeError, match=r"^Give one snack of each kind, as in menu="):
        Pond.start(1, menu=(SizeSnack,))
