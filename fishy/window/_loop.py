"""Joining pyglet's events to the engine, until the window closes."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import pyglet
from pyglet.window import key as keys

from fishy._engine import Engine, Run
from fishy.universe import Mouse, Press, Release
from fishy.window._front_end import WindowFrontEnd
from fishy.window._keyboard import Keyboard, key_name
from fishy.window._screen import Screen
from fishy.window._snapshot import save_snapshot


class Loop:
    """Gives an engine its frames and its input. It sleeps between them."""

    def __init__(self, screen: Screen, run: Run, mute: bool) -> None:
        self._screen, self._window, self._run, self._mute = screen, screen._window, run, mute
        self._front_end = WindowFrontEnd(screen)
        self._engine = Engine(run, self._front_end)
        self._keyboard = Keyboard(self._on_key)
        self._keycode = 0
        self._dragged_to: tuple[float, float] | None = None

    def until_closed(self) -> None:
        """Play until Esc, the close button or Ctrl-C."""
        self._learn_keycodes()
        self._window.push_handlers(self)
        try:
            with suppress(KeyboardInterrupt):
                self._engine.show()
                if not self._mute:
                    self._front_end.start_sound()
                if not self._run.is_paused:
                    self._run.resume()  # starting up is not game time
                self._wake()
                # With an interval, pyglet would leak a timer into the next run.
                pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(self._frame)
            self._window.remove_handlers(self)
            self._front_end.sound(frozenset())

    def _frame(self, elapsed: float) -> None:
        self._keyboard.flush()
        self._wake(self._engine.frame())

    def _wake(self, delay: float = 0) -> None:
        pyglet.clock.unschedule(self._frame)
        pyglet.clock.schedule_once(self._frame, delay)

    def _learn_keycodes(self) -> None:
        """Under X11 a key's symbol changes with Shift, so note which physical key each event is."""
        if read_symbol := getattr(self._window, "_event_text_symbol", None):

            def noting_keycode(event: Any) -> object:
                self._keycode = event.xkey.keycode
                self._window.pressed_keys.clear()  # pyglet's own record of held keys goes stale
                return read_symbol(event)

            self._window._event_text_symbol = noting_keycode

    def _on_key(self, event: Press | Release) -> None:
        if event == Press("escape"):
            self.on_close()
        elif event == Press("f11"):
            pyglet.clock.schedule_once(self._toggle_full_screen, 0)  # it replaces the window
        elif event == Press("f12"):
            self._run.look()
            self._front_end.announce(save_snapshot(self._run.view.picture, self._run.view.title))
        elif isinstance(event, Press):
            self._engine.press(event.key)
        else:
            self._engine.release(event.key)

    def _toggle_full_screen(self, elapsed: float) -> None:
        self.on_deactivate()
        self._window.set_fullscreen(not self._window.fullscreen)
        self._window.activate()
        self.on_expose()

    def _on_mouse(self, x: float, y: float, event: str) -> None:
        self._keyboard.flush()
        if event in ("button-down", "drag", "button-up"):
            self._dragged_to = None if event == "button-up" else (x, y)
        across, down = self._screen._pixel_at(x, y)
        ratio = self._window.get_size()[0] / max(self._window.get_framebuffer_size()[0], 1)
        mouse = Mouse(*self._screen._point_at(x, y), event)
        self._engine.mouse(mouse, across * ratio, down * ratio)
        self._wake()

    # pyglet calls the rest, by name. Returning True keeps its own handlers out.

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        if symbol == keys.C and modifiers & keys.MOD_CTRL:
            self.on_close()
        elif symbol is not None:
            name = key_name(symbol, keys.symbol_string(symbol))
            self._keyboard.down(self._keycode or symbol, name)
            self._wake()
        return True

    def on_text(self, text: str) -> None:
        self._keyboard.typed(text)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.up(self._keycode or symbol or 0)
        self._wake()

    def on_deactivate(self) -> None:
        self._keyboard.release_all()
        if self._dragged_to:
            self._on_mouse(*self._dragged_to, "button-up")
        self._wake()

    def on_mouse_press(self, x: float, y: float, *details: int) -> None:
        self._on_mouse(x, y, "button-down")

    def on_mouse_release(self, x: float, y: float, *details: int) -> None:
        if self._dragged_to:
            self._on_mouse(x, y, "button-up")

    def on_mouse_drag(self, x: float, y: float, *details: int) -> None:
        self._on_mouse(x, y, "drag")

    def on_mouse_motion(self, x: float, y: float, *details: int) -> None:
        self._on_mouse(x, y, "move")

    def on_mouse_enter(self, x: float, y: float) -> None:
        self._on_mouse(x, y, "enter")

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._on_mouse(x, y, "leave")

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._engine.scroll(round(-3 * up))
        self._wake()

    def on_expose(self) -> None:
        self._front_end.forget()
        self._wake()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_close(self) -> bool:
        pyglet.app.exit()
        return True
