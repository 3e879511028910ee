"""The game in a real window, with real keys and clicks."""

from fishy.games.dot import Cell, Grid, RedDot

BLUE, RED, ORANGE, PINK = (0, 0, 255), (255, 0, 0), (255, 165, 0), (255, 192, 203)


def test_4_clicks_digits_and_r_work_while_paused_and_s_steps(desktop):
    desktop.set_layout("fr")  # whose digit row must work without Shift
    app = desktop.fork("-m", "fishy", "dot", "--mute", "--record", "run.jsonl")

    def wait_for(color, x, y):
        app.wait_for(lambda: app.screenshot().getpixel((x, y)) == color)

    assert (app.title, app.screenshot().size) == ("Hw4 Game!", (510, 540))
    app.key("p", "KP_5")  # cells of 100 pixels, and a dot of radius 47
    wait_for(BLUE, 95, 85)
    app.click(255, 155)
    wait_for(ORANGE, 255, 155)
    wait_for(PINK, 290, 220)
    app.key("s")
    wait_for(BLUE, 155, 85)
    app.key("s")  # the dot is 70 pixels above the click, and the radius is 30
    wait_for(RED, 55, 85)
    app.wait_for(lambda: app.replay().world.score == 3)
    app.key("r")
    wait_for(BLUE, 55, 85)
    app.key(16)  # the keycode of 7, which types è
    app.click(40, 70)
    wait_for(RED, 40, 70)
    assert app.close() == 0

    game = app.replay().world
    assert (game.board.grid, game.board.pink) == (Grid(7), {Cell(0, 0)})
    assert (game.score, game.dot) == (1, RedDot())
