"""The numbered rules of docs/dot.md.

On the 10×10 grid, cell (c, r) has its centre at (30 + 50c, 60 + 50r), and the dot's radius is 22.
"""

from fractions import Fraction

import pytest
from attrs import evolve, frozen

from fishy.games.dot import GAME, BlueDot, Board, Cell, DotGame, Grid, RedDot, Rules
from fishy.testing import play
from fishy.universe import Mouse

START = DotGame.start(1)
ON_THE_DOT = (30, 60)
FAR = (280, 410)  # the centre of cell (5, 7), which the dot reaches after 74 ticks
DIGITS = dict(zip("4567890123", range(4, 14), strict=True))


def cells(*pairs):
    return {Cell(*pair) for pair in pairs}


def test_1_the_game_starts_on_an_empty_ten_by_ten_grid_at_ten_ticks_a_second():
    assert START.board == Board(Grid(10), frozenset(), frozenset())
    assert (START.score, START.explosion, START.tick_rate) == (0, None, 0.1)
    assert GAME.start(1, rules=GAME.rules, pink=True) == START


@pytest.mark.parametrize("prefix", ["", "numpad"])
@pytest.mark.parametrize(("digit", "size"), DIGITS.items())
def test_2_a_digit_restarts_on_a_grid_of_that_size(prefix, digit, size):
    busy = play(START, ON_THE_DOT, 3, FAR, 1)
    assert busy.score == 1
    assert play(busy, prefix + digit) == evolve(START, board=Board(Grid(size)))


@pytest.mark.parametrize("key", ["", "x", "12", "f1", "²", "٣", "numpad", "numpad-enter", " "])
def test_2_other_keys_do_nothing(key):
    busy = play(START, FAR, 2)
    assert busy.on_key(key) == busy


@pytest.mark.parametrize(("digit", "size"), DIGITS.items())
def test_3_the_dot_snakes_through_every_cell_and_starts_again(digit, size):
    route = [
        Cell(column if row % 2 == 0 else size - 1 - column, row)
        for row in range(size)
        for column in range(size)
    ]
    game = play(START, digit)
    for cell in route * 2:
        assert game.dot.cell == cell
        game = game.on_tick()
    assert game.dot == BlueDot(Cell(0, 0), heading=1)


def test_3_the_dot_keeps_its_colour_when_it_starts_again():
    assert play(START, ON_THE_DOT, 100).dot == RedDot(Cell(0, 0), heading=1)


def test_3_the_dots_radius_is_half_a_cell_less_three():
    assert BlueDot().shape(Grid(10), Rules()).radius == 22
    assert BlueDot().shape(Grid(7), Rules()).radius == Fraction(250, 7) - 3


def test_4_pausing_is_left_to_the_window_and_input_needs_no_tick():
    assert START.pause_key == "p"
    assert play(START, "s") == START
    assert play(START, "5", (55, 85)).score == 1
    assert play(START, "5", (55, 85), "r").score == 0


@pytest.mark.parametrize("key", ["r", "R"])
def test_5_r_resets_everything_but_the_grid_size(key):
    fresh = play(START, "7", "g")
    busy = play(fresh, ON_THE_DOT, 3, FAR, 3)
    assert (busy.score, busy.dot.color, busy.explosion.radius) == (1, "red", 40)
    assert busy.board.pink
    assert busy.board.gray
    assert play(busy, key) == fresh


@pytest.mark.parametrize("key", ["r", "0"])
def test_5_a_restart_keeps_the_rules_and_the_class_of_the_game(key):
    @frozen
    class Mine(DotGame):
        pass

    mine = Mine.start(1, rules=Rules(red_points=99))
    assert play(mine, FAR, 2, key) == mine


def test_6_the_rules_set_the_first_radius_the_growth_and_the_last_radius():
    game = DotGame.start(1, rules=Rules(first_radius=15, growth=4, last_radius=24))
    assert [play(game, FAR, ticks).explosion.radius for ticks in range(3)] == [15, 19, 23]
    assert play(game, FAR, 3).explosion is None


def test_6_an_explosion_shows_at_10_to_50_and_is_then_gone():
    assert [play(START, FAR, ticks).explosion.radius for ticks in range(5)] == [10, 20, 30, 40, 50]
    assert play(START, FAR, 5).explosion is None


@pytest.mark.parametrize("ticks", range(5))
def test_6_clicks_during_an_explosion_are_ignored(ticks):
    exploding = play(START, FAR, ticks)
    assert play(exploding, (30 + 50 * ticks, 60)) == exploding


@pytest.mark.parametrize("event", ["button-up", "drag", "move", "enter", "leave"])
def test_6_only_a_button_going_down_is_a_click(event):
    assert play(START, Mouse(*FAR, event)) == START


def test_6_the_dot_moves_before_the_explosion_grows():
    # At radius 20 this explosion reaches the cell that the dot has just left.
    assert play(START, (30, 100), 1).score == 0
    assert play(START, (80, 100), 1).score == 2


