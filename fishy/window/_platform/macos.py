"""macOS: the keys, the desktop and quitting."""

from collections.abc import Callable, Hashable
from functools import cache
from importlib import import_module
from typing import Any

from fishy.window._input.key_names import MAC_PLACES, is_character
from fishy.window._input.keyboard import Keyboard
from fishy.window._input.keys import Keys
from fishy.window._platform.desktop import Area, Desktop, Position

_KEY_DOWN, _KEY_UP, _MODIFIER_CHANGED = 10, 11, 12  # kinds of event
_COMMANDS = ("lcommand", "rcommand")
_MODIFIERS = ("shift", "rshift", "control", "rcontrol", "loption", "roption", "f21")  # f21 is fn
_FULL_SCREEN = 1 << 14  # in a window's style, after a click on its green button
_FRAME = (0, 32, 0, 0)
_CANCEL, _QUIT = 0, 1
_TIMER = 1 / 240


class MacKeys(Keys):
    """Here a key's text comes before its press, and no key is seen to come up under Cmd."""

    def __init__(self, window: Any, keyboard: Keyboard) -> None:
        super().__init__(window, keyboard)
        self._text = ""  # which waits for its key

    def flush(self) -> None:
        super().flush()
        text, self._text = self._text, ""
        self._keyboard.typed(text)  # no key has claimed it

    def _physical(self, symbol: int | None) -> tuple[Hashable, str]:
        if event := _current_event(_KEY_DOWN, _KEY_UP, _MODIFIER_CHANGED):
            return event.keyCode(), MAC_PLACES.get(event.keyCode(), "")
        return super()._physical(symbol)

    def on_text(self, text: str) -> None:
        self.flush()
        event = _current_event(_KEY_DOWN)
        self._text = "" if event and event.isARepeat() else text

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        (code, place), name = self._physical(symbol), self._name(symbol)
        text, self._text = self._text, ""
        is_command = modifiers & self._symbols.MOD_COMMAND
        if is_character(name) and not (text or is_command or modifiers & self._symbols.MOD_CTRL):
            name = ""  # it is an accent, or an input method has taken it
        self._keyboard.up(code)  # pyglet passes on no repeats, so it must have come up unseen
        self._down(code, name, place, modifiers)
        self._keyboard.typed(text)
        if name == "capital" or (is_command and name not in _MODIFIERS + _COMMANDS):
            self._keyboard.up(code)
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.flush()
        if self._name(symbol) == "capital":  # Caps Lock "comes up" when it is pressed again
            self.on_key_press(symbol, modifiers)
        elif self._name(symbol) in _COMMANDS:
            self._keyboard.release_all(but=_MODIFIERS + _COMMANDS)
        super().on_key_release(symbol, modifiers)


class MacDesktop(Desktop):
    """Keeps clear of the menu bar and the Dock. Here pyglet's screens are in points already."""

    keys = MacKeys

    @classmethod
    def space_on(cls, screen: Any) -> Area:
        if cocoa_screen := screen.get_nsscreen():
            return _visible_part(cocoa_screen)
        return Area(0, 0, screen.width, screen.height).inside(_FRAME)

    def space(self) -> Area:
        cocoa_screen = self.window._nswindow.screen()  # None while it is off every screen
        return _visible_part(cocoa_screen) if cocoa_screen else self.space_on(self.window.screen)

    @property
    def is_pinned(self) -> bool:
        cocoa_window = self.window._nswindow
        is_full = cocoa_window.styleMask() & _FULL_SCREEN or cocoa_window.isZoomed()
        return super().is_pinned or bool(is_full)

    @property
    def position(self) -> Position:
        x, y = self.window.get_location()
        return x, y

    def move_to(self, position: Position) -> None:
        self.window.set_location(*map(round, position))

    def run(self, app: Any, close: Callable[[], object]) -> None:
        _closers().append(close)
        # On some Macs a timer drives pyglet. Given no interval, it fires every 0.1 ms.
        is_timed = type(app.event_loop).__name__ == "CocoaAlternateEventLoop"
        try:
            app.run(_TIMER if is_timed else None)
        finally:
            app.event_loop.clock.unschedule(app.event_loop._redraw_windows)
            _closers().remove(close)


def _cocoa() -> Any:
    return import_module("pyglet.app.cocoa")


def _current_event(*kinds: int) -> Any:
    """Return the event being handled, if it is of these kinds. Asking another for a key aborts."""
    event = _cocoa().NSApplication.sharedApplication().currentEvent()
    return event if event is not None and event.type() in kinds else None


def _visible_part(screen: Any) -> Area:
    """Return where a window's inside can be on a Cocoa screen, which counts from the bottom."""
    visible = screen.visibleFrame()
    left, bottom = visible.origin.x, screen.frame().size.height - visible.origin.y
    top, right = bottom - visible.size.height, left + visible.size.width
    return Area(left, top, right, bottom).inside(_FRAME)


@cache
def _closers() -> list[Callable[[], object]]:
    """Return what Cmd-Q and the Dock's Quit will call, in place of ending the process unsaved."""
    closers: list[Callable[[], object]] = []

    def applicationShouldTerminate_(delegate: object, sender: object) -> int:
        for close in closers:
            close()
        return _CANCEL if closers else _QUIT

    _cocoa()._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
    return closers
