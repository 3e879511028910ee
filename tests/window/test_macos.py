"""macOS, by feeding in the events that pyglet's Cocoa code sends, in its order."""

import runpy
import signal
import sys
from itertools import count
from types import SimpleNamespace as Bag

import pytest
from pyglet.clock import Clock

from fishy.window._input.key_names import MAC_PLACES
from fishy.window._platform import macos
from fishy.window._platform.macos import MacDesktop, MacKeys
from fishy.window._startup import starting_pyglet
from tests.window.fakes import PYGLET, Typing, symbols

A, D, C, W, E, TWO, EQUALS, RETURN, KEYPAD_8 = 0, 2, 8, 13, 14, 19, 24, 36, 91
COMMAND, SHIFT, CAPS_LOCK, OPTION, LEFT = 55, 56, 57, 58, 123


class Mac(Typing):
    def __init__(self, monkeypatch):
        self.event, self.delegate = None, {}
        application = Bag(currentEvent=lambda: self.event)
        cocoa = Bag(
            NSApplication=Bag(sharedApplication=lambda: application),
            _AppDelegate_Implementation=Bag(_AppDelegate=Bag(method=lambda kinds: self._add)),
        )
        monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", cocoa)
        super().__init__(MacKeys, monkeypatch)

    def _add(self, method):
        self.delegate[method.__name__.replace("_", ":")] = method

    def down(self, code, symbol, text="", modifiers=0, repeat=False):
        self.event = Bag(type=lambda: 10, keyCode=lambda: code, isARepeat=lambda: repeat)
        if text:
            self.keys.on_text(text)
        if not repeat:
            self.keys.on_key_press(symbol, modifiers)

    def up(self, code, symbol):
        self.event = Bag(type=lambda: 11, keyCode=lambda: code)
        self.keys.on_key_release(symbol, 0)

    def tap(self, code, symbol, text="", modifiers=0):
        self.down(code, symbol, text, modifiers)
        self.up(code, symbol)

    def modifier(self, code, symbol, modifiers):
        self.event = Bag(type=lambda: 12, keyCode=lambda: code)
        (self.keys.on_key_press if modifiers else self.keys.on_key_release)(symbol, modifiers)


@pytest.fixture
def mac(monkeypatch):
    yield Mac(monkeypatch)
    macos._closers.cache_clear()


def test_text_names_the_key_that_comes_after_it(mac):
    mac.modifier(SHIFT, symbols.LSHIFT, symbols.MOD_SHIFT)
    mac.down(A, symbols.A, "A", symbols.MOD_SHIFT)
    mac.down(TWO, symbols.AT, "@", symbols.MOD_SHIFT)
    mac.modifier(SHIFT, symbols.LSHIFT, 0)
    mac.up(TWO, symbols._2)  # its symbol has changed
    assert mac.heard() == "+shift +A@a +@@2 -shift -@@2"


def test_two_keys_in_one_frame_keep_their_own_text_and_repeats_are_dropped(mac):
    mac.down(W, symbols.W, "w")
    mac.down(D, symbols.D, "d")
    mac.down(D, symbols.D, "d", repeat=True)
    mac.down(LEFT, symbols.LEFT)
    mac.tap(KEYPAD_8, symbols.NUM_8, "8")
    mac.tap(RETURN, symbols.RETURN, "\r")
    assert mac.heard() == "+w +d +left +numpad8 -numpad8 +\r -\r"


def test_keys_with_no_symbol_are_told_apart(mac):
    mac.down(W, None, "ц")
    mac.down(D, None, "в")
    mac.up(W, None)
    mac.down(C, None, modifiers=symbols.MOD_CTRL)
    assert mac.heard() == "+ц@w +в@d -ц@w on_close"


def test_an_accent_types_nothing_until_its_letter_comes(mac):
    mac.tap(E, symbols.E, modifiers=symbols.MOD_OPTION | symbols.MOD_ALT)
    mac.tap(E, symbols.E, "é")
    mac.tap(EQUALS, None)
    mac.keys.on_text("´")  # it does not go on a w, so both come
    mac.tap(W, symbols.W, "w")
    assert mac.heard() == "+@e -@e +é@e -é@e +@= -@= +´ -´ +w -w"


def test_text_from_an_input_method_arrives_with_no_key(mac):
    mac.event = Bag(type=lambda: 2)  # a click on a candidate, which has no key code
    mac.keys.on_text("你好")
    assert mac.heard() == "+你 -你 +好 -好"


