"""Crashes, rays and the drill."""

from itertools import permutations

import pytest
from attrs import evolve

from fishy.games.wormy import Arena, Rules, Worm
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

    def test_a_cut_is_not_a_death(self):
        def traces(target):
            return [
                (type(t).__name__, t.name) for t in board(self.SHOOTER, target).advance().traces
            ]

        assert traces(coral((20, 8), UP, 6)) == [("Ray", "Opal")]
        assert traces(coral((20, 10), UP)) == [("Ray", "Opal"), ("Death", "Coral")]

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
