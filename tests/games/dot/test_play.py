"""Whole games: by the bot, and by chance under any rules."""

from random import Random

import pytest

from fishy.games.dot import GAME, Circle, DotGame, Grid, Point, Rules
from fishy.testing import check_contract, play
from tests.games.tuning import extreme


def demo(game, ticks):
    for _ in range(ticks):
        game = play(game, *GAME.bot(game), 1)
        yield game


def test_the_bot_fills_the_board_without_a_miss_and_then_leaves_it_alone():
    games = list(demo(DotGame.start(1, rules=Rules(first_size=4)), 16 * 20))
    scores = [game.score for game in games]
    assert scores == sorted(scores)
    assert scores[-1] >= 8 * 10 + 8 * 1
    assert games[-1].board.is_all_pink()
    assert not list(GAME.bot(games[-1]))


def test_the_bot_plays_on_without_pink():
    *_, game = demo(DotGame.start(1, pink=False), 200)
    assert game.score >= 33  # the dot passes its target at least once in 30 ticks


@pytest.mark.parametrize("seed", range(12))
def test_any_play_under_any_rules_keeps_the_game_sound(seed):
    random = Random(seed)
    game = DotGame.start(seed, rules=extreme(Rules, random) if seed % 2 else Rules())
    for _ in range(80):
        click = random.randrange(510), random.randrange(540)
        game = play(game, random.choice([1, 2, 3, click, click, random.choice("gggr473")]))
        board = game.board
        assert game.score >= 0
        assert board.grid.has(game.dot.cell)
        assert not board.pink & board.gray
        assert all(board.grid.has(cell) for cell in board.pink | board.gray)
        assert game.to_draw().width == 510
        assert len(game.to_play()) <= 2


@pytest.mark.parametrize("size", [4, 7, 10, 13])
def test_looking_only_at_nearby_cells_misses_none_that_are_touched(size):
    grid, random = Grid(size), Random(size)
    for radius in (10, 20, 30, 40, 50, 125) * 4:
        circle = Circle(Point(random.randrange(0, 510, 5), random.randrange(0, 540, 5)), radius)
        assert grid.touched_by(circle) == {
            cell
            for cell in grid.cells()
            if circle.touches_box(grid.top_left(cell), grid.bottom_right(cell))
        }


def test_the_game_keeps_the_contract_of_a_world():
    check_contract(DotGame.start(1), lambda game: game.score >= 0, keys=list("gr437"), runs=8)
