"""What the players see and hear, from the title to the ranking."""

import pytest
from attrs import evolve, frozen

from fishy.games.wormy import Arena, Countdown, GameOver, Rules, Title, start
from fishy.games.wormy.art.ground import on_screen
from fishy.games.wormy.art.palette import AMBER, APPLE, BONE, GOLD, WHITE, color_of
from fishy.games.wormy.traces import Ray
from fishy.image import crop
from fishy.testing import play
from fishy.universe import Mouse, Press, Release
from tests.games.wormy.situations import (
    DOWN,
    RIGHT,
    UP,
    board,
    colors_in,
    coral,
    drifter,
    opal,
    texts_in,
    words_in,
)


def colors_at(world, cell):
    x, y = map(int, on_screen(cell, (64, 40)))
    return colors_in(crop(x - 8, y - 8, 16, 16, world.to_draw()), 0, 0, 16, 16)


def pitches(world):
    return [tone.frequency for tone in world.to_play()]


def ended(*scores):
    worms = zip(Arena.start(1).worms, scores, strict=True)
    return GameOver(board(*(evolve(worm, score=score) for worm, score in worms)))


class TestTitle:
    def test_it_moves_and_spells_the_name_in_colours_that_are_not_green(self):
        letters = texts_in(start(1).to_draw())
        assert set("FOSSILWORMS") <= {letter for letter, _ in letters}
        assert not any(green > max(red, blue) for _, (red, green, blue) in letters)
        assert start(1).name == "Fossil Worms"
        assert play(start(1), 1).to_draw() != start(1).to_draw()

    def test_it_shows_every_key(self):
        words = words_in(start(1).to_draw())
        assert {*"WASD", *"IJKL", *"8426", "Enter", "Space"} <= set(words)

    def test_it_shows_the_keys_that_the_options_chose(self):
        assert {"Z", "Q"} <= set(words_in(start(1, azerty=True).to_draw()))
        assert not {"D", "Space"} & set(words_in(start(1, players=1).to_draw()))

    @pytest.mark.parametrize("waiting", [1, 2])
    @pytest.mark.parametrize(("players", "x"), [(1, 150), (2, 900)])
    def test_a_key_or_a_tap_chooses_how_many_play(self, waiting, players, x):
        title = start(1, players=waiting, azerty=True)
        chosen = Countdown(Arena.start(1, players, azerty=True))
        assert play(title, str(players)) == play(title, (x, 580)) == chosen
        assert (title.to_draw().pixel(x, 580)[:3] == GOLD) == (players == waiting)
        assert play(title, (x, 500), Mouse(x, 580, "move")) == title

    def test_a_replay_from_before_the_choice_ignores_those_keys_and_taps(self):
        title = start(1, rules=Rules(title_choice=False))
        assert play(title, "1", (150, 580)) == title

    def test_the_keypad_is_three_rows_of_three_with_a_cross_of_lit_keys(self):
        picture = start(1).to_draw()  # the keypad's 5 is at (778, 367), and keys are 42 apart
        lit = [
            [picture.pixel(778 + dx - 14, 367 + dy)[:3] == BONE for dx in (-42, 0, 42)]
            for dy in (-42, 0, 42)
        ]
        assert lit == [[False, True, False], [True, False, True], [False, True, False]]
        assert [word for word in words_in(picture) if word.isdigit()] == list("789456123")

    def test_enter_or_space_leaves_it_and_steering_does_not(self):
        kinds = [type(play(start(1), key)) for key in ("\r", " ", "up", "shift")]
        assert kinds == [Countdown, Countdown, Title, Title]


