from itertools import chain, combinations, groupby

import pytest

from fishy.games.simon import Flashing, Menu, Puzzle, Rules
from fishy.games.simon.art.pads import symbol
from fishy.games.simon.art.palette import BRIGHT, DIM, HURRY, LIT, SLOT
from fishy.testing import play
from fishy.universe import Rng
from tests.games.simon.playing import SQUARES, click, turn

MENU = play(Menu.start(1), 12)
COLORS = ["green", "red", "yellow", "blue"]


def rgb(color):
    return tuple(bytes.fromhex(color[1:]))


def faces(world):
    """Return the colour of each square, beside its symbol."""
    picture = world.to_draw()
    return [picture.pixel(x - 50, y)[:3] for x, y in SQUARES]


def name_of(color):
    strong = "".join(
        name for name, part in zip("rgb", color, strict=True) if part > max(color) * 0.7
    )
    return {"g": "green", "r": "red", "rg": "yellow", "b": "blue"}[strong]


def chips(world):
    """Return the pad of each answer on show, in reading order, by scanning the answer area."""
    pixels, found, last_row = world.to_draw()._pixels().load(), [], []
    for y in range(316, 488, 2):
        line = [pixels[x, y][:3] for x in range(30, 610, 2)]
        # A chip's top edge, above its symbol, is a long run of its colour.
        row = [
            LIT.index(color)
            for x, color in enumerate(line)
            if color in LIT and line[x - 1] != color and set(line[x : x + 10]) == {color}
        ]
        if not last_row:
            found += row
        last_row = [color for color in line if color in LIT] if row or last_row else []
    return found


