"""The private parts of pyglet that we lean on are still there, for all three systems."""

import pytest

from tests.window.fakes import PYGLET

HOOKS = {
    "window/__init__.py": ["self._requested_width", "self._requested_height", "def draw("],
    "window/xlib/__init__.py": [
        "self._event_handlers.get(e.type)",
        "self._view_event_handlers.get(e.type)",
        "self._x_ic = xlib.XCreateIC",
        "def _translate_modifiers(",
        "xlib.XResizeWindow(self._x_display, self._window, width, height)",
    ],
    "window/win32/__init__.py": [
        "self._get_window_proc(self._event_handlers)",
        "def _event_key(self, msg: int, wParam: int, lParam: int)",
        "y = self._height - y",
        "self._hwnd",
    ],
    "display/win32.py": ["def _get_monitor_info("],
    "window/cocoa/__init__.py": ["self._nswindow"],
    "display/cocoa.py": ["def get_nsscreen("],
    "app/cocoa.py": [
        "class _AppDelegate_Implementation:\n    _AppDelegate = ObjCSubclass(",
        "class CocoaAlternateEventLoop(",
        "self.clock.schedule_interval(self._redraw_windows, interval)",
        "nsapp_start(interval or 0)",
        "\nNSApplication = ",
    ],
}


@pytest.mark.parametrize("file", HOOKS)
def test_pyglet_still_has_what_we_use(file):
    source = (PYGLET / file).read_text("utf-8")
    assert [hook for hook in HOOKS[file] if hook not in source] == []
