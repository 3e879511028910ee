"""Real keyboard layouts and mouse buttons under X11. Keys are pressed by keycode."""

import pytest

from examples.editor import Editor
from tests.desktop import ROOT
from tests.window.log import heard, hears, start_log

TWO, ACUTE, Q, W, E, P, S, J, C, B = 11, 21, 24, 25, 26, 33, 39, 44, 54, 56
CONTROL, SHIFT, ALT_GR, MENU, O_KEY = 37, 50, 108, 135, 32
V, ALT, SPACE, NUM_LOCK, KEYPAD_7, KEYPAD_PLUS, SUPER = 55, 64, 65, 77, 79, 86, 133

# Not `pyglet.app.run`, whose pipe two forked programs share. pyglet sends only as many bytes of
# the clipboard as it has characters, so it is padded.
COPIER = r"""
import pyglet, time
window = pyglet.window.Window(40, 40)
window.set_clipboard_text(", \u05e9\u05dc\u05d5\u05dd\n\u265e" + "\0" * 9)
window.display.select()
print(window._window, flush=True)
while True:
    window.display.select()
    time.sleep(0.01)
"""

DRIVER = """
from attrs import frozen
from fishy import big_bang
from fishy.universe import Control
from tests.worlds import Log

@frozen
class Driver(Log):
    controls = (Control(("w", "2"), "drive"),)

print(*(one for one in big_bang(Driver()).heard if isinstance(one, str)))
"""


def taps(*names):
    return [sign + name for name in names for sign in "+-"]


def chord(app, modifier, key):
    app.hold(modifier, key)
    app.release(key, modifier)


def test_controls_work_by_their_place_on_russian_and_azerty_keyboards(desktop):
    desktop.set_layout("ru")
    app = desktop.fork("-c", DRIVER)
    app.key(W, Q, P)
    app.wait_for(lambda: app.screenshot().height > 100)  # it has paused
    app.key(P)
    app.wait_for(lambda: app.screenshot().height == 100)
    desktop.set_layout("fr")
    app.key(TWO, Q)
    assert app.close() == 0
    assert app.output.split() == taps("w", "й", "2", "a")


@pytest.mark.parametrize(("layout", "key", "other"), [("ru", C, J), ("us dvorak", 31, C)])
def test_ctrl_c_closes_wherever_the_layout_has_its_c(desktop, layout, key, other):
    desktop.set_layout(*layout.split())
    app = start_log(desktop)
    chord(app, CONTROL, other)
    app.wait_for(lambda: "-control" in heard(app))
    chord(app, CONTROL, key)
    assert app.process.wait(30) == 0


@pytest.mark.parametrize("is_managed", [False, True])
def test_accents_altgr_and_compose_type_what_they_should(desktop, is_managed):
    desktop.set_layout("de", "-option", "compose:menu")
    if is_managed:
        desktop.start_manager()
    app = start_log(desktop)
    desktop.xdotool("mousemove", 1399, 999)
    app.key(ACUTE, E)
    app.move(50, 50)  # from here, X11 sends keys to another of pyglet's windows
    app.key(ACUTE, E, E)
    chord(app, ALT_GR, Q)
    app.key(MENU, O_KEY, C, ACUTE, "Left")
    hears(app, *taps("é", "é", "e", "@", "©", "left"))
    old = app.window
    app.key("F11")
    app.wait_for(lambda: old not in desktop.xdotool("search", "--name", "Log"))
    app.find_window()
    app.key(ACUTE, E)
    hears(app, *taps("é", "é", "e", "@", "©", "left", "é"))


def test_one_key_may_type_two_characters(desktop):
    (desktop.folder / "compose").write_text('<dead_acute> <j> : "ij"\n')
    desktop.set_layout("de")
    app = start_log(desktop, XCOMPOSEFILE=str(desktop.folder / "compose"))
    app.key(ACUTE, J)
    hears(app, *taps("i", "j"))


def test_the_editor_gets_what_was_typed(desktop):
    desktop.set_layout("ru")
    code = "from examples.editor import *; print(big_bang(Editor()).before)"
    app = desktop.fork("-c", code)
    app.key(P, W, S, B)
    chord(app, SHIFT, W)
    assert (app.close(), app.output) == (0, "зцыиЦ\n")


def test_a_typist_gets_pastes_and_the_keypad_but_no_shortcuts_and_it_all_replays(desktop):
    desktop.set_layout("de", "-option", "nbsp:level3")
    editor = ROOT / "examples" / "editor.py"
    app = desktop.fork("-m", "fishy", "run", editor, "--record", "run.jsonl", "--mute")
    other = desktop.launch("-c", COPIER, is_forked=True)
    other.window = other.wait_for(lambda: other.output.endswith("\n") and other.output.split()[-1])
    for one in (other, app):
        one.focus()
    desktop.xdotool("type", " this is a big bus")
    for modifier, key in (CONTROL, V), (CONTROL, S), (ALT, B), (SUPER, V), (ALT_GR, Q):
        chord(app, modifier, key)
    chord(app, ALT_GR, SPACE)
    app.key(NUM_LOCK, KEYPAD_7, KEYPAD_PLUS)
    assert app.close() == 0
    assert app.replay(world=Editor("Type here")).world.before == (
        "Type here this is a big bus, שלום ♞@\u00a07+"
    )


def test_every_button_that_goes_down_comes_up(desktop):
    def clicks():
        return " ".join(one[2].removeprefix("button-") for one in heard(app) if one[2] != "drag")

    app = start_log(desktop)
    app.move(20, 30)
    desktop.xdotool("click", 3, "click", 2, "mousedown", 1, "click", 3, "mouseup", 1)
    app.wait_for(lambda: clicks() == "down up down up down down up up")

    app.key("p")  # and a drag that ends on the debugger's strip
    app.wait_for(lambda: app.screenshot().height > 100)
    desktop.xdotool("mousedown", 1, "mousedown", 3, "mousemove", 20, 120, "mouseup", 1)
    desktop.xdotool("mouseup", 3, "mousemove", 20, 30, "mousedown", 1, "mousedown", 3)
    app.key("F11")
    app.wait_for(lambda: clicks().count("up") == 8)
    desktop.xdotool("mouseup", 1, "mouseup", 3)
    app.wait_for(lambda: app.window not in desktop.xdotool("search", "--name", "Log"))
    app.find_window()
    assert app.close() == 0
    assert clicks() == "down up down up" + " down down up up" * 3


def test_f12_names_its_file_even_in_an_encoding_that_lacks_the_letters(desktop):
    code = DRIVER.replace("    controls =", "    name = 'Мяч'\n    controls =")
    app = desktop.start("-c", code, PYTHONIOENCODING="cp1252")
    app.key("F12")
    assert (app.close(), app.output.strip()) == (0, r"Saved \u043c\u044f\u0447-1.png")
    assert (desktop.folder / "мяч-1.png").exists()
