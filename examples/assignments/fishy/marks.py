"""The rules of the pond. The tests of the game pass with the plain version of each extra."""

import pytest


@pytest.fixture
def player(program):
    return lambda x=400, y=300, size=32, **more: program.PlayerFish(
        program.Vector(x, y), size=size, **more
    )


@pytest.fixture
def fish(program):
    return lambda size, x=400, dx=0: program.BackgroundFish(
        program.Vector(x, 300), program.Vector(dx, 0), size
    )


def test_an_arrow_is_held_until_it_is_released(player):
    assert player().press("up").press("x").press("left").release("up").held == {"left"}


def test_the_player_wraps_round(player):
    assert player(x=799.9, held=frozenset({"right"})).tick().position.x < 5


def test_a_fish_crosses_tail_and_all(fish):
    assert (fish(40, x=830, dx=1).has_crossed, fish(40, x=850, dx=1).has_crossed) == (False, True)


def test_the_larger_fish_eats(fish):
    assert (fish(30).is_edible_by(fish(40)), fish(40).is_edible_by(fish(30))) == (True, False)


def test_a_meal_adds_a_share_of_its_area(player, fish, program):
    assert fish(60).feed(player(size=40, rules=program.Rules(growth=0.25))).size == pytest.approx(
        50
    )


def test_a_larger_fish_ends_the_game(player, fish, program):
    pond = program.Pond(player(), (fish(90),))
    assert pond.judge() == program.Eaten(pond)


def test_the_largest_fish_wins(player, fish, program):
    pond = program.Pond(player(size=91), (fish(90, x=100),))
    assert pond.judge() == program.Won(pond)


def test_extra_points_go_by_volume(fish):
    assert (fish(20).points, fish(40).points) == (80, 640)


def test_extra_the_player_gathers_speed(player):
    assert player(held=frozenset({"right"})).steered().x == pytest.approx(0.24)


def test_extra_a_large_player_is_heavy(player):
    assert player(size=128).inertia == pytest.approx(2)


def test_extra_a_size_snack_grows_the_player(player, program):
    assert program.SizeSnack().feed(player(size=100)).size == pytest.approx(105)


def test_extra_a_speed_snack_boosts_the_player(player, program):
    assert program.SpeedSnack().feed(player()).boost == 360


@pytest.mark.hidden
class TestGame:
    def test_a_key_may_come_twice_or_never_have_been_held(self, player):
        assert player().release("up").press("down").press("down").held == {"down"}

    @pytest.mark.points(2)
    def test_the_player_stays_in_the_water(self, player):
        for key, y, limit in [("up", 56.1, 56), ("down", 555.9, 556), ("down", 570, 556)]:
            assert player(y=y, held=frozenset({key})).tick().position.y == pytest.approx(limit)

    def test_a_boost_runs_down_and_a_fish_remembers_its_way(self, player, program):
        assert [player(boost=boost).tick().boost for boost in (0, 5)] == [0, 4]
        assert player(velocity=program.Vector(-1, 0)).tick().faced_left

    def test_a_fish_on_its_way_in_has_not_crossed(self, fish):
        ways = [(-41, -1), (-40, -1), (-99, 1), (840, 1), (899, -1), (899, 0)]
        assert [fish(40, x, dx).has_crossed for x, dx in ways] == [True] + [False] * 5

    def test_equals_pass_each_other(self, player, fish, program):
        pond = program.Pond(player(size=40), (fish(40),))
        assert pond.judge() == pond

    def test_only_a_larger_fish_that_touches_catches(self, player, fish, program):
        assert not program.Pond(player(), (fish(20), fish(90, x=100))).is_caught

    def test_a_fish_out_of_view_is_a_rival_but_no_danger(self, player, fish, program):
        pond = program.Pond(player(x=1), (fish(20), fish(40, x=-21)))
        assert (pond.is_won, pond.is_caught) == (False, False)


@pytest.mark.hidden
class TestExtras:
    def test_points_follow_the_rules_and_round_down(self, fish, program):
        assert fish(15).with_rules(program.Rules(points_per_volume=0.5)).points == 1687

    def test_the_player_drifts_and_is_no_faster_on_a_slant(self, player, program):
        assert player(velocity=program.Vector(2, 0)).steered().x == pytest.approx(1.89)
        fast = player(velocity=program.Vector(2.5, 2.5), held=frozenset({"right", "down"}))
        assert fast.steered().length == pytest.approx(3.6)

    def test_weight_follows_the_rules(self, player, program):
        assert player(size=54, rules=program.Rules(starting_size=24)).inertia == pytest.approx(1.5)

    def test_a_size_snack_follows_the_rules(self, player, program):
        fed = program.SizeSnack().feed(player(size=40, rules=program.Rules(snack_growth=1.5)))
        assert fed.size == pytest.approx(60)

    def test_boosts_neither_add_up_nor_shorten(self, player, program):
        fed = [program.SpeedSnack().feed(player(boost=boost)) for boost in (100, 500)]
        assert [one.boost for one in fed] == [360, 500]
