"""The edge cases that the examples leave out. `python -m fishy review` asks for each of them."""

import unittest

from attrs import evolve

from . import BackgroundFish, Body, Eaten, PlayerFish, Pond, Rules, SizeSnack, SpeedSnack, Vector
from .rules import FLOOR, WIDTH
from .snacks import Snack

HERE = Vector(400, 300)
PLAYER, SHARK = PlayerFish(HERE, size=40), BackgroundFish(HERE, size=90)


def test_bodies_that_swim_side_by_side_never_touch() -> None:
    assert not Body(Vector(50, 0), Vector(40, 0)).touches(Body(Vector(0, 0), Vector(40, 0)))


def test_a_fish_at_rest_looks_right_and_neither_crosses_nor_arrives() -> None:
    for x in (-100, WIDTH + 100):
        fish = BackgroundFish(Vector(x, 300))
        assert not any([fish.faces_left, fish.has_crossed, fish.is_arriving])


def test_a_fish_leaves_the_view_at_half_its_length_and_has_crossed_beyond_all_of_it() -> None:
    assert not BackgroundFish(Vector(-20, 300), size=40).is_in_view
    assert not BackgroundFish(Vector(-40, 300), Vector(-1, 0), size=40).has_crossed
    assert not BackgroundFish(Vector(WIDTH + 40, 300), Vector(1, 0), size=40).has_crossed


def test_a_waiting_fish_is_its_absence_away() -> None:
    rules = Rules(slowest=3, fastest=3, shortest_absence=10, longest_absence=10)
    fish = BackgroundFish(size=40, rules=rules).waiting()
    assert (fish.position.x, fish.velocity.x) in ((-70, 3), (WIDTH + 70, -3))


def test_the_player_stops_at_the_sand_and_shows_beyond_the_nearer_seam() -> None:
    assert (
        PlayerFish(Vector(400, FLOOR - 11), Vector(0, 3), size=40).tick().position.y == FLOOR - 10
    )
    assert PLAYER.places[1].x == 400 - WIDTH


def test_snacks_sink_until_they_are_buried() -> None:
    sinking, buried = (SizeSnack(Vector(9, FLOOR + depth), size=20) for depth in (20, 21))
    assert Pond(PLAYER, (), (sinking, buried)).swim().snacks == (sinking,)


def test_a_snack_is_served_only_on_time_and_falls_inside_the_pond() -> None:
    assert Pond(PLAYER, ()).swim().serve().snacks == ()
    assert Pond(PLAYER, ()).drop(SizeSnack(size=WIDTH / 2)).snacks[0].position.x == WIDTH / 2


def test_a_meal_is_shown_and_heard_and_leaves_the_rest() -> None:
    far = SpeedSnack()
    pond = Pond(PLAYER, (), (SizeSnack(HERE), far), score=7).dine().swim()
    assert (pond.snacks, pond.ticks, pond.to_score()) == ((far,), 1, {"score": 7})
    assert [one.caption for one in (pond.meals[0].food, far)] == ["Bigger!", "Faster!"]
    assert Pond(PLAYER, ()).to_play() == () != Pond(PLAYER, ()).after_eating(far).to_play()


def test_a_caught_player_eats_nothing_and_is_eaten() -> None:
    pond = Pond(PLAYER, (SHARK,), (SizeSnack(HERE),))
    assert pond.dine() == pond
    assert type(pond.on_tick()) is Eaten


def test_a_new_kind_of_snack_has_a_caption_and_goes_on_the_menu_as_a_value() -> None:
    class Pearl(Snack):
        feed, draw = SizeSnack.feed, SizeSnack.draw

    assert Pearl().caption == "Yum!"
    with unittest.TestCase().assertRaisesRegex(TypeError, "one snack of each"):  # noqa: PT027
        Pond.start(1, menu=(Pearl,))  # type: ignore[arg-type]


def test_an_equal_is_not_beaten() -> None:
    assert not Pond(PLAYER, (evolve(SHARK, size=40),)).is_won


def test_letting_go_undoes_a_press() -> None:
    assert Pond(PLAYER, ()).on_key("up").on_release("up") == Pond(PLAYER, ())
