"""Each board is written as its rows, with a letter for each cell's colour."""

import pytest

COLORS = {"r": "tomato", "y": "gold", "b": "dodger blue"}


@pytest.fixture
def board(program):
    def game_of(*rows):
        game = program.FloodIt(len(rows))
        for letters, cells in zip(rows, game.rows, strict=True):
            for letter, cell in zip(letters, cells, strict=True):
                cell.color = COLORS[letter]
        return game

    return game_of


def rows_of(game):
    letters = {color: letter for letter, color in COLORS.items()}
    return ["".join(letters[cell.color] for cell in row) for row in game.rows]


@pytest.mark.points(2)
def test_a_region_turns_corners_but_does_not_jump(board):
    rows = board("rry", "yry", "ryy").rows
    assert rows[0][0].region() == {rows[0][0], rows[0][1], rows[1][1]}


@pytest.mark.points(2)
def test_a_flood_takes_the_colour_for_a_move(board):
    game = board("rry", "brb", "rbb")
    game.flood("gold")
    assert (rows_of(game), game.moves) == (["yyy", "byb", "rbb"], 24)


def test_one_colour_wins(board):
    assert (board("rr", "rr").is_won(), board("rr", "ry").is_won()) == (True, False)


@pytest.mark.points(2)
def test_a_click_floods_with_the_colour_under_it(board):
    game = board("ry", "bb")
    game.on_mouse(45, 15, "button-down")
    assert rows_of(game) == ["yy", "bb"]


def test_r_starts_again(board):
    game = board("ry", "bb")
    game.moves = 3
    assert game.on_key("x") is None
    again = game.on_key("r")
    assert (len(again.rows), again.moves) == (2, 25)


@pytest.mark.hidden
@pytest.mark.points(2)
def test_a_region_may_be_large(board):
    game = board(*["b" * 60] * 60)
    assert len(game.rows[30][30].region()) == 3600


@pytest.mark.hidden
def test_the_floods_own_colour_costs_nothing(board):
    game = board("ry", "bb")
    game.flood("tomato")
    assert (rows_of(game), game.moves) == (["ry", "bb"], 25)


@pytest.mark.hidden
def test_only_a_press_on_the_board_counts(board):
    game = board("ry", "bb")
    game.on_mouse(45, 15, "move")
    for x, y in [(60, 15), (15, 60), (-1, 15), (15, -1)]:
        game.on_mouse(x, y, "button-down")
    assert game.moves == 25
    game.on_mouse(0, 59, "button-down")
    assert rows_of(game) == ["by", "bb"]


@pytest.mark.hidden
@pytest.mark.points(2)
def test_the_last_move_is_the_last(board):
    game = board("ry", "bb")
    game.moves = 1
    game.on_mouse(45, 15, "button-down")
    game.on_mouse(15, 45, "button-down")
    assert (rows_of(game), game.moves) == (["yy", "bb"], 0)
