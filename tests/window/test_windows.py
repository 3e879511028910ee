"""Windows, by feeding in the messages that it sends and what pyglet makes of them."""

from types import SimpleNamespace as Bag

import pytest

from fishy.window._platform.windows import WindowsDesktop, WindowsKeys
from tests.window.fakes import Typing, symbols

DOWN, UP, DEAD, WAS_DOWN = 0x100, 0x101, 0x103, 1 << 30
TWO, W, E, CONTROL, C, KEYPAD_8, UP_ARROW, ALT_GR = 3, 17, 18, 29, 46, 72, 0x148, 0x138
BOTH = symbols.MOD_CTRL | symbols.MOD_ALT


class Windows(Typing):
    def __init__(self, monkeypatch):
        self._event_handlers = {DOWN: self._pyglets_handler}
        super().__init__(WindowsKeys, monkeypatch)

    def _pyglets_handler(self, message, virtual_key, details):
        if message == UP:
            self.keys.on_key_release(*self._meaning)
        elif not details & WAS_DOWN:
            self.keys.on_key_press(*self._meaning)

    def send(self, message, code, symbol=None, text="", modifiers=0, flags=0, virtual_key=0):
        self._meaning = (symbol or symbols.user_key(0xDD), modifiers)
        self._event_handlers[message](message, virtual_key, code << 16 | flags)
        for unit in text:
            self.keys.on_text(unit)

    def tap(self, code, symbol=None, text="", modifiers=0, virtual_key=0):
        self.send(DOWN, code, symbol, text, modifiers, virtual_key=virtual_key)
        self.send(UP, code, symbol, flags=WAS_DOWN, virtual_key=virtual_key)


@pytest.fixture
def windows(monkeypatch):
    return Windows(monkeypatch)


def test_a_key_has_its_text_and_its_place_and_does_not_repeat(windows):
    windows.send(DOWN, W, symbols.W, "ц")
    windows.heard()
    windows.send(DOWN, W, symbols.W, "ц", flags=WAS_DOWN)
    windows.tap(TWO, symbols._2, "é")
    assert windows.heard() == "+ц@w +é@2 -é@2"


def test_without_num_lock_the_keypad_still_has_its_place(windows):
    windows.tap(KEYPAD_8, symbols.UP)
    windows.tap(UP_ARROW, symbols.UP)
    assert windows.heard() == "+up@numpad8 -up@numpad8 +up -up"


def test_altgr_c_types_and_only_ctrl_c_closes(windows):
    windows.send(DOWN, CONTROL, symbols.LCTRL)
    windows.send(DOWN, ALT_GR, symbols.RALT)
    windows.tap(C, symbols.C, "ć", BOTH)
    windows.send(UP, CONTROL, symbols.LCTRL)
    windows.send(UP, ALT_GR, symbols.RALT)
    assert windows.heard() == "+ralt +ć@c -ć@c -ralt"
    windows.tap(C, symbols.C, modifiers=symbols.MOD_CTRL)
    assert windows.heard().endswith(" on_close")


@pytest.mark.parametrize(
    ("code", "text", "heard"), [(E, "é", "+é@e -é@e"), (W, "´w", "+´ -´ +w -w")]
)
def test_an_accent_waits_for_its_letter(windows, code, text, heard):
    windows.send(DOWN, TWO, symbols._2)
    windows.send(DEAD, TWO)
    windows.send(UP, TWO, symbols._2)
    windows.tap(code, symbols.E, text)
    assert windows.heard() == f"+@2 -@2 {heard}"


def test_text_with_no_key_arrives_and_an_emoji_is_one_character(windows):
    windows.keys.on_key_press(symbols.LSHIFT, 0)
    windows.keys.on_text("好")
    for half in ("\ud83d", "\udc1f"):
        windows.tap(W, text=half, virtual_key=0xE7)
    windows.keys.on_key_release(symbols.LSHIFT, 0)
    assert windows.heard() == "+shift +好 -好 +🐟 -🐟 -shift"


def test_an_input_method_leaves_no_key_held(windows):
    windows.send(DOWN, 0, text="é", virtual_key=0xFC)
    windows.send(DOWN, W, text="가", virtual_key=0xE5)
    windows.tap(W, text="나", virtual_key=0xE5)
    assert windows.heard() == "+é -é +가@w -가@w +나@w -나@w"


def test_a_tall_game_and_its_strip_fit_1080p_at_150_percent():
    work = Bag(left=0, top=0, right=1920, bottom=1080 - 72)
    screen = Bag(get_scale=lambda: 1.5, _get_monitor_info=lambda: Bag(rcWork=work))
    _, height = WindowsDesktop.space_on(screen).fit((840, 700), strip=38)
    assert (31 + height + 38 + 8) * 1.5 == work.bottom


@pytest.mark.parametrize("scale", [1, 1.25, 1.5])
def test_the_top_row_of_pixels_is_row_0(scale):
    desktop = WindowsDesktop(Bag(scale=scale, get_framebuffer_size=lambda: (301, 151)))
    assert desktop.pixel_at(30 / scale, 151 / scale) == pytest.approx((30, 0))
