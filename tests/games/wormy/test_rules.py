"""The board, apples, steering, crashes, rays and the drill."""

from itertools import combinations, permutations

import pytest
from attrs import evolve

from fishy.games.wormy import Arena, Rules, Worm
from fishy.games.wormy.grid import distance
from fishy.games.wormy.traces import Ray
from fishy.testing import play
from tests.games.wormy.situations import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    alive,
    board,
    coral,
    drifter,
    line,
    opal,
)


class TestStart:
    def test_the_grid_is_64_by_40_at_ten_ticks_a_second(self):
        arena = Arena.start(1)
        assert arena.rules.board == {(x, y) for x in range(64) for y in range(40)}
        assert arena.tick_rate == 0.1

    @pytest.mark.parametrize("players", [1, 2])
    def test_worms_start_three_long_well_apart_and_facing_ten_free_cells(self, players):
        arena = Arena.start(1, players)
        for worm in arena.worms:
            assert len(worm.cells) == 3
            assert set(line(worm.heading.step(worm.head, 10), worm.heading, 10)) <= arena.free
        assert all(distance(a.head, b.head) >= 20 for a, b in combinations(arena.worms, 2))

    def test_the_seed_decides_the_apples(self):
        assert Arena.start(1) == Arena.start(1)
        assert Arena.start(1).apples != Arena.start(2).apples

    @pytest.mark.parametrize("players", [0, 3])
    def test_only_one_or_two_can_play(self, players):
        with pytest.raises(ValueError, match="expected 1 or 2"):
            Arena.start(1, players)

    def test_a_worm_given_new_cells_heads_the_way_they_point(self):
        arena = Arena.start(1)
        moved = evolve(arena.worms[0], cells=[(5, 5), (5, 6), (5, 7)])
        after = evolve(arena, worms=[moved], apples=[(5, 4)], stones={(0, 0)}).on_tick()
        assert after.worms[0].cells == ((5, 4), (5, 5), (5, 6), (5, 7))


class TestApples:
    def test_an_apple_adds_one_segment_and_one_point_and_is_replaced(self):
        apples = {(11, 5), (0, 0), (1, 0), (2, 0), (3, 0)}
        after = play(board(opal((10, 5), RIGHT), apples=apples, rules=Rules()), 1)
        assert (after.worms[0].cells, after.worms[0].score) == (line((11, 5), RIGHT, 4), 1)
        assert len(after.apples) == len(Arena.start(1).apples) == 5
        assert apples - after.apples == {(11, 5)}

    def test_apples_take_only_free_cells_and_wait_when_the_board_is_full(self):
        worm = opal((2, 0), RIGHT)
        stones = Rules().board - {*worm.cells, (3, 0), (4, 0)}
        full = board(worm, stones=stones, apples={(3, 0), (4, 0)}, rules=Rules())
        assert play(full, 1).apples == {(4, 0)}
        assert play(full, 2).apples == set()
        assert play(full, 3).stones == Rules().board
        assert play(evolve(full, apples=()), 1).apples == {(0, 0), (4, 0)}

    def test_an_apple_that_two_heads_die_for_is_not_eaten(self):
        after = play(board(opal((9, 5), RIGHT), coral((11, 5), LEFT), apples={(10, 5)}), 1)
        assert (after.apples, [worm.score for worm in after.worms]) == ({(10, 5)}, [0, 0])


class TestKeys:
    @staticmethod
    def headings(arena, *script):
        return [worm.heading for worm in play(arena, *script, 1).worms[:2]]

    def test_arrows_steer_one_worm_and_wasd_the_other(self):
        level = board(opal((9, 9), RIGHT), coral((30, 30), RIGHT))
        upright = board(opal((9, 9), UP), coral((30, 30), UP))
        assert self.headings(level, "up", "s") == [UP, DOWN]
        assert self.headings(level, "down", "W") == [DOWN, UP]
        assert self.headings(upright, "left", "d") == [LEFT, RIGHT]
        assert self.headings(upright, "right", "a") == [RIGHT, LEFT]

    @pytest.mark.parametrize(("key", "shooter"), [("\r", "Opal"), (" ", "Coral")])
    def test_enter_fires_one_worm_and_space_the_other(self, key, shooter):
        after = play(evolve(Arena.start(1), apples=()), key, 1)
        assert [trace.name for trace in after.traces] == [shooter]

    def test_azerty_puts_zqsd_in_place_of_wasd(self):
        arena = Arena.start(1, azerty=True)
        assert self.headings(arena, "z") == [RIGHT, UP]
        assert self.headings(arena, "z", 1, "q") == [RIGHT, LEFT]
        assert play(arena, "w") == arena

    @pytest.mark.parametrize("keys", [[f"numpad{digit}" for digit in "8426"], "ijkl", "IJKL"])
    def test_the_keypad_and_ijkl_turn_both_players_and_not_the_computer(self, keys):
        up, left, down, right = keys
        arena = Arena.start(1)
        assert self.headings(arena, up) == [UP, UP]
        assert self.headings(arena, down) == [DOWN, DOWN]
        assert self.headings(arena, up, 1, left) == [LEFT, LEFT]
        assert self.headings(arena, up, 1, right) == [RIGHT, RIGHT]
        assert play(arena, left).worms[2] == arena.worms[2]

    def test_each_worm_ignores_a_turn_straight_back(self):
        arena = board(opal((9, 9), RIGHT), coral((30, 30), UP))
        assert self.headings(arena, "numpad4") == [RIGHT, LEFT]

    def test_two_quick_turns_are_a_u_turn(self):
        after = play(board(opal((9, 9), RIGHT, 5)), "up", "left", 2)
        assert after.worms[0].cells == ((8, 8), (9, 8), (9, 9), (8, 9), (7, 9))
        assert alive(after) == [True]

    def test_a_queued_turn_is_not_repeated_or_reversed(self):
        assert play(board(opal((9, 9), RIGHT)), "up", "up", "down").worms[0].turns == (UP,)

    def test_mashing_the_keys_queues_only_four_turns(self):
        assert len(play(board(opal((9, 9), RIGHT)), *["up", "right"] * 9).worms[0].turns) == 4

    def test_a_dead_worm_answers_no_key(self):
        arena = board(opal((9, 9), RIGHT).die(), coral((30, 30), UP))
        assert play(arena, "up", "\r", 1).worms[0] == arena.worms[0]


