"""The computer's worm, and the bot that borrows its mind."""

from attrs import evolve

from fishy.games.wormy import GAME, Arena, Countdown, GameOver, Rival, Rules, Title, start
from fishy.games.wormy.rival import shot_pays
from fishy.testing import play
from tests.benchmarks.wormy import duel
from tests.games.wormy.situations import DOWN, LEFT, RIGHT, UP, alive, board, coral, drifter, opal

IRIS = evolve(drifter((20, 20), RIGHT), pilot=Rival())


def plan(*others, worm=IRIS, **fields):
    return Rival().on_tick(worm, board(worm, *others, **fields))


def after(ticks, arena):
    for _ in range(ticks):
        arena = arena.advance()
    return arena


def test_it_takes_the_shortest_path_round_a_wall_to_an_apple():
    wall = {(22, y) for y in range(10, 23)}  # its lower end is 3 rows down: 4 across + 2 × 3
    assert after(10, board(IRIS, stones=wall, apples={(24, 20)})).worms[0].score == 1


def test_it_goes_straight_on_when_there_is_nothing_to_eat():
    assert plan().course == RIGHT


def test_it_will_not_follow_an_apple_into_a_dead_end():
    sides = {(x, y) for x in range(21, 31) for y in (19, 21)}
    assert plan(stones=sides, apples={(25, 20)}).course == RIGHT
    assert plan(stones=sides | {(31, 20)}, apples={(25, 20)}).course != RIGHT


def test_it_gives_up_an_apple_in_a_nook_for_one_it_can_eat():
    nook = {(23, 19), (24, 20), (23, 21)}
    assert plan(stones=nook, apples={(23, 20), (20, 30)}).course == DOWN


def test_of_two_dead_ends_it_takes_the_longer():
    gaps = {*IRIS.cells, (21, 20), (20, 21), (20, 22), (20, 23)}
    assert plan(stones=Rules().board - gaps).course == DOWN


def test_it_follows_its_own_tail_out_of_a_trap():
    coiled = evolve(IRIS, cells=[(1, 0), (0, 0), (0, 1), (1, 1)])
    assert alive(after(8, board(coiled, stones=Rules().board - set(coiled.cells)))) == [True]


def test_it_drills_its_way_out_of_a_trap():
    trap = {(20, 19), (21, 20), (20, 21)}
    assert alive(after(3, board(evolve(IRIS, drills=1), stones=trap))) == [True]
    assert alive(after(3, board(IRIS, stones=trap))) == [False]


def test_it_leaves_a_cell_that_another_head_may_enter():
    assert plan(opal((21, 21), UP, cooldown=9), apples={(21, 20)}).course == UP


def test_it_keeps_out_of_a_loaded_worms_line_of_fire():
    assert plan(opal((21, 25), UP), apples={(30, 20)}).course != RIGHT
    assert plan(opal((21, 25), UP, cooldown=9), apples={(30, 20)}).course == RIGHT


def test_it_fires_at_a_head_up_to_six_cells_off_and_a_body_up_to_twenty():
    assert [plan(opal((21 + gap, 21), UP)).firing for gap in (6, 7)] == [True, False]
    assert [plan(opal((21 + gap, 19), UP, 6)).firing for gap in (20, 21)] == [True, False]


def test_it_holds_fire_when_a_stone_is_in_the_way_or_its_ray_is_cooling():
    target = opal((30, 19), UP, 6)
    assert not plan(target, stones={(25, 20)}).firing
    assert not plan(target, worm=evolve(IRIS, cooldown=1)).firing


def test_it_holds_fire_when_its_own_body_is_in_the_way():
    hook = [
        (20, 20),
        (19, 20),
        (19, 19),
        (20, 19),
        (21, 19),
        (22, 19),
        (23, 19),
        (23, 20),
        (23, 21),
    ]
    target = opal((30, 19), UP, 6)
    for cells, fires in [(hook, False), (hook[:7], True)]:
        worm = evolve(IRIS, cells=cells)
        assert shot_pays(worm, board(worm, target)) == fires


def test_it_cannot_see_a_players_queued_turn():
    target = coral((25, 21), UP)
    assert plan(target.turn(LEFT)) == plan(target)


def test_it_outlives_the_greedy_baseline():
    assert duel(0, []) == "won"


def demo(world, ticks):
    for _ in range(ticks):
        world = play(world, *GAME.bot(world), 1)
    return world


def test_the_bot_lingers_on_the_title_and_then_starts():
    assert isinstance(demo(start(1), 25), Title)
    assert isinstance(demo(start(1), 26), Countdown)


def test_the_bot_plays_both_players_with_their_own_keys():
    arena = evolve(Arena.start(1, azerty=True), apples={(10, 5), (53, 25)}, rules=Rules(apples=0))
    assert [worm.score for worm in demo(arena, 5).worms] == [1, 1, 0]


def test_the_bot_fires():
    assert alive(demo(board(opal((9, 9), RIGHT), drifter((14, 10), UP)), 1)) == [True, False]


def test_the_bot_leaves_the_end_screen_alone():
    assert GAME.bot(GameOver(Arena.start(1))) == []
