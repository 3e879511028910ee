"""Stand-ins for a pyglet window, for the systems that the tests do not run on."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pyglet

from fishy.window._input.keyboard import Keyboard

PYGLET = Path(pyglet.__file__).parent
symbols = SimpleNamespace(**runpy.run_path(str(PYGLET / "window" / "key.py")))  # with no OpenGL


class Typing:
    """A window whose keys one system's `Keys` listens to. `heard` shows a place after an @."""

    def __init__(self, keys, monkeypatch):
        monkeypatch.setitem(sys.modules, "pyglet.window.key", symbols)
        self._heard = []
        self.keys = keys(self, Keyboard(self._noting("+"), self._noting("-")))

    def _noting(self, sign):
        def note(key):
            place = f"@{key.place}" if key.place not in ("", key.typed) else ""
            if key.typed or place:
                self._heard.append(sign + key.typed + place)

        return note

    def dispatch_event(self, name):
        self._heard.append(name)

    def heard(self):
        """Let a frame come, and return all that has been sent."""
        self.keys.flush()
        return " ".join(self._heard)
