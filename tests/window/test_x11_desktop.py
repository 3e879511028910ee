"""The window's size and position under a real window manager, on a screen of 1400 × 1000."""

import pytest

from tests.window.log import hears, start_log

STRIP, PANEL = 38, 60


def size_of(app):
    left, top, right, bottom = app.box
    return right - left, bottom - top


def becomes(app, width, height):
    app.wait_for(lambda: size_of(app) == (width, height))


@pytest.mark.parametrize("scale", [1, 1.5])
def test_the_window_grows_and_shrinks_back_wherever_it_is(desktop, scale):
    def becomes_points(width, height):
        becomes(app, width * scale, height * scale)

    desktop.set_scale(scale)
    desktop.start_manager(PANEL)
    app = start_log(desktop)
    first = app.box
    app.key("p")
    becomes_points(200, 100 + STRIP)
    assert app.box[:2] == first[:2]
    app.click(int(200 * scale) - 1, int(100 * scale) - 1)
    hears(app, (199, 99, "button-down"), (199, 99, "button-up"))
    app.key("p")
    app.wait_for(lambda: app.box == first)

    desktop.xdotool("windowmove", "--sync", app.window, 1390 - 200 * scale, 900 - 100 * scale)
    cornered = app.wait_for(lambda: app.box != first and app.box)
    app.key("p", "F1")
    app.wait_for(lambda: size_of(app)[0] == 500 * scale and app.box[2] <= 1400)
    assert app.box[3] <= 1000 - PANEL
    app.key("F1", "p")
    app.wait_for(lambda: app.box == cornered)

    app.key("p")
    becomes_points(200, 100 + STRIP)
    app.resize(400 * scale, (200 + STRIP) * scale)
    app.key("p")
    becomes_points(400, 200)

    for size in ((1400, 1000), (400 * scale, 200 * scale)):  # it comes back resumed
        old = app.window
        app.key("p", "F11")
        app.wait_for(lambda: old not in desktop.xdotool("search", "--name", "Log"))  # noqa: B023
        app.find_window()
        becomes(app, *size)


def test_a_maximised_window_keeps_its_size_and_shrinks_the_stage(desktop):
    def strip_shows():
        shot = app.screenshot()
        return shot.getpixel((5, shot.height - 2)) != (16, 18, 24)

    desktop.start_manager(PANEL)
    app = start_log(desktop)
    app.key("p")
    becomes(app, 200, 100 + STRIP)
    app.key("super+m")
    app.wait_for(lambda: size_of(app)[0] == 1400 and strip_shows())
    maximised = app.box
    app.key("p")
    app.wait_for(lambda: not strip_shows())
    assert app.box == maximised
    app.key("super+m")
    becomes(app, 200, 100)


def test_a_large_game_opens_small_enough_to_pause_above_the_panel(desktop):
    desktop.set_scale(1.5)
    desktop.start_manager(PANEL)
    app = desktop.fork("-m", "fishy", "wormy", "--mute")
    left, top, right, bottom = app.box
    assert bottom - top > 750
    app.key("p")
    app.wait_for(lambda: app.box[3] > bottom)
    assert app.box == pytest.approx((left, top, right, bottom + 1.5 * STRIP), abs=1)
    assert 0 < top < app.box[3] <= 1000 - PANEL
