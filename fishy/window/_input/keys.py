"""Listening to a pyglet window's keys."""

from collections.abc import Hashable
from importlib import import_module
from typing import Any

from fishy.window._input.key_names import key_name
from fishy.window._input.keyboard import Keyboard


class Keys:
    """Tells a keyboard of a window's key events.

    pyglet gives only a symbol, which changes with Shift and with the layout. So each system has
    a subclass that finds out which physical key it was, and mends what that system gets wrong.
    """

    def __init__(self, window: Any, keyboard: Keyboard) -> None:
        self._window, self._keyboard = window, keyboard
        self._symbols = import_module("pyglet.window.key")

    def flush(self) -> None:
        """Send whatever still waits for more to come."""
        self._keyboard.flush()

    def _physical(self, symbol: int | None) -> tuple[Hashable, str]:
        """Return the code and the place of the key whose event is being handled."""
        return ("symbol", symbol), ""

    def _name(self, symbol: int | None) -> str:
        return key_name(symbol, self._symbols.symbol_string(symbol)) if symbol else ""

    def _down(self, code: Hashable, name: str, place: str, modifiers: int) -> None:
        # Windows reports AltGr as Ctrl and Alt, and AltGr-C types a letter in Polish.
        held = modifiers & (self._symbols.MOD_CTRL | self._symbols.MOD_ALT)
        is_control = held == self._symbols.MOD_CTRL
        if is_control and (name or place) == "c":
            self._window.dispatch_event("on_close")
        else:
            is_order = is_control or bool(modifiers & self._symbols.MOD_COMMAND)
            self._keyboard.down(code, name, place, pastes=is_order and (name or place) == "v")

    # pyglet calls the rest, by name. Returning True keeps its own handlers out.

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        code, place = self._physical(symbol)
        self._down(code, self._name(symbol), place, modifiers)
        return True

    def on_text(self, text: str) -> None:
        self._keyboard.typed(text)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.up(self._physical(symbol)[0])

    def on_deactivate(self) -> None:
        self._keyboard.release_all()