def in_every_order(*worms, **fields):
    """Tick, check that the order of the worms changes nothing, and return the result."""
    results = [board(*order, **fields).advance() for order in permutations(worms)]
    assert len({(frozenset(r.worms), r.stones, r.apples) for r in results}) == 1
    return results[0]


class TestCrashes:
    @pytest.mark.parametrize(
        ("head", "way"), [((5, 0), UP), ((0, 5), LEFT), ((5, 39), DOWN), ((63, 5), RIGHT)]
    )
    def test_a_wall_kills_and_the_stone_is_where_the_body_was(self, head, way):
        after = play(board(opal(head, way)), 1)
        assert (alive(after), after.stones) == ([False], set(line(head, way)))

    def test_a_stone_kills(self):
        after = play(board(opal((9, 9), RIGHT), stones={(10, 9)}), 1)
        assert (alive(after), after.stones) == ([False], set(line((10, 9), RIGHT, 4)))

    @pytest.mark.parametrize(("length", "lives"), [(4, True), (5, False)])
    def test_its_own_body_kills_but_its_leaving_tail_does_not(self, length, lives):
        assert alive(play(board(opal((9, 9), RIGHT, length)), "up", "left", "down", 3)) == [lives]

    def test_hitting_another_worm_kills_only_the_one_that_hits(self):
        after = in_every_order(opal((9, 9), RIGHT), coral((10, 8), UP, 4))
        assert (alive(after), after.stones) == ([False, True], set(line((9, 9), RIGHT)))

    def test_two_heads_that_enter_one_cell_both_die(self):
        after = in_every_order(opal((9, 9), RIGHT), coral((10, 10), UP))
        assert alive(after) == [False, False]
        assert after.stones == {*line((9, 9), RIGHT), *line((10, 10), UP)}

    @pytest.mark.parametrize("lengths", [(3, 3), (1, 3), (1, 1)])
    def test_two_heads_that_swap_cells_both_die(self, lengths):
        after = in_every_order(opal((9, 9), RIGHT, lengths[0]), coral((10, 9), LEFT, lengths[1]))
        assert alive(after) == [False, False]

    def test_a_cell_that_another_tail_leaves_is_safe(self):
        assert alive(in_every_order(opal((9, 9), RIGHT), coral((10, 7), UP))) == [True, True]

    def test_the_tail_of_a_worm_that_eats_does_not_leave(self):
        after = in_every_order(opal((9, 9), RIGHT), coral((10, 7), UP), apples={(10, 6)})
        assert alive(after) == [False, True]

    def test_the_tail_of_a_worm_that_crashes_does_not_leave(self):
        train = opal((63, 9), RIGHT), coral((60, 9), RIGHT), drifter((57, 9), RIGHT)
        after = in_every_order(*train)
        assert (alive(after), after.stones) == ([False] * 3, set(line((63, 9), RIGHT, 9)))


