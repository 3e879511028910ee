"""Windows: the keys and the desktop."""

from collections.abc import Hashable
from importlib import import_module
from typing import Any

from fishy.window._input.key_names import PC_PLACES
from fishy.window._input.keyboard import Keyboard
from fishy.window._input.keys import Keys
from fishy.window._platform.desktop import Area, Desktop

_KEY_DOWN, _KEY_UP, _DEAD_CHAR, _ALT_KEY_DOWN, _ALT_KEY_UP = 0x100, 0x101, 0x103, 0x104, 0x105
_PACKET, _INPUT_METHOD = 0xE7, (0xE5, 0xFC)  # virtual keys that may only be bringing text
_LEFT_CONTROL, _RIGHT_ALT = 0x1D, 0x138  # scan codes
_WAS_DOWN = 1 << 30
_FRAME = (8, 31, 8, 8)


class WindowsKeys(Keys):
    """Looks at each key's message on its way to pyglet, for the scan code that it holds."""

    def __init__(self, window: Any, keyboard: Keyboard) -> None:
        super().__init__(window, keyboard)
        self._scan_code = 0  # of the message being handled. Shift has none: it comes another way
        self._half = ""  # an emoji comes as two halves
        self._usual = window._event_handlers[_KEY_DOWN]
        for message in (_KEY_DOWN, _KEY_UP, _ALT_KEY_DOWN, _ALT_KEY_UP):
            window._event_handlers[message] = self._on_key_message
        window._event_handlers[_DEAD_CHAR] = self._on_dead_key

    def _on_key_message(self, message: int, virtual_key: int, details: int) -> object:
        if virtual_key == _PACKET or (virtual_key in _INPUT_METHOD and not _scan_code(details)):
            self._keyboard.flush()
            return None
        self._scan_code = _scan_code(details)
        if message in (_KEY_DOWN, _ALT_KEY_DOWN):
            if self._scan_code == _RIGHT_ALT:
                self._keyboard.unname(_LEFT_CONTROL)  # AltGr comes after a Ctrl that nobody pressed
            if details & _WAS_DOWN:  # pyglet passes on only its text, which would seem a new key
                self._keyboard.repeat()
            else:
                self._keyboard.up(self._scan_code)  # in case an input method kept its release
        try:
            return self._usual(message, virtual_key, details)
        finally:
            self._scan_code = 0

    def _on_dead_key(self, message: int, accent: int, details: int) -> None:
        self._keyboard.unname(_scan_code(details))

    def _physical(self, symbol: int | None) -> tuple[Hashable, str]:
        if self._scan_code:
            return self._scan_code, PC_PLACES.get(self._scan_code, "")
        return super()._physical(symbol)

    def on_text(self, text: str) -> None:
        if "\ud800" <= text <= "\udbff":
            self._half = text
        else:
            whole, self._half = (self._half + text).encode("utf-16", "surrogatepass"), ""
            super().on_text(whole.decode("utf-16", "ignore"))


class WindowsDesktop(Desktop):
    """Keeps clear of the taskbar."""

    keys = WindowsKeys

    @classmethod
    def space_on(cls, screen: Any) -> Area:
        work = screen._get_monitor_info().rcWork
        edges = work.left, work.top, work.right, work.bottom
        return Area.of_pixels(*edges, screen.get_scale()).inside(_FRAME)

    @property
    def is_pinned(self) -> bool:
        system = import_module("pyglet.libs.win32")
        user32, window = system._user32, system.HWND(self.window._hwnd)
        return super().is_pinned or bool(user32.IsZoomed(window) or user32.IsIconic(window))

    def pixel_at(self, x: float, y: float) -> tuple[float, float]:
        # Here pyglet counts up from the pixel below the window.
        return x * self.window.scale, self.window.get_framebuffer_size()[1] - y * self.window.scale


def _scan_code(details: int) -> int:
    """Return the scan code in a key's message. A ninth bit tells the arrows from the keypad."""
    return details >> 16 & 0x1FF
