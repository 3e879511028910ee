"""The board, apples and steering."""

from itertools import combinations

import pytest
from attrs import evolve

from fishy.games.wormy import Arena, Rules
from fishy.games.wormy.grid import distance
from fishy.testing import play
from fishy.universe import Rng
from tests.games.wormy.situations import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    alive,
    board,
    coral,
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

    def test_each_new_apple_takes_two_rolls_one_for_its_cell_and_one_for_gold(self):
        rules = Rules(apples=4, golden_chance=0.5)
        rng, apples, golden = Rng(9), set(), set()
        for _ in range(4):
            cell, rng = rng.choice(sorted(rules.board - apples))
            is_golden, rng = rng.chance(0.5)
            apples.add(cell)
            golden |= {cell} if is_golden else set()
        after = Arena((), rng=Rng(9), rules=rules).advance()
        assert (after.apples, after.golden, after.rng) == (apples, golden, rng)

    def test_a_rematch_takes_up_chance_where_it_was_left_and_starts_with_no_gold(self):
        rules = Rules(golden_chance=1.0)
        assert evolve(Arena.start(1, rules=rules), rng=Rng(8)).rematch() == Arena.start(
            8, rules=rules
        )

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