class TestRays:
    SHOOTER = opal((9, 9), RIGHT).fire()

    @staticmethod
    def rays(arena):
        return [(ray.start, ray.cell) for ray in arena.traces if isinstance(ray, Ray)]

    def test_a_ray_passes_apples_and_stops_at_the_wall(self):
        after = play(board(self.SHOOTER, apples={(20, 9)}), 1)
        assert (self.rays(after), after.apples) == ([((10, 9), (64, 9))], {(20, 9)})

    def test_a_ray_follows_a_turn_made_in_the_same_tick(self):
        assert self.rays(play(board(self.SHOOTER), "up", 1)) == [((9, 8), (9, -1))]

    def test_a_stone_shields_a_worm(self):
        after = play(board(self.SHOOTER, coral((30, 9), LEFT), stones={(20, 9)}), 1)
        assert self.rays(after) == [((10, 9), (20, 9))]
        assert (alive(after), after.stones) == ([True, True], {(20, 9)})

    def test_a_body_is_cut_and_the_rest_turns_to_stone_but_the_score_stays(self):
        after = in_every_order(self.SHOOTER, coral((20, 8), UP, 6, score=3), drifter((30, 9), LEFT))
        assert (after.worms[1].cells, after.worms[1].score) == (((20, 7), (20, 8)), 3)
        assert after.stones == {(20, 9), (20, 10), (20, 11), (20, 12)}
        assert alive(after) == [True, True, True]

    def test_a_worm_cut_to_a_head_keeps_its_heading_and_cannot_reverse(self):
        target = evolve(coral((20, 9), UP), last_step=LEFT)
        assert play(board(self.SHOOTER, target), 1, "s", 1).worms[1].cells == ((20, 7),)

    def test_a_hit_on_the_head_kills(self):
        after = in_every_order(self.SHOOTER, coral((20, 10), UP))
        assert (alive(after), after.stones) == ([True, False], set(line((20, 9), UP)))

    def test_two_shots_in_one_tick_both_land(self):
        assert alive(in_every_order(self.SHOOTER, coral((30, 9), LEFT).fire())) == [False, False]

    def test_a_worm_hit_twice_is_cut_at_the_hit_nearer_its_head(self):
        after = in_every_order(self.SHOOTER, coral((30, 7), LEFT).fire(), drifter((20, 6), UP, 8))
        assert after.worms[2].cells == ((20, 5), (20, 6))
        assert after.stones == {(20, y) for y in range(7, 13)}

    def test_a_worm_can_cut_itself(self):
        hook = [(9, 9), (8, 9), (8, 8), (9, 8), (10, 8), (11, 8), (11, 9), (11, 10)]
        after = play(board(Worm(hook)), "\r", 1)
        assert (len(after.worms[0].cells), after.stones) == (7, {(11, 9)})

    def test_a_worm_that_crashes_does_not_fire(self):
        assert self.rays(board(self.SHOOTER, stones={(10, 9)}).advance()) == []

    @pytest.mark.parametrize(("wait", "rays"), [(19, 0), (20, 1)])
    def test_the_next_shot_waits_two_seconds(self, wait, rays):
        assert len(self.rays(play(board(self.SHOOTER), 1, wait, "\r", 1))) == rays

    def test_a_fading_ray_is_harmless(self):
        after = play(board(self.SHOOTER, coral((20, 11), UP)), 3)
        assert (len(self.rays(after)), alive(after), after.stones) == (1, [True, True], set())


class TestDrill:
    def test_a_golden_apple_feeds_and_gives_one_drill(self):
        after = play(board(opal((9, 9), RIGHT), apples={(10, 9)}, golden={(10, 9)}), 1)
        worm = after.worms[0]
        assert (worm.drills, worm.score, len(worm.cells), after.golden) == (1, 1, 4, set())

    def test_there_is_no_drill_without_the_apple(self):
        assert play(board(opal((9, 9), RIGHT), golden={(10, 9)}), 1).worms[0].drills == 0

    def test_a_drill_eats_through_one_stone_and_no_more(self):
        arena = board(opal((9, 9), RIGHT, drills=1), stones={(10, 9), (12, 9)})
        after = play(arena, 2)
        assert (after.worms[0].cells, after.worms[0].drills) == (line((11, 9), RIGHT), 0)
        assert (alive(after), after.stones) == ([True], {(12, 9)})
        assert alive(play(after, 1)) == [False]

    def test_a_drill_is_no_use_against_a_wall_or_a_worm(self):
        after = in_every_order(opal((63, 9), RIGHT, drills=1), coral((62, 10), UP, drills=1))
        assert alive(after) == [False, False]

    def test_two_drills_that_meet_in_a_stone_leave_it_whole(self):
        worms = opal((9, 9), RIGHT, drills=1), coral((11, 9), LEFT, drills=1)
        after = in_every_order(*worms, stones={(10, 9)})
        assert (alive(after), len(after.stones)) == ([False, False], 7)

    def test_about_one_new_apple_in_ten_is_golden_and_none_at_the_start(self):
        rules = Rules(columns=32, rows=24, apples=100)
        starts = [Arena.start(seed, rules=rules) for seed in range(3)]
        assert not any(arena.golden for arena in starts)
        golden = sum(len(evolve(arena, apples=()).advance().golden) for arena in starts)
        assert 15 <= golden <= 45  # 30 of 300, within three standard deviations