@pytest.mark.parametrize("radius", [10, 20, 30, 40, 50])
def test_7_just_touching_the_blue_dot_scores_a_tenth_of_the_radius(radius):
    ticks = radius // 10 - 1
    x, y = 30 + 50 * ticks, 60 + 22 + radius  # straight below where the dot will be
    hit = play(START, (x, y), ticks)
    assert (hit.score, hit.explosion, hit.dot) == (radius // 10, None, RedDot(Cell(0, 0), 1))
    assert play(START, (x, y + 1), ticks).score == 0


@pytest.mark.parametrize("radius", [10, 20, 30, 40, 50])
def test_7_hitting_the_red_dot_scores_ten_and_turns_it_blue(radius):
    ticks = radius // 10 - 1
    hit = play(evolve(START, dot=RedDot()), (30 + 50 * ticks, 82 + radius), ticks)
    assert (hit.score, hit.explosion, hit.dot) == (10, None, BlueDot(Cell(0, 0), 1))


def test_7_a_dot_hit_while_heading_left_starts_again_heading_right():
    assert play(START, 12, (380, 110), 1).dot == RedDot(Cell(1, 0), 1)


def test_7_the_rules_set_what_each_dot_is_worth():
    game = DotGame.start(1, rules=Rules(radius_per_point=2, red_points=7))
    assert play(game, ON_THE_DOT).score == 10 // 2
    assert play(evolve(game, dot=RedDot()), ON_THE_DOT).score == 7


def test_7_nothing_is_hit_at_radius_60():
    assert play(START, (280, 60 + 22 + 60), 5).dot.color == "blue"


def test_7_touching_is_exact_where_cells_are_not_whole_pixels():
    # On 6×6, cell (3, 1) starts at x = 255 and has its middle at y = 160. Its dot starts at 258.
    game = play(START, "6", 8)
    assert game.dot.cell == Cell(3, 1)
    assert (play(game, (248, 160)).score, play(game, (247, 160)).score) == (1, 0)


def test_8_a_miss_costs_a_point_when_the_explosion_goes():
    game = evolve(START, score=3)
    assert [play(game, FAR, ticks).score for ticks in range(8)] == [3, 3, 3, 3, 3, 2, 2, 2]


def test_8_the_score_never_goes_below_zero():
    assert play(START, FAR, 5).score == 0
    assert play(evolve(START, score=2, rules=Rules(miss_cost=5)), FAR, 5).score == 0


def test_9_the_cell_of_a_click_turns_pink_and_takes_no_more_clicks():
    assert play(START, FAR).board.pink == cells((5, 7))
    assert play(START, ON_THE_DOT).board.pink == cells((0, 0))
    marked = play(START, FAR, 5)
    assert play(marked, (255, 385), (304, 434)) == marked
    assert play(marked, (305, 434)).board.pink == cells((5, 7), (6, 7))


@pytest.mark.parametrize("click", [(4, 300), (505, 300), (300, 34), (300, 535), (509, 539)])
def test_9_a_click_in_the_margin_explodes_and_marks_nothing(click):
    game = play(START, click)
    assert (game.explosion.radius, game.board) == (10, START.board)


def test_9_a_board_is_all_pink_after_a_click_in_every_cell():
    game = play(START, "4")
    for cell in range(16):
        assert not game.board.is_all_pink()
        game = play(game, (60 + 125 * (cell % 4), 90 + 125 * (cell // 4)), 5)
    assert game.board.is_all_pink()


def test_9_no_pink_turns_the_rule_off_for_good():
    game = play(DotGame.start(1, pink=False), "r", "0", FAR, 5, FAR)
    assert (game.explosion.radius, game.board.pink) == (10, frozenset())


def test_10_gray_mode_starts_off_toggles_and_survives_restarts():
    assert play(START, FAR, 5).board.gray == frozenset()
    assert play(START, "g", "r", "5").gray_mode
    assert play(START, "g", "G") == START


def test_10_cells_turn_gray_as_the_explosion_reaches_them_unless_pink():
    sides = cells((4, 7), (6, 7), (5, 6), (5, 8))  # 25 pixels from the click
    corners = cells((4, 6), (6, 6), (4, 8), (6, 8))  # 35.4 pixels
    grays = [play(START, "g", FAR, ticks).board.gray for ticks in range(6)]
    assert grays == [set(), set(), sides, sides | corners, sides | corners, sides | corners]


def test_10_just_touching_a_side_or_a_corner_counts():
    assert play(START, "g", (265, 410)).board.gray == cells((4, 7))
    assert play(START, "g", (266, 410)).board.gray == set()
    assert Cell(4, 6) in play(START, "g", (255 + 6, 385 + 8)).board.gray
    assert Cell(4, 6) not in play(START, "g", (255 + 7, 385 + 8)).board.gray


def test_10_nothing_turns_gray_at_radius_60():
    assert Cell(7, 7) not in play(START, "g", (300, 410), 5).board.gray  # 55 pixels away


def test_10_an_explosion_that_hits_or_starts_in_the_margin_grays_cells_too():
    hit = play(START, "g", (50, 60))
    assert (hit.score, hit.board.gray) == (1, cells((1, 0)))
    assert play(START, "g", (0, 410)).board.gray == cells((0, 7))


def test_10_an_explosion_grays_cells_on_the_tick_that_it_hits():
    hit = play(START, "g", (80, 102), 1)  # radius 20 reaches the dot, and row 0 from 17 away
    assert (hit.score, hit.board.gray) == (2, cells((1, 0)))


def test_10_the_switch_acts_at_once_on_an_explosion_and_leaves_gray_cells_gray():
    assert len(play(START, FAR, 2, "g").board.gray) == 4
    assert len(play(START, "g", FAR, 2, "g", 3).board.gray) == 4


def test_10_a_gray_cell_can_be_clicked_and_turns_pink():
    board = play(START, "g", FAR, 5, (330, 410), 5).board
    assert board.pink == cells((5, 7), (6, 7))
    assert not board.gray & board.pink


def test_10_without_pink_the_clicked_cell_turns_gray():
    assert play(DotGame.start(1, pink=False), "g", FAR).board.gray == cells((5, 7))


def test_the_score_stands_in_one_table():
    assert play(START, ON_THE_DOT).to_score() == {"score": 1}