def test_no_key_sticks_under_cmd(mac):
    mac.down(W, symbols.W, "w")
    mac.modifier(SHIFT, symbols.LSHIFT, symbols.MOD_SHIFT)
    mac.modifier(COMMAND, symbols.LCOMMAND, symbols.MOD_COMMAND)
    mac.down(D, symbols.D, modifiers=symbols.MOD_COMMAND)
    mac.down(D, symbols.D, modifiers=symbols.MOD_COMMAND)
    mac.modifier(COMMAND, symbols.LCOMMAND, 0)
    assert mac.heard() == "+w +shift +lcommand +d -d +d -d -w -lcommand"


def test_caps_lock_is_one_tap_each_time(mac):
    mac.modifier(CAPS_LOCK, symbols.CAPSLOCK, symbols.MOD_CAPSLOCK)
    mac.modifier(CAPS_LOCK, symbols.CAPSLOCK, 0)
    assert mac.heard() == "+capital -capital +capital -capital"


def test_the_places_agree_with_pyglets_table_of_key_codes(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglet.window", Bag(key=symbols))
    codes = runpy.run_path(str(PYGLET / "libs" / "darwin" / "quartzkey.py"))
    signs = "MINUS EQUALS LEFTBRACKET RIGHTBRACKET BACKSLASH SEMICOLON QUOTE COMMA PERIOD SLASH"
    names = dict(zip("-=[]\\;',./`", [*signs.split(), "BACKQUOTE"], strict=True))
    assert {codes[f"QZ_{names.get(key, key)}"]: key for key in MAC_PLACES.values()} == MAC_PLACES
    assert len(MAC_PLACES) == 47


def test_a_retina_screen_is_measured_in_points_less_its_menu_bar_and_dock():
    def rectangle(x, y, width, height):
        return lambda: Bag(origin=Bag(x=x, y=y), size=Bag(width=width, height=height))

    cocoa = Bag(frame=rectangle(0, 0, 1440, 900), visibleFrame=rectangle(0, 70, 1440, 805))
    screen = Bag(width=1440, height=900, get_scale=lambda: 2.0, get_nsscreen=lambda: cocoa)
    space = MacDesktop.space_on(screen)
    assert space.fit((800, 600), strip=38) == (800, 600)
    assert (space.top, space.bottom) == (25 + 32, 830)


def test_a_retina_window_has_its_size_and_its_clicks_in_points():
    window = Bag(scale=2.0, height=600, get_framebuffer_size=lambda: (1600, 1200))
    desktop = MacDesktop(window)
    assert (desktop.size, desktop.pixel_at(799, 599)) == ((800, 600), (1598, 0))


def app_with(loop_name, run):
    """Return a stand-in for pyglet.app, which schedules its drawing as the real one does."""
    loop = type(loop_name, (), {})()
    loop.clock, loop._redraw_windows = Clock(count().__next__), lambda elapsed: pytest.fail("drawn")

    def start(interval):
        if interval:
            loop.clock.schedule_interval(loop._redraw_windows, interval)
        run(interval)

    return Bag(event_loop=loop, run=start)


def test_cmd_q_closes_the_window_and_not_the_process(mac):
    def quit_():
        return mac.delegate["applicationShouldTerminate:"](None, None)

    log = []
    for game in ("first", "second"):
        app = app_with("EventLoop", lambda interval: log.append((interval, quit_())))
        MacDesktop(Bag()).run(app, close=lambda: log.append(game))  # noqa: B023
    assert log == ["first", (None, 0), "second", (None, 0)]  # 0 cancels
    assert quit_() == 1


def test_the_loop_that_a_timer_drives_sleeps_and_leaves_nothing_scheduled(mac):
    intervals = []
    app = app_with("CocoaAlternateEventLoop", intervals.append)
    MacDesktop(Bag()).run(app, close=print)
    assert 0.002 < intervals[0] < 0.01
    app.event_loop.clock.tick()
    assert app.event_loop.clock.get_sleep_time(True) is None


def test_pyglet_does_not_get_to_keep_the_signals():
    numbers = (signal.SIGINT, signal.SIGTERM)
    ours = [signal.getsignal(number) for number in numbers]
    with starting_pyglet():
        for number in numbers:
            signal.signal(number, lambda *details: "terminate:")  # as importing pyglet.app does
    assert [signal.getsignal(number) for number in numbers] == ours