def scan(picture, y):
    """Return the pad and the middle x of each chip whose plain edge this line of pixels crosses."""
    pads = {color: pad for colors in (LIT, DIM) for pad, color in enumerate(colors)}
    pixels = picture._pixels().load()
    runs = groupby(range(30, 610), key=lambda x: pads.get(pixels[x, y][:3]))
    spans = [(pad, list(xs)) for pad, xs in runs if pad is not None]
    return [(pad, xs[len(xs) // 2]) for pad, xs in spans]


def chip_rows(over):
    """Return each row of chips at game over, as read just above its lower edge."""
    picture = over.to_draw()
    lines = [scan(picture, y) for y in range(356, 488)]
    return [list(row)[-2] for has_chips, row in groupby(lines, key=bool) if has_chips]


def rows(over):
    return [[pad for pad, _ in row] for row in chip_rows(over)]


def marked_columns(over):
    """Return the columns of a short answer that have a white frame under them."""
    picture, white = over.to_draw(), rgb(BRIGHT)
    return [
        column
        for column, (_, x) in enumerate(chip_rows(over)[-1])
        if any(picture.pixel(x, y)[:3] == white for y in range(466, 476))
    ]


def test_1_the_menu_shows_the_levels_and_what_is_chosen():
    assert all(word in repr(MENU.to_draw()) for word in ["Easy", "Normal", "Hard"])
    menus = [MENU, play(MENU, "right"), play(MENU, "left"), play(MENU, "v")]
    assert not any(a.to_draw().looks_like(b.to_draw()) for a, b in combinations(menus, 2))


def test_1_each_level_says_how_long_its_own_flashes_are():
    assert all(f"'{s} s a flash'" in repr(MENU.to_draw()) for s in ("1", "0.5", "0.2"))


@pytest.mark.parametrize("pad", range(4))
def test_2_the_squares_are_green_red_yellow_and_blue_and_only_the_lit_one_brightens(pad):
    flashing = Flashing(Rules(), Puzzle(1, False, Rng(), (pad,)))
    dark, lit = faces(flashing), faces(play(flashing, 8))
    for colors in (dark, lit):
        assert [name_of(color) for color in colors] == ["green", "red", "yellow", "blue"]
    assert sum(lit.pop(pad)) > sum(dark.pop(pad)) + 150
    assert lit == dark


def test_2_the_countdown_and_the_score_are_shown():
    shown = repr(play(turn(0, 1, 2), 5).to_draw())
    assert "'5.5 s'" in shown
    assert "'Score 2'" in shown


@pytest.mark.parametrize("entered", [0, 3, 19, 20, 50, 59])
def test_2_every_answer_so_far_can_be_read_and_none_to_come(entered):
    pattern = [n * n // 3 % 4 for n in range(entered + 1)]
    assert chips(click(turn(*pattern), *pattern[:entered])) == pattern[:entered]


def test_2_past_sixty_answers_the_oldest_rows_scroll_away():
    pattern = [n * n // 3 % 4 for n in range(80)]
    assert chips(click(turn(*pattern), *pattern[:65])) == pattern[15:65]
    assert chips(click(turn(*pattern), *pattern)) == pattern[30:]


def test_3_the_screen_between_flashes_gives_nothing_away():
    one, other = (Flashing(Rules(), Puzzle(1, False, Rng(), both)) for both in [(0, 1), (2, 3)])
    assert play(one, 20).to_draw() == play(other, 20).to_draw()


@pytest.mark.parametrize(
    ("ticks", "color", "length"), [(0, BRIGHT, 200), (15, BRIGHT, 125), (20, HURRY, 100)]
)
def test_5_a_bar_shrinks_with_the_time_left_and_warns_at_two_seconds(ticks, color, length):
    picture = play(turn(0), ticks).to_draw()  # of 4 seconds
    bar = [picture.pixel(x, 65)[:3] for x in range(220, 420)]
    assert bar == [rgb(color)] * length + [rgb(SLOT)] * (200 - length)


def test_6_praise_starts_modestly():
    assert "Correct!" in repr(click(turn(0), 0).to_draw())
    assert "Well done!" in repr(click(turn(0, 0), 0, 0).to_draw())


@pytest.mark.parametrize("pad", range(4))
def test_6_the_cursor_shows_under_its_square(pad):
    picture = play(turn(0), *["right"] * pad).to_draw()
    assert [min(picture.pixel(x, 260)) > 200 for x, _ in SQUARES] == [n == pad for n in range(4)]


def test_6_the_keys_are_named_all_through_a_round_and_at_its_end():
    for world in [play(MENU, "1"), turn(0), click(turn(0), 0)]:
        assert all(words in repr(world.to_draw()) for words in ["← →", "move the cursor", "Space"])
    shown = repr(click(turn(0), 1).to_draw())
    assert ("return to the menu" in shown, "Space" in shown) == (True, False)


@pytest.mark.parametrize(("pad", "color"), list(enumerate(COLORS)))
def test_7_game_over_shows_the_score_and_names_both_colours(pad, color):
    world, wrong = click(turn(0, 0, pad), 0, 0), (pad + 1) % 4
    endings = {f"Not {COLORS[wrong]}!": click(world, wrong), "Out of time.": play(world, 60)}
    for cause, over in endings.items():
        assert all(
            words in repr(over.to_draw()) for words in ["2 rounds", f"{cause} It was {color}."]
        )


def test_7_game_over_shows_the_players_answer_over_the_right_one():
    over = click(turn(2, 1, 0, 3), 2, 1, 3)
    assert rows(over) == [[2, 1, 3], [2, 1, 0, 3]]
    assert marked_columns(over) == [2]


def test_7_the_right_answer_is_lit_as_far_as_the_mistake_and_dim_after_it():
    over = click(turn(2, 1, 0, 3), 2, 3)
    colors = [over.to_draw().pixel(x, 463)[:3] for _, x in chip_rows(over)[-1]]
    assert colors == [LIT[2], LIT[1], DIM[0], DIM[3]]


def test_7_in_reverse_mode_both_answers_are_in_the_order_of_entry():
    over = click(turn(2, 1, 0, 3, reverse=True), 3, 1)
    assert rows(over) == [[3, 1], [3, 0, 1, 2]]
    assert marked_columns(over) == [1]


def test_7_when_time_runs_out_the_missing_entry_is_marked():
    over = play(click(turn(2, 1, 0, 3), 2), 70)
    assert rows(over) == [[2], [2, 1, 0, 3]]
    assert marked_columns(over) == [1]
    assert "'?'" in repr(over.to_draw())


@pytest.mark.parametrize("length", [10, 11, 16, 40, 41, 49, 90])
def test_7_a_long_answer_is_shown_whole(length):
    pattern = [n * n // 3 % 4 for n in range(length)]
    entered = [*pattern[:-1], (pattern[-1] + 1) % 4]
    shown = rows(click(turn(*pattern), *entered))
    assert (list(chain(*shown[0::2])), list(chain(*shown[1::2]))) == (entered, pattern)


def test_7_past_ninety_colours_the_rows_shown_end_with_the_mistake():
    pattern = [n * n // 7 % 4 for n in range(160)]
    entered = [*pattern[:100], (pattern[100] + 1) % 4]
    shown = rows(click(turn(*pattern), *entered))
    assert list(chain(*shown[0::2])) == entered[30:]
    assert list(chain(*shown[1::2])) == pattern[30:120]


def test_each_square_has_a_symbol_of_its_own():
    shapes = [symbol(pad, 40, "black") for pad in range(4)]
    assert not any(one.looks_like(other) for one, other in combinations(shapes, 2))
    picture = turn(0).to_draw()
    assert all(picture.pixel(x, y) != picture.pixel(x - 50, y) for x, y in SQUARES)


def test_reverse_mode_is_shown_in_play():
    assert "backwards" in repr(turn(0, reverse=True).to_draw())
    assert "backwards" not in repr(turn(0).to_draw())


def test_the_best_score_shown_is_that_of_the_level_and_mode():
    best = {"level 1": 11, "level 2": 22, "level 1 reverse": 33}

    def shown(world):
        return [
            score for score in best.values() if f"Best {score}" in repr(world.to_draw_best(best))
        ]

    assert (shown(MENU), shown(play(MENU, "v"))) == ([11, 22], [33])
    assert [shown(play(MENU, *keys)) for keys in ["1", "2", "3", "v1"]] == [[11], [22], [], [33]]
