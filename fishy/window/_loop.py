"""Joining pyglet's events to the engine, until the window closes."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pyglet

from fishy._engine import Engine, Run
from fishy._usercode.timeout import Stuck, Timeout
from fishy.universe import Mouse
from fishy.window._error_relay import ErrorRelay
from fishy.window._front_end import WindowFrontEnd
from fishy.window._input.keyboard import Key, Keyboard
from fishy.window._input.pointer import Pointer
from fishy.window._screen import Screen
from fishy.window._snapshot import save_snapshot

_CLIPBOARD_WAIT = 2  # seconds


class Loop:
    """Gives an engine its frames and its input. It sleeps between them.

    Input waits for a frame, which it brings on at once. So a world's code runs in one place, and
    never in the middle of the system's handling of an event.
    """

    def __init__(self, screen: Screen, run: Run, mute: bool) -> None:
        self._screen, self._desktop, self._run, self._mute = screen, screen._desktop, run, mute
        self._window = screen._window
        self._front_end = WindowFrontEnd(screen, self._stop)
        self._engine = Engine(run, self._front_end)
        keyboard = Keyboard(
            partial(self._post, self._press), partial(self._post, self._release), self._wake
        )
        self._keys = self._desktop.keys(self._window, keyboard)
        self._pointer = Pointer(self._on_mouse)
        self._errors = ErrorRelay(self._stop)
        self._inbox: deque[Callable[[], None]] = deque()
        self._is_busy, self._is_over = True, False

    def until_closed(self) -> None:
        """Play until the close key, the close button or Ctrl-C."""
        listeners = (self, self._pointer, self._keys)
        for listener in listeners:
            self._window.push_handlers(listener)
        try:
            with suppress(KeyboardInterrupt):
                self._engine.show()
                if not self._mute:
                    self._front_end.start_sound()
                self._engine.start_clock()
                self._is_busy = False
                self._wake()
                with self._errors:
                    self._desktop.run(pyglet.app, self.on_close)
        finally:
            self._is_over = True
            pyglet.clock.unschedule(self._frame)
            for listener in listeners:
                self._window.remove_handlers(listener)
            self._front_end.sound(frozenset(), {})

    def _frame(self, elapsed: float) -> None:
        if self._is_busy:  # on a Mac, resizing the window runs pyglet's clock
            return
        self._is_busy = True
        try:
            self._keys.flush()
            while self._inbox and not self._is_over:
                self._inbox.popleft()()
            if not self._is_over:
                delay = self._engine.frame()
                self._wake(0 if self._inbox else delay)
        except BaseException as error:
            self._errors.stop_with(error)
        finally:
            self._is_busy = False

    def _wake(self, delay: float = 0) -> None:
        pyglet.clock.unschedule(self._frame)
        if not self._is_over:
            pyglet.clock.schedule_once(self._frame, delay)

    def _post(self, act: Callable[..., None], *arguments: object) -> None:
        """Have something done in the next frame."""
        self._inbox.append(partial(act, *arguments))
        self._wake()

    def _stop(self) -> None:
        self._is_over = True
        pyglet.app.exit()

    def _press(self, key: Key) -> None:
        if key.typed == "f11":
            self._toggle_full_screen()
        elif key.typed == "f12":
            self._run.look()
            self._front_end.announce(save_snapshot(self._run.view.picture, self._run.view.title))
        else:
            self._engine.press(key.typed, key.place, key.text)
            if key.pastes and self._run.view.reads_text:
                self._engine.paste(self._clipboard())

    def _clipboard(self) -> str:
        # Under X11, pyglet would wait for ever on a program that has frozen since it copied.
        with suppress(Stuck, UnicodeError), Timeout(_CLIPBOARD_WAIT, lambda file: "pyglet" in file):
            return str(self._window.get_clipboard_text())
        return ""

    def _release(self, key: Key) -> None:
        self._engine.release(key.typed, key.place)

    def _toggle_full_screen(self) -> None:
        self._keys.on_deactivate()  # it may replace the window, and so lose what comes up
        self._pointer.on_deactivate()
        self._desktop.toggle_full_screen()
        self._front_end.forget()

    def _on_mouse(self, x: float, y: float, event: str, is_right: bool = False) -> None:
        self._keys.flush()
        pixel, point = self._locate(x, y)
        self._post(self._engine.mouse, Mouse(*pixel, event), *point, is_right)

    def _locate(self, x: float, y: float) -> tuple[tuple[int, int], tuple[float, float]]:
        """Return where one of pyglet's events is, in the picture and in the window."""
        across, down = (round(part) + 0.5 for part in self._desktop.pixel_at(x, y))
        scale = self._window.scale
        return self._screen._point_at(across, down), (across / scale, down / scale)

    # pyglet calls the rest, by name. Returning True keeps its own handlers out.

    def on_text(self, text: str) -> None:
        self._wake()

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._keys.flush()
        pixel, point = self._locate(x, y)
        self._post(self._engine.wheel, pixel, *point, up)

    def on_expose(self) -> None:
        self._post(self._front_end.forget)

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_close(self) -> bool:
        self._keys.flush()
        self._post(self._stop)
        return True
