"""Whole games: by the bot, and by chance under any rules."""

from random import Random

import pytest

from fishy.games.simon import GAME, Answering, GameOver, Menu, Round, Rules
from fishy.testing import check_contract, play
from tests.games.simon.playing import SQUARES, turn
from tests.games.tuning import extreme


@pytest.mark.parametrize("reverse", [False, True])
def test_the_bot_leaves_the_menu_and_never_loses(reverse):
    world = Menu.start(3, reverse=reverse)
    for _ in range(1100):
        world = play(world, *GAME.bot(world), 1)
    # Round n takes 8 ticks of lead-in, 10n - 5 of flashes, 5n - 1 of answers and 7 of cheering.
    assert (world.score, world.puzzle.level) == (11, 2)
    assert not isinstance(world, GameOver)


def test_the_bot_leaves_game_over_alone():
    assert not GAME.bot(play(turn(0), 40))


@pytest.mark.parametrize("seed", range(12))
def test_any_play_under_any_rules_keeps_the_game_sound(seed):
    random = Random(seed)
    world = Menu.start(seed, rules=extreme(Rules, random) if seed % 2 else Rules())
    for _ in range(120):
        click = random.randrange(640), random.randrange(520)
        steps = [1, 4, 30, click, "3", "r", "v", " ", "left"]
        if isinstance(world, Answering):
            assert world.countdown > 0
            steps += [SQUARES[world.puzzle.due_after(world.answers)]] * 20
        world = play(world, random.choice(steps))
        assert world.lit in (None, 0, 1, 2, 3)
        assert (world.to_draw().width, world.to_draw().height) == (640, 520)
        assert len(world.to_play()) <= 1
        if isinstance(world, Round):
            assert len(world.pattern) - world.score in (0, 1)


@pytest.mark.parametrize("world", [Menu.start(1), turn(0)], ids=["menu", "turn"])
def test_the_game_keeps_the_contract_of_a_world(world):
    check_contract(world, keys=["3", "r", "v", " ", "left"], runs=5)
