"""The game in a real window, with real keys and clicks."""

from fishy.games.simon import Menu
from fishy.games.simon.art.palette import LIT
from tests.games.simon.playing import CARDS, SQUARES


def test_a_game_is_played_with_the_mouse_and_the_keys(desktop):
    app = desktop.fork("-m", "fishy", "simon", "--seed", "7", "--mute", "--record", "run.jsonl")

    def step(ticks):
        app.key(*"s" * ticks)

    def wait_until_lit(pad):
        x, y = SQUARES[pad]
        app.wait_for(lambda: app.screenshot().getpixel((x - 50, y)) == LIT[pad])

    app.key("p")  # and then step, so that a slow machine cannot run out of time
    app.click(*CARDS[3])
    step(8)
    wait_until_lit(1)  # this seed's pattern starts red, green
    step(2)
    app.click(*SQUARES[1])
    step(7 + 8 + 6)
    app.key("Right", "space", "Left", "space")
    step(7 + 8 + 10)
    app.click(*SQUARES[2])
    wait_until_lit(2)
    app.wait_for(lambda: getattr(app.replay().world, "mistake", None) == 2)
    assert app.replay().world.to_score() == {"level 3": 2}
    app.key("r")
    assert app.close() == 0
    assert isinstance(app.replay().world, Menu)
