"""A real Win32 window, worked through the system's own input queue. Only Windows collects this."""

import ctypes
import json
import os
import subprocess
import sys
import threading
import time
from ctypes import wintypes

from attrs import frozen

from fishy import big_bang
from fishy.universe import Control
from tests.desktop import PATIENCE, ROOT
from tests.worlds import Log

RED, WHITE = [255, 0, 0], [255, 255, 255]
KEY_UP, EXTENDED = 2, 1
LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP = 2, 4, 8, 16
# A virtual key, a scan code and flags.
A, P, X, LEFT = (0x41, 30, 0), (0x50, 25, 0), (0x58, 45, 0), (0x25, 75, EXTENDED)
AZERTY_Z = (0x5A, 17, 0)  # where a US keyboard has W


@frozen
class Driver(Log):
    controls = (Control(("w",), "drive"),)
    tick_rate = 1000

    def on_key(self, key):
        if key == "x":
            print(json.dumps({"heard": self.heard, **seen}))
            sys.exit(7)
        return super().on_key(key)


seen = {"shown": [], "flips while dragged": None}


def wait_for(question):
    deadline = time.monotonic() + PATIENCE
    while not question():
        assert time.monotonic() < deadline, f"waited in vain, having seen {seen}"
        time.sleep(0.02)


def tap(virtual_key, scan_code, flags, times=1):
    for way in [0] * times + [KEY_UP]:
        ctypes.windll.user32.keybd_event(virtual_key, scan_code, flags | way, 0)
        time.sleep(0.05)


def watch_flips():
    """Note the size and two pixels of all that is shown. A screenshot is black under Wine."""
    import pyglet

    pyglet.options.shadow_window, pyglet.options.audio = False, ("silent",)
    from pyglet import gl
    from pyglet.window import Window

    def pixel(x, y, window):
        color = (gl.GLubyte * 4)()
        x, y = int(x * window.scale), window.get_framebuffer_size()[1] - 1 - int(y * window.scale)
        gl.glReadPixels(x, y, 1, 1, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, color)
        return color[:3]

    def flip(window, usual=Window.flip):
        seen["shown"].append([*window.get_size(), pixel(5, 5, window), pixel(50, 50, window)])
        usual(window)

    Window.flip = flip
    return pyglet.app.windows


def hands(windows):
    user32 = ctypes.windll.user32
    wait_for(lambda: seen["shown"])
    (window,) = windows
    handle = wintypes.HWND(window._hwnd)
    wait_for(lambda: user32.GetForegroundWindow() == window._hwnd)  # or another gets the keys
    tap(*A, times=3)
    tap(*LEFT)
    tap(*AZERTY_Z)
    left, top = window.get_location()
    user32.SetCursorPos(left + round(30 * window.scale), top)
    for button in (LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP):
        user32.mouse_event(button, 0, 0, 0, 0)
    tap(*P)
    wait_for(lambda: seen["shown"][-1][1] > 100)
    time.sleep(0.5)
    flips = len(seen["shown"])
    user32.SendMessageW(handle, 0x231, 0, 0)  # a drag of the title bar begins
    time.sleep(0.5)
    seen["flips while dragged"] = len(seen["shown"]) - flips
    tap(*X)


def test_keys_a_click_pixels_a_drag_and_an_exit(tmp_path):
    command, output = [sys.executable, "-m", __name__], tmp_path / "output.txt"
    with output.open("w") as file:  # Wine's desktop would keep a pipe open
        status = subprocess.call(command, cwd=ROOT, stdout=file, stderr=file, timeout=2 * PATIENCE)
    assert status == 7, output.read_text()
    report = json.loads(output.read_text())
    heard = [one for one in report["heard"] if one[-1] not in ("enter", "leave", "drag")]
    assert heard[:6] == ["+a", "-a", "+left", "-left", "+w", "-w"]
    assert heard[6:] == [[30, 0, "button-down"]] * 2 + [[30, 0, "button-up"]] * 2
    assert (report["shown"][0], report["shown"][-1]) == (
        [200, 100, RED, WHITE],
        [200, 138, RED, WHITE],
    )
    assert report["flips while dragged"] == 0


if __name__ == "__main__":
    threading.excepthook = lambda failure: (sys.excepthook(*failure[:3]), os._exit(1))
    threading.Thread(target=hands, args=(watch_flips(),), daemon=True).start()
    big_bang(Driver())
