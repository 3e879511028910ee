"""The numbered rules of docs/simon.md, and the extras."""

from itertools import pairwise

import pytest
from attrs import evolve

from fishy._values.internal import digest
from fishy.games.simon import GAME, Answering, Cheering, Flashing, GameOver, Menu, Puzzle, Rules
from fishy.testing import play
from fishy.universe import Mouse, Rng
from tests.games.simon.playing import CARDS, SQUARES, SWITCH, click, pitches, turn, until

MENU = Menu.start(1)
NOT_CLICKS = ["button-up", "drag", "move", "enter", "leave"]


def patterns(world, rounds):
    for _ in range(rounds):
        world = until(Answering, world)
        yield world.pattern
        world = click(world, *world.pattern)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_1_a_level_is_chosen_by_digit_by_click_or_by_arrows_and_space(level):
    begun = play(MENU, str(level))
    assert (type(begun), begun.puzzle.level, begun.score) == (Flashing, level, 0)
    assert play(MENU, f"numpad{level}") == begun
    assert play(MENU, CARDS[level]) == begun
    for forward, back in [("right", "left"), ("down", "up")]:
        assert play(MENU, *[forward] * (level - 1 + 3), " ") == begun
        assert play(MENU, *[back] * (4 - level), " ") == begun


def test_1_the_menu_ignores_other_input():
    assert play(MENU, "0", "4", "r", (5, 5), (220, 296)) == MENU
    assert play(MENU, *(Mouse(*CARDS[2], event) for event in NOT_CLICKS)) == MENU


def test_1_the_menu_runs_its_lights_once_in_silence_and_is_then_still():
    moments = [play(MENU, ticks) for ticks in range(13)]
    assert [menu.lit for menu in moments] == [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, None]
    assert not any(menu.to_play() or menu.to_score() for menu in moments)
    assert moments[-1].on_tick() is moments[-1]


def test_2_clicks_in_the_answer_area_and_between_the_squares_do_nothing():
    world = click(turn(0, 1, 2), 0)
    area = [(x, y) for x in range(30, 610, 20) for y in range(316, 488, 20)]
    assert play(world, *area, (160, 172), (179, 172), (95, 106), (95, 237)) == world


def test_2_the_score_is_the_number_of_rounds_completed():
    world = play(MENU, "3")
    for rounds in range(4):
        assert until(Flashing, world).score == rounds
        world = until(Answering, world)
        world = click(world, *world.pattern[:-1])
        assert world.score == rounds
        world = click(world, world.pattern[-1])
        assert world.to_score() == {"level 3": rounds + 1}


def test_3_the_pattern_gains_one_colour_a_round_and_may_repeat():
    rounds = list(patterns(play(MENU, "3"), 20))
    assert [len(pattern) for pattern in rounds] == list(range(1, 21))
    assert all(later[:-1] == earlier for earlier, later in pairwise(rounds))
    assert any(one == other for one, other in pairwise(rounds[-1]))


def test_3_each_new_colour_is_the_next_roll_from_the_seed():
    rng, rolls = Rng(1), []
    for _ in range(6):
        pad, rng = rng.integer(0, 3)
        rolls.append(pad)
    assert list(patterns(play(MENU, "3"), 6))[-1] == tuple(rolls)


def test_3_the_seed_decides_the_colours_and_each_is_as_likely():
    firsts = [Menu.start(seed).on_key("1").pattern for seed in range(400)]
    assert all(70 <= firsts.count((pad,)) <= 130 for pad in range(4))
    assert firsts[7] == Menu.start(7).on_key("1").pattern


@pytest.mark.parametrize(("level", "ticks"), [(1, 10), (2, 5), (3, 2)])
def test_3_each_colour_is_lit_and_then_dark_for_the_levels_time(level, ticks):
    world, seen = Flashing(Rules(), Puzzle(level, False, Rng(), (2, 2, 0))), []
    while isinstance(world, Flashing):
        seen.append(world.lit)
        world = world.on_tick()
    dark = [None] * ticks
    assert seen == [None] * 8 + [2] * ticks + dark + [2] * ticks + dark + [0] * ticks
    assert (type(world), world.lit, world.tick_rate) == (Answering, None, 0.1)


def test_4_input_before_the_flashing_is_over_is_dropped():
    impatient = patient = click(turn(0), 0)
    while not isinstance(patient, Answering):
        impatient = play(impatient, "right", " ", "r", "1", *SQUARES, 1)
        patient = patient.on_tick()
        assert impatient == patient


@pytest.mark.parametrize("colours", [1, 2, 7])
def test_5_the_countdown_drops_by_a_half_every_fifth_tick_and_ends_the_game(colours):
    world = turn(*[0] * colours)
    for halves in range(2 * (3 + colours), 0, -1):
        for _ in range(5):
            assert (type(world), world.countdown) == (Answering, halves / 2)
            world = world.on_tick()
    assert (type(world), world.countdown, world.score) == (GameOver, 0, colours - 1)


def test_5_the_countdown_starts_after_the_flashing_and_entries_do_not_move_it():
    assert until(Answering, play(MENU, "1")).countdown == 4
    assert play(turn(0, 1), 4, " ", "right", 1).countdown == 4.5


def test_5_the_rules_set_the_time_allowed():
    assert evolve(turn(0, 1, 2), rules=Rules(base_seconds=4, seconds_per_color=2)).countdown == 10


