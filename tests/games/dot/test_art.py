import pytest
from attrs import evolve

from fishy.games.dot import BlueDot, Board, Cell, Circle, DotGame, Grid, Outcome, Point
from fishy.image import crop
from fishy.testing import play

START = DotGame.start(1)
FAR = (280, 410)
BLUE, RED, ORANGE = (0, 0, 255, 255), (255, 0, 0, 255), (255, 165, 0, 255)
PINK, GRAY, WHITE = (255, 192, 203, 255), (128, 128, 128, 255), (255, 255, 255, 255)


def header(picture):
    return crop(0, 0, 510, 35, picture)


def test_1_the_grid_has_its_margins_on_a_510_by_540_canvas():
    picture = START.to_draw()
    assert (picture.width, picture.height) == (510, 540)
    assert {picture.pixel(*at) for at in [(6, 36), (504, 36), (6, 534), (504, 534)]} == {WHITE}
    margin = {picture.pixel(*at) for at in [(4, 300), (506, 300), (300, 34), (300, 536)]}
    assert margin == {picture.pixel(0, 0)} != {WHITE}


def test_1_the_title_is_centred_and_the_score_is_at_the_far_right():
    picture = START.to_draw()
    paper = picture.pixel(0, 0)
    inked = [x for x in range(510) if any(picture.pixel(x, y) != paper for y in range(8, 28))]
    title = [x for x in inked if 192 < x < 400]  # between the keys and the score
    assert (title[0] + title[-1]) / 2 == pytest.approx(255, abs=2)
    assert 500 <= inked[-1] < 505
    assert "'Hw4 Game!'" in repr(picture)
    assert "'Score: 0'" in repr(picture)


def test_1_every_key_is_named_above_the_grid():
    shown = repr(header(START.to_draw()))
    assert all(f"'{control.label}'" in shown for control in START.controls)
    assert "gray mode: off" in shown
    assert "gray mode: on" in repr(play(START, "g").to_draw())


def test_3_the_dot_is_drawn_in_its_cell_in_its_colour():
    picture = play(START, 12).to_draw()  # centred on (380, 110)
    assert [picture.pixel(x, 110) for x in (356, 359, 380, 400, 403)] == [WHITE, *[BLUE] * 3, WHITE]
    assert play(START, (30, 60)).to_draw().pixel(30, 60) == RED


def test_3_the_dot_looks_the_way_that_it_runs():
    def eyes(game, x, y):
        picture = game.to_draw()
        return [picture.pixel(x + dx, y - 7) != BLUE for dx in (-13, 13)]

    assert eyes(START, 30, 60) == [False, True]
    assert eyes(play(START, 12), 380, 110) == [True, False]


def test_6_the_explosion_lies_over_the_dot():
    assert evolve(START, explosion=Circle(Point(30, 60), 10)).to_draw().pixel(30, 60) == ORANGE


@pytest.mark.parametrize("ticks", range(5))
def test_6_the_explosion_is_an_orange_disc_of_its_radius(ticks):
    picture, radius = play(START, FAR, ticks).to_draw(), 10 + 10 * ticks
    assert picture.pixel(280, 410) == picture.pixel(280 + radius - 2, 410) == ORANGE
    assert picture.pixel(280 + radius + 1, 410) in (PINK, WHITE)


def test_9_only_an_all_pink_board_prompts_for_r():
    every = frozenset(Grid(4).cells())
    assert "Press r" in repr(evolve(START, board=Board(Grid(4), every)).to_draw())
    assert "Press r" not in repr(
        evolve(START, board=Board(Grid(4), every - {Cell(1, 1)})).to_draw()
    )


def test_9_the_prompt_lies_over_the_dot():
    over = evolve(START, board=Board(Grid(10), frozenset(Grid(10).cells())))
    under_it = evolve(over, dot=BlueDot(Cell(4, 4)))  # at (230, 260)
    assert crop(200, 240, 60, 40, under_it.to_draw()).looks_like(
        crop(200, 240, 60, 40, over.to_draw())
    )


def test_10_cells_are_drawn_pink_and_gray_and_the_mode_is_shown():
    picture = play(START, "g", FAR, 5).to_draw()
    assert [picture.pixel(x, 410) for x in (280, 330, 380)] == [PINK, GRAY, WHITE]
    assert not header(play(START, "g").to_draw()).looks_like(header(START.to_draw()))


@pytest.mark.parametrize("size", [7, 13])
def test_a_pixel_is_drawn_pink_exactly_if_a_click_on_it_is_ignored(size):
    grid = Grid(size)
    chequer = frozenset(cell for cell in grid.cells() if (cell.column + cell.row) % 2)
    game = evolve(START, board=Board(grid, chequer))
    picture = game.to_draw()
    for x, y in [(x, 300) for x in range(510)] + [(300, y) for y in range(35, 540)]:
        red, green, _, _ = picture.pixel(x, y)
        assert (red - green > 30) == (game.on_mouse(x, y, "button-down") == game), (x, y)


@pytest.mark.parametrize("size", [7, 13])
def test_every_cell_holds_its_own_centre(size):
    grid = Grid(size)
    assert all(grid.cell_at(grid.center(cell)) == cell for cell in grid.cells())
    assert grid.cell_at(Point(504, 534)) == Cell(size - 1, size - 1)


def test_a_change_of_score_is_shown_for_a_moment():
    assert "'+1'" in repr(play(START, (30, 60), 7).to_draw())
    assert "'+1'" not in repr(play(START, (30, 60), 8).to_draw())
    assert "'-1'" in repr(play(START, (30, 60), FAR, 5).to_draw())
    assert header(play(START, FAR, 5).to_draw()).looks_like(header(START.to_draw()))


def test_the_best_score_is_shown_once_there_is_one():
    assert START.to_draw_best({}) == START.to_draw()
    assert "'Best: 42'" in repr(START.to_draw_best({"score": 42}))


def pitches(game, ticks):
    return [[tone.frequency for tone in play(game, tick).to_play()] for tick in range(ticks)]


def test_a_hit_rises_in_pitch_and_a_miss_falls_and_both_end():
    assert not START.to_play()
    *hit, after_hit = pitches(play(START, (30, 60)), 4)
    *miss, after_miss = pitches(play(START, FAR), 9)
    assert [] < hit[0] < hit[1] < hit[2]
    assert miss == sorted(miss, reverse=True)
    assert all(miss)
    assert after_hit == after_miss == []


def test_a_new_explosion_rumbles_while_the_last_hit_still_chimes():
    tones = play(START, (30, 60), FAR).to_play()
    assert {tone.frequency for tone in tones} == {400 + 40 * 1, 6000 // (20 + 10)}


def test_the_chime_is_higher_for_a_better_hit_up_to_ten_points():
    chimes = [pitches(evolve(START, outcome=Outcome(points)), 1) for points in (1, 5, 10, 500)]
    assert chimes == [[[440]], [[600]], [[800]], [[800]]]
