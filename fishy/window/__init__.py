"""The window: the only code that uses pyglet, which it loads when a screen first opens."""

from fishy.window._screen import Screen
from fishy.window._startup import WindowError

__all__ = ["Screen", "WindowError"]