class TestCountdown:
    def test_three_two_one_comes_before_play_with_a_beep_for_each(self):
        worlds = [play(start(1), " ", ticks) for ticks in range(24)]
        assert [world.count for world in worlds] == [3] * 8 + [2] * 8 + [1] * 8
        assert [tick for tick, world in enumerate(worlds) if world.to_play()] == [0, 8, 16]
        assert [pitches(worlds[tick]) for tick in (0, 8, 16)] == [[440], [440], [880]]
        assert play(worlds[-1], "\r", 1) == Arena.start(1)

    @pytest.mark.parametrize("wait", [0, 11, 23])
    def test_a_turn_pressed_during_it_is_the_first_step(self, wait):
        arena = play(start(1), " ", wait, "down", "W", 24 - wait, 1)
        assert [worm.head for worm in arena.worms[:2]] == [(10, 11), (53, 28)]

    def test_a_turn_counts_before_a_rematch_too(self):
        assert play(GameOver(Arena.start(1)), "r", "numpad8", 25).worms[0].head == (10, 9)

    def test_turns_queue_as_they_do_in_play_and_the_count_goes_on(self):
        keys = ["left", "up", "left", "down"]
        assert play(start(1), " ", 5, *keys, 19) == play(Arena.start(1), *keys)

    def test_nobody_can_fire_before_the_start(self):
        assert play(start(1), " ", " ", "\r", 24) == Arena.start(1)

    def test_without_early_turns_it_drops_them(self):
        rules = Rules(early_turns=False)
        assert play(start(1, rules=rules), " ", "down", 24) == Arena.start(1, rules=rules)

    def test_an_arrow_shows_the_way_that_a_worm_will_go(self):
        def arrows(world):
            picture, blue = world.to_draw(), color_of("Opal")  # her head is at (174, 214)
            ends = {"right": (198, 214), "down": (174, 238)}
            return [way for way, at in ends.items() if picture.pixel(*at)[:3] == blue]

        counting = play(start(1), " ")
        shown = [arrows(play(counting, key)) for key in ("left", "down", "up")]
        assert shown == [["right"], ["down"], []]

    def test_it_shows_the_count_and_labels_each_worm(self):
        words = words_in(Countdown(Arena.start(1)).to_draw())
        assert {"3", "Opal · arrows", "Coral · WASD", "Iris · computer"} <= set(words)


class TestPlay:
    def test_each_score_is_shown_in_its_worms_colour(self):
        shown = texts_in(ended(7, 8, 9).arena.to_draw())
        assert {("7", color_of("Opal")), ("8", color_of("Coral")), ("9", color_of("Iris"))} <= set(
            shown
        )
        assert len({color_of(name) for name in ("Opal", "Coral", "Iris")}) == 3

    @pytest.mark.parametrize(("way", "cell"), [(RIGHT, (40, 9)), (DOWN, (9, 30))])
    def test_a_ray_is_visible(self, way, cell):
        arena = board(opal((9, 9), way))
        assert WHITE in colors_at(play(arena, "\r", 1), cell) - colors_at(play(arena, 1), cell)

    def test_the_cooldown_is_shown(self):
        def bar(cooldown):
            picture = board(opal((9, 9), RIGHT, cooldown=cooldown)).to_draw()
            strip = crop(186, 21, 52, 1, picture)
            return sum(strip.pixel(x, 0)[2] > 100 for x in range(52))

        assert [bar(cooldown) for cooldown in (20, 10, 0)] == [0, 26, 52]

    def test_a_ray_lies_over_the_worms(self):
        arena = board(opal((9, 9), UP), traces=(Ray((20, 10), "Coral", (2, 10)),))
        assert WHITE in colors_at(arena, (9, 10)) - colors_at(evolve(arena, traces=()), (9, 10))

    def test_a_head_glows_only_while_its_ray_is_ready(self):
        bare = colors_at(board(), (9, 8))
        ready, cooling = (board(opal((9, 9), RIGHT, cooldown=ticks)) for ticks in (0, 1))
        assert len(colors_at(ready, (9, 8)) - bare) > len(colors_at(cooling, (9, 8)) - bare)

    def test_a_skull_marks_a_dead_head_until_it_is_drilled_away(self):
        dead = opal((9, 9), RIGHT).die()
        stone, skull = board(stones={(9, 9)}), board(dead, stones={(9, 9)})
        assert colors_at(skull, (9, 9)) != colors_at(stone, (9, 9))
        assert colors_at(board(dead), (9, 9)) == colors_at(board(), (9, 9))

    def test_a_prize_rises_and_a_death_falls_by_one_tone_a_tick(self):
        prize = board(opal((9, 9), RIGHT), apples={(10, 9)}, golden={(10, 9)})
        for arena, is_falling in [(prize, False), (board(opal((63, 9), RIGHT)), True)]:
            tune = [pitches(play(arena, ticks)) for ticks in range(1, 5)]
            assert [len(tones) for tones in tune] == [1, 1, 1, 1]
            assert tune == [[hertz] for hertz in sorted({t[0] for t in tune}, reverse=is_falling)]

    def test_a_drill_is_shown_on_the_worms_nose(self):
        assert AMBER in colors_at(board(opal((9, 9), UP, drills=1)), (9, 8))
        assert AMBER not in colors_at(board(opal((9, 9), UP)), (9, 8))

    def test_a_golden_apple_looks_golden(self):
        arena = board(opal((9, 9), UP), apples={(1, 1), (5, 5)}, golden={(5, 5)})
        assert APPLE in colors_at(arena, (1, 1))
        assert GOLD in colors_at(arena, (5, 5))

    def test_each_kind_of_event_has_its_own_sound_and_picture_and_then_fades(self):
        quiet = board(opal((9, 9), RIGHT, drills=1))
        fed = evolve(quiet, apples={(10, 9)})
        arenas = [
            quiet.on_key("\r"),
            fed,
            evolve(fed, golden={(10, 9)}),
            evolve(quiet, stones={(10, 9)}),
            board(opal((63, 9), RIGHT)),
        ]
        assert len({play(arena, 1).to_play() for arena in [quiet, *arenas]}) == 6
        assert all(play(arena, 6).to_play() == () for arena in arenas)
        for arena in map(Arena.advance, arenas):
            assert arena.to_draw() != evolve(arena, traces=()).to_draw()

    @pytest.mark.parametrize("rules", [Rules(), Rules(columns=128, rows=24)])
    def test_every_screen_is_one_size_that_fits_a_laptop(self, rules):
        arena = Arena.start(1, rules=rules)
        pictures = [w.to_draw() for w in (Title(arena), Countdown(arena), arena, GameOver(arena))]
        ((width, height),) = {(picture.width, picture.height) for picture in pictures}
        assert width <= 1366
        assert height <= 768 - 70  # a title bar and a task bar


