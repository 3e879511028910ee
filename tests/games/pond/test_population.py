"""The fish that come and go, and how the game is won."""

from itertools import pairwise
from random import Random

import pytest
from attrs import evolve

from fishy.games.pond import GAME, BackgroundFish, Eaten, Pond, Rules, Vector, Won
from fishy.games.pond.rules import FLOOR, SURFACE, WIDTH
from fishy.testing import check_contract, play
from fishy.universe import Rng
from tests.games.pond.situations import RULES, fish_at, pond_with, worlds
from tests.games.tuning import extreme


def shows(fish):
    """Could any of its picture, which is twice as long as its body, be on screen?"""
    return -fish.size < fish.position.x < WIDTH + fish.size


@pytest.fixture(scope="module")
def game():
    """Every pond of a game that the bot wins, and then its ending."""
    history = []
    for world in worlds(GAME.start(2), 5 * 60 * 60, GAME.bot):
        if isinstance(world, Pond):
            history.append(world)
        elif history:
            return history, world
    pytest.fail("The game did not end.")


def test_the_bot_gets_past_the_title_wins_and_leaves_the_end_screen_alone(game):
    _, end = game
    assert isinstance(end, Won)
    assert not any(list(GAME.bot(world)) for world in worlds(end, 100))


def test_a_fish_crosses_from_either_side_to_the_other_and_comes_back_later():
    fish, crossings = BackgroundFish(size=50, rng=Rng(1)).waiting(), []
    for _ in range(12):
        absence = 0
        while not shows(fish):
            fish, absence = fish.tick(), absence + 1
        entering = fish
        while shows(fish):
            fish = fish.tick()
        assert RULES.shortest_absence <= absence <= RULES.longest_absence + 2
        assert (entering.position.x < 0) == (fish.position.x > WIDTH) == (fish.velocity.x > 0)
        assert SURFACE + 12.5 <= entering.position.y == fish.position.y <= FLOOR - 12.5
        assert RULES.slowest <= fish.velocity.length <= RULES.fastest
        crossings.append(entering)
    assert {one.faces_left for one in crossings} == {True, False}
    assert len({one.position.y for one in crossings}) == 12
    assert len({one.velocity.length for one in crossings}) == 12
    assert {one.size for one in crossings} == {50}


def test_no_fish_appears_or_vanishes_in_view_unless_it_is_eaten(game):
    for before, after in pairwise(game[0][:4000]):
        eaten = [meal.food for meal in after.meals if meal.age == 0]
        now = {fish.size: fish.position for fish in (*after.fish, *eaten)}
        then = {fish.size: fish.position + fish.velocity for fish in before.fish}
        for fish in (*before.fish, *after.fish):
            assert not shows(fish) or now[fish.size] == then[fish.size]


def test_the_eaten_are_replaced_with_always_some_prey_and_never_a_new_largest(game):
    history, _ = game
    assert history[-1].score > 0
    for pond in history[::10]:
        assert len(pond.fish) == RULES.population
        assert max(fish.size for fish in pond.fish) == RULES.largest
        assert any(pond.player.can_eat(fish) for fish in pond.fish)


def test_some_newcomers_are_predators_so_the_pond_stays_dangerous(game):
    newcomers = [
        after.player.can_eat(after.fish[-1])
        for before, after in pairwise(game[0])
        if after.score > before.score
    ]
    assert set(newcomers) == {True, False}


@pytest.mark.parametrize("seed", range(20))
def test_the_last_prey_is_replaced_by_prey(seed):
    pond = evolve(pond_with(fish_at(400, 300, 20), fish_at(-300, 99, 60)), rng=Rng(seed)).on_tick()
    assert [pond.player.can_eat(fish) for fish in pond.fish] == [False, False, True]


@pytest.mark.parametrize(("size", "result"), [(39.9, Won), (40, Pond), (41, Pond)])
def test_you_win_when_larger_than_every_fish_even_off_screen(size, result):
    pond = evolve(pond_with(), fish=(fish_at(100, 100, 20), fish_at(-400, 100, size)))
    assert type(pond.on_tick()) is result


def test_the_winning_meal_counts():
    end = evolve(pond_with(), fish=(fish_at(400, 300, 30), fish_at(-400, 100, 40.5))).on_tick()
    assert (type(end), end.score) == (Won, 270)


def test_no_predator_can_be_reached_in_the_first_three_seconds():
    for seed in range(100):
        pond = Pond.start(seed)
        predators = [fish for fish in pond.fish if fish.can_eat(pond.player)]
        assert 0 < len(predators) < len(pond.fish)
        assert not any(fish.ahead(ticks).is_in_view for fish in predators for ticks in (0, 180))


@pytest.mark.parametrize("seed", range(2))
def test_a_player_who_presses_nothing_is_eaten(seed):
    assert isinstance(play(Pond.start(seed), 60 * 60), Eaten)


def test_a_seed_decides_the_game():
    assert play(Pond.start(5), 50) == play(Pond.start(5), 50)
    assert Pond.start(5).fish != Pond.start(6).fish


def test_the_game_keeps_the_contract_of_every_world():
    def is_in_the_pond(world):
        at = getattr(world, "pond", world).player.position
        return 0 <= at.x <= WIDTH and SURFACE < at.y < FLOOR

    # The contract's time goes by the size of a world. The examples' tests check a full pond.
    check_contract(GAME.start(1, rules=Rules(population=3)), is_in_the_pond, runs=5)


@pytest.mark.parametrize("seed", range(20))
def test_rules_at_their_limits_still_play(seed):
    rules = extreme(Rules, Random(seed))
    for world in worlds(Pond.start(1, rules=rules), 60, GAME.bot):
        pond = getattr(world, "pond", world)
        assert {fish.rules for fish in (pond.player, *pond.fish)} == {rules}
        assert SURFACE < pond.player.position.y < FLOOR
        assert max([fish.size for fish in pond.fish], default=0) <= rules.largest
    assert world.to_draw().width == WIDTH


def test_the_pond_plays_by_its_own_rules():
    pond = Pond.start(1, rules=Rules(population=3, thrust=1.0, starting_size=50.0))
    assert (len(pond.fish), pond.player.size) == (3, 50)
    assert play(pond.on_key("right"), 2).player.velocity == Vector(2, 0)
