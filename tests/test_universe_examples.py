"""The chat, guess-my-number and Tron, each played as a party."""

import pytest
from chat import LINES, LONGEST, Room, Talker, wrapped
from guess import UNIVERSE, Guesser, Host
from tron import Arena, Rider, ending

from fishy import Client
from fishy.image import text
from fishy.testing import Party, check_contract, play


def pair(universe, world, lag=0):
    return Party(universe, lag).join("Ada", world).join("Bo", world)


@pytest.mark.parametrize(
    "party", [pair(Room(), Talker()), pair(Host(42), Guesser()), pair(Arena(), Rider(), lag=2)]
)
def test_an_example_keeps_the_contract_as_a_party(party):
    check_contract(party, runs=2)


def test_the_chat_keeps_its_last_lines_and_sends_no_empty_one():
    party = pair(Room(), Talker()).play("Ada", *"a\r\r" * LINES).play("Bo", *"bb\b\r")
    assert party.worlds["Bo"] == Talker((*[("Ada", "a")] * (LINES - 1), ("Bo", "b")))


@pytest.mark.parametrize("message", [7, None, "two\nlines"])
def test_the_chat_drops_a_client_that_sends_no_line_of_text(message):
    assert Room((ada := Client("Ada"),)).on_msg(ada, message).drops == (ada,)


def test_guessing_narrows_down_and_a_win_brings_a_new_number():
    party = pair(Host(42), Guesser()).play("Ada", *"50\r").play("Bo", *"x7\r101\r42\r")
    assert party.worlds["Ada"].answers[::-1] == (
        "Hello, Ada!",
        "Ada: 50 is too big.",
        "Bo: 7 is too small.",
        "Bo wins with 42! I have a new number.",
    )
    assert party.worlds["Bo"].answers[1] == "Guess from 1 to 100."
    assert party.universe.secret != 42
    assert len({UNIVERSE(seed).secret for seed in range(5)}) > 1


def endings(party):
    return [ending(*world.bikes).partition(" Space")[0] for world in party.worlds.values()]


@pytest.mark.parametrize(
    ("ada", "expected"),
    [
        (["up", 20], ["You lose.", "You win!"]),  # into the wall
        ([5, "up", 1, "left", 1, "down", 1], ["You lose.", "You win!"]),  # into her own trail
        ([20, "down", 2], ["You lose.", "You win!"]),  # into Bo's
        ([2, "left", "up", "left", 1], ["", ""]),  # never straight back, even by two quick turns
        ([36], ["A draw.", "A draw."]),
    ],
)
def test_how_a_game_of_tron_ends(ada, expected):
    assert endings(pair(Arena(), Rider()).play("Ada", " ", *ada)) == expected


def test_tron_is_for_exactly_two():
    party = pair(Arena(), Rider()).play("Bo", " ", 3, " ", 1).join("Cy", Rider())
    assert [len(bike.trail) for bike in party.universe.bikes] == [6, 6]
    assert [client.name for client in party.universe.clients] == ["Ada", "Bo"]
    assert party.leave("Ada").play("Bo", " ", 1).worlds["Bo"] == Rider()


@pytest.mark.parametrize("words", ["W" * LONGEST, "WOW " * 15, "W" * 40 + "i" * 20])
def test_the_chat_wraps_what_is_too_wide_and_loses_no_letter(words):
    image = wrapped(words, "black", 300)
    assert image.width <= 300
    assert image.height * 300 >= (line := text(words, 18, "black")).height * line.width


def test_the_chat_shows_when_the_draft_is_full():
    def is_red(letters):
        return "red" in repr(play(Talker(), *"a" * letters).to_draw())

    assert (is_red(LONGEST - 1), is_red(LONGEST), is_red(LONGEST + 1)) == (False, True, True)
