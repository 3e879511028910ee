"""How the player moves: keys, inertia, the seam, the surface and the floor."""

from math import sqrt

import pytest
from attrs import evolve
from pytest import approx  # noqa: PT013

from fishy.games.pond import Eaten, Pond, Rules, Vector
from fishy.games.pond.rules import FLOOR, SURFACE
from fishy.testing import play
from fishy.universe import Mouse, Press
from tests.games.pond.situations import MIDDLE, RULES, STILL, fish_at, holding, pond_with, worlds

ORANGE = (255, 132, 28, 255)


@pytest.mark.parametrize(
    ("key", "x", "y"), [("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1)]
)
def test_a_held_arrow_brings_the_player_to_top_speed_that_way(key, x, y):
    player = play(holding(pond_with(), key), 30).player
    assert player.velocity == Vector(x, y) * RULES.top_speed


def test_diagonals_are_no_faster_at_any_moment():
    straight = worlds(holding(pond_with(), "right"), 40)
    diagonal = worlds(holding(pond_with(), "right", "up"), 40)
    for one, other in zip(straight, diagonal, strict=True):
        assert other.player.velocity.length == approx(one.player.velocity.length)
        assert other.player.velocity.x == -other.player.velocity.y > 0


def test_opposite_keys_cancel_until_one_is_released():
    pond = play(holding(pond_with(), "left", "right"), 20)
    assert pond.player.position == MIDDLE
    assert play(pond.on_release("left"), 1).player.velocity.x > 0


def test_case_is_ignored_and_other_keys_do_nothing():
    pond = pond_with()
    assert pond.on_key("LEFT") == pond.on_key("left") != pond
    assert pond.on_key("left").on_release("Left") == pond
    assert pond.on_key("r").on_release("q").on_release("up") == pond


def drift(size):
    """Return the ticks and the distance that a player at top speed takes to stop."""
    pond = pond_with(size=size, position=Vector(100, 300), velocity=Vector(RULES.top_speed, 0))
    moving = [pond.player for pond in worlds(pond, 200) if pond.player.velocity != STILL]
    return len(moving), moving[-1].position.x - 100


def test_a_released_player_drifts_to_a_complete_halt():
    ticks, distance = drift(RULES.starting_size)
    assert ticks == int(RULES.top_speed / RULES.drag)
    assert distance == approx(RULES.top_speed**2 / (2 * RULES.drag), abs=RULES.top_speed)


def test_a_bigger_player_takes_longer_and_further_to_stop():
    ticks, distances = zip(*map(drift, (32, 40, 80, 160)), strict=True)
    assert list(ticks) == sorted(set(ticks))
    assert list(distances) == sorted(set(distances))


@pytest.mark.parametrize("size", [32, 50, 128])
def test_a_bigger_player_accelerates_more_slowly(size):
    speed = play(holding(pond_with(size=size), "right"), 5).player.velocity.x
    assert speed == approx(5 * RULES.thrust / sqrt(size / 32))


def test_the_player_faces_where_it_swims_and_stays_so_at_rest():
    going = play(holding(pond_with(), "left"), 10)
    resting = play(going.on_release("left"), 60).player
    assert resting.velocity == STILL
    assert resting.faces_left
    assert not evolve(resting, velocity=Vector(1, 0)).faces_left


@pytest.mark.parametrize(
    ("x", "key", "speed", "after"), [(799, "right", 1, 2.6), (1, "left", -1, 797.4)]
)
def test_the_player_wraps_from_each_side_to_the_other(x, key, speed, after):
    pond = pond_with(position=Vector(x, 300), velocity=Vector(speed * RULES.top_speed, 0))
    assert play(holding(pond, key), 1).player.position.x == approx(after)


@pytest.mark.parametrize("x", [0, 799.9])
def test_the_player_is_drawn_on_both_sides_of_the_seam(x):
    picture = pond_with(position=Vector(x, 300), size=128).to_draw()
    assert picture.pixel(1, 290) == picture.pixel(797, 290) == ORANGE


@pytest.mark.parametrize(("x", "beyond"), [(5, 785), (795, 15)])
def test_the_player_eats_and_is_eaten_across_the_seam(x, beyond):
    at = Vector(x, 300)
    assert pond_with(fish_at(beyond, 300, 20), position=at).on_tick().score == 80
    assert isinstance(pond_with(fish_at(beyond, 300, 60), position=at).on_tick(), Eaten)


def test_a_fish_that_is_off_screen_cannot_bite():
    lurker = fish_at(-31, 300, 60)
    assert not isinstance(pond_with(lurker, position=Vector(1, 300)).on_tick(), Eaten)


@pytest.mark.parametrize(("key", "y"), [("up", SURFACE + 10), ("down", FLOOR - 10)])
def test_surface_and_floor_stop_the_player(key, y):
    player = play(holding(pond_with(size=40), key), 120).player
    assert (player.position.y, player.velocity.y) == approx((y, 0))


def test_a_player_that_grows_against_the_floor_is_lifted_and_not_flung():
    player = pond_with(size=160, position=Vector(400, FLOOR - 10)).on_tick().player
    assert (player.position.y, player.velocity) == (FLOOR - 40, STILL)


@pytest.mark.parametrize("size", [32, 120])
@pytest.mark.parametrize("place", [(700, 120), (3, 300), (380, 480)])
def test_a_finger_brings_the_player_to_rest_under_it(size, place):
    player = evolve(pond_with(size=size).player, finger=Vector(*place))
    for _ in range(240):
        player = player.tick()
    assert player.velocity == Vector(0, 0)
    assert (player.position - Vector(*place)).length < 18


def test_a_finger_steers_as_it_moves_until_it_lifts_and_a_held_key_comes_first():
    down, drag, up = Mouse(700, 300), Mouse(400, 90, "drag"), Mouse(400, 90, "button-up")
    scripts = [[down], [down, drag], [down, drag, up], [down, Press("left")]]
    headings = [play(Pond.start(1), *script).player.heading for script in scripts]
    assert headings == [Vector(1, 0), Vector(0, -1), Vector(0, 0), Vector(-1, 0)]


def test_a_mouse_with_no_button_down_adds_nothing_to_a_replay():
    pond = Pond.start(1)
    assert pond.on_mouse(700, 300, "move") is pond


def test_the_last_games_finger_does_not_steer_the_next():
    assert play(Pond.start(1), Mouse(700, 300)).again().player.heading == Vector(0, 0)


def test_a_replay_from_before_fingers_steered_ignores_its_clicks():
    pond = Pond.start(1, rules=Rules(follows_finger=False))
    assert play(pond, Mouse(700, 300)) == pond