class TestEnd:
    def test_the_round_lasts_until_no_player_is_alive(self):
        arena = board(opal((63, 9), RIGHT), coral((5, 2), UP), drifter((20, 20), RIGHT))
        assert [type(play(arena, ticks)) for ticks in (1, 2, 3)] == [Arena, Arena, GameOver]

    def test_the_round_goes_on_without_the_computer(self):
        assert isinstance(play(board(opal((9, 9), RIGHT), drifter((5, 0), UP)), 5), Arena)

    def test_the_crash_shows_before_the_ranking_and_then_all_is_still(self):
        over = play(board(opal((63, 9), RIGHT)), 1)
        assert "Opal wins" not in words_in(over.to_draw())
        settled = play(over, 5)
        assert "Opal wins" in words_in(settled.to_draw())
        assert settled.on_tick() is settled

    @pytest.mark.parametrize(
        ("scores", "ranking", "headline"),
        [
            ((1, 3, 2), [(1, "Coral"), (2, "Iris"), (3, "Opal")], "Coral wins"),
            ((4, 1, 4), [(1, "Opal"), (1, "Iris"), (3, "Coral")], "Opal and Iris tie"),
            ((1, 1, 4), [(1, "Iris"), (2, "Opal"), (2, "Coral")], "Iris wins"),
            ((0, 0, 0), [(1, "Opal"), (1, "Coral"), (1, "Iris")], "It's a tie"),
        ],
    )
    def test_scores_are_ranked_with_ties(self, scores, ranking, headline):
        assert [(place, worm.name) for place, worm in ended(*scores).ranking()] == ranking
        assert headline in words_in(ended(*scores).to_draw())

    def test_no_steering_or_firing_key_dismisses_it(self):
        over = play(board(opal((5, 0), UP)), Press("up"), 9)
        assert isinstance(over, GameOver)
        keys = ["up", "left", "down", "right", "\r", "numpad8", *"wasdzqijkl "]
        assert play(over, Release("up"), *keys, 50) == over

    @pytest.mark.parametrize("key", "rR")
    def test_r_plays_again_with_the_same_options_and_new_apples(self, key):
        first = Arena.start(1, azerty=True, rules=Rules(apples=7))
        again = play(GameOver(evolve(first, stones={(0, 0)})), key, 24)
        assert (again.worms, again.rules, again.stones) == (first.worms, first.rules, set())
        assert again.apples != first.apples

    def test_an_arena_of_your_own_kind_plays_again_as_that_kind(self):
        @frozen
        class Maze(Arena):
            level: int = 1

        again = evolve(Maze.start(1), level=3, golden=Maze.start(1).apples).rematch()
        assert (type(again), again.level, again.golden) == (Maze, 3, set())

    def test_one_player_faces_the_computer_alone(self):
        assert [worm.pilot.label for worm in start(1, players=1).arena.worms] == [
            "arrows",
            "computer",
        ]


class TestBestScore:
    def test_the_better_player_sets_the_score_and_the_computer_never_does(self):
        assert ended(2, 5, 9).to_score() == ended(2, 5, 9).arena.to_score() == {"score": 5}
        assert start(1).to_score() == {}

    @pytest.mark.parametrize(
        "world", [start(1), play(start(1), " "), Arena.start(1), ended(1, 2, 3)]
    )
    def test_every_screen_shows_the_best_when_there_is_one(self, world):
        assert "Best 42" in words_in(world.to_draw_best({"score": 42}))
        assert not any("Best" in words for words in words_in(world.to_draw()))