def test_5_the_countdown_stops_where_it_was_when_the_turn_ends():
    late = play(turn(0), 10)
    assert [play(click(late, pad), 5).countdown for pad in (0, 1)] == [3, 3]


def test_5_an_answer_on_the_last_tick_counts():
    assert play(turn(0), 39, " ").score == 1
    assert play(turn(0), 40, " ").score == 0


@pytest.mark.parametrize("pad", range(4))
def test_6_a_colour_is_entered_by_a_click_or_by_the_cursor_and_space(pad):
    world, (x, y) = turn(pad, 0), SQUARES[pad]
    for script in [[(x - 65, y - 65)], [(x + 64, y + 64)], [*["right"] * pad, " "]]:
        assert play(world, *script).answers == (pad,)


@pytest.mark.parametrize("event", NOT_CLICKS)
def test_6_only_a_button_going_down_is_a_click(event):
    assert play(turn(0), Mouse(*SQUARES[0], event), "up", "1", "r") == turn(0)


def test_6_the_cursor_wraps_and_starts_each_round_on_the_leftmost():
    assert [play(turn(3), *["right"] * taps).cursor for taps in range(5)] == [0, 1, 2, 3, 0]
    assert play(turn(3), "left").cursor == 3
    assert until(Answering, play(turn(3), "left", " ")).cursor == 0


def test_6_an_entry_lights_its_square_for_a_moment():
    entered = click(turn(2, 1, 0), 2)
    assert [play(entered, ticks).lit for ticks in range(5)] == [2, 2, 2, None, None]
    assert click(entered, 1).lit == 1


def test_6_the_rules_set_how_long_an_entry_is_lit():
    entered = click(evolve(turn(2, 1), rules=Rules(entry_ticks=1)), 2)
    assert (entered.lit, play(entered, 1).lit) == (2, None)


def test_6_a_wrong_entry_is_lit_and_judged_at_once():
    over = click(turn(2, 1, 0), 2, 3)
    assert (type(over), over.lit) == (GameOver, 3)


def test_6_the_last_entry_is_seen_and_heard_before_the_next_pattern():
    moments = [play(click(turn(2, 1), 2, 1), ticks) for ticks in range(8)]
    assert [type(world) for world in moments] == [Cheering] * 7 + [Flashing]
    assert [world.lit for world in moments] == [1] * 3 + [None] * 5
    assert [pitches(world) for world in moments] == [[310]] * 3 + [[]] * 5


def test_7_game_over_keeps_the_score_and_the_right_colour():
    for over in [click(turn(2, 1, 0), 2, 3), play(click(turn(2, 1, 0), 2), 60)]:
        assert (over.pattern, over.score, over.due) == ((2, 1, 0), 2, 1)
        assert over.to_score() == {"level 1": 2}
        still = play(over, 15)
        assert still.lit == 1
        assert still.on_tick() is still
        assert play(still, " ", "1", *SQUARES) == still


@pytest.mark.parametrize("key", ["r", "R"])
def test_7_r_returns_to_the_menu_with_the_same_choices(key):
    menu = play(until(GameOver, play(MENU, "v", "3")), key)
    assert (type(menu), menu.level, menu.reverse) == (Menu, 3, True)


def test_7_the_next_game_keeps_the_rules_and_takes_up_chance_where_it_was_left():
    rules = Rules(hard_ticks=1)
    menu = play(until(GameOver, play(Menu.start(5, rules=rules), "3")), "r")
    _, after_one_colour = Rng(5).integer(0, 3)
    assert (menu.rules, menu.rng) == (rules, after_one_colour)


def test_7_the_answers_kept_for_the_picture_change_no_digest():
    over = click(turn(2, 1, 0), 2, 3)
    assert over.answers == (2,)
    assert digest(over) == digest(evolve(over, answers=()))


def test_7_the_next_game_has_a_new_pattern():
    again = play(until(GameOver, play(MENU, "3")), "r", "3")
    assert list(patterns(again, 8)) != list(patterns(play(MENU, "3"), 8))


@pytest.mark.parametrize(("pad", "hertz"), list(enumerate([415, 310, 252, 209])))
def test_a_lit_square_sounds_the_toys_tone(pad, hertz):
    flashing = Flashing(Rules(), Puzzle(1, False, Rng(), (pad,)))
    assert (pitches(flashing), pitches(play(flashing, 8))) == ([], [hertz])
    assert pitches(click(turn(pad, 0), pad)) == [hertz]


def test_a_loss_buzzes_at_42_hertz_for_a_second_and_a_half():
    for over in [click(turn(0), 1), play(turn(0), 40)]:
        assert [pitches(play(over, ticks)) for ticks in range(17)] == [[42]] * 15 + [[]] * 2


def test_reverse_mode_is_switched_by_key_by_click_or_by_option():
    assert play(MENU, "v") == play(MENU, "V") == play(MENU, SWITCH) == GAME.start(1, reverse=True)
    assert play(MENU, "v", SWITCH) == MENU != play(MENU, "v")


def test_in_reverse_mode_the_pattern_is_entered_backwards_and_scored_apart():
    world = turn(0, 1, 2, reverse=True)
    assert click(world, 2, 1, 0).to_score() == {"level 1 reverse": 3}
    assert click(world, 0).due == 2
