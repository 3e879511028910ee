"""Linux: the keys and the desktop under X11."""

from ctypes import POINTER, byref, c_int, c_long, c_ubyte, c_ulong, cast, create_string_buffer
from importlib import import_module
from typing import Any

from fishy._engine import Size
from fishy.window._input.key_names import PC_PLACES, is_character
from fishy.window._input.keyboard import Keyboard
from fishy.window._input.keys import Keys
from fishy.window._platform.desktop import Area, Desktop, Frame, Position

_FIRST_KEYCODE = 8  # a keycode is a scan code plus this
_USUAL_FRAME = (4, 40, 4, 8)  # a guess, for until the window manager has made ours
_PINNED = (b"MAXIMIZED_HORZ", b"MAXIMIZED_VERT", b"FULLSCREEN")


class X11Keys(Keys):
    """Reads X11's key events in place of pyglet.

    pyglet's own reader drops the keycode, forgets an accent whenever the mouse is over the
    window, and raises if one key types two characters.
    """

    def __init__(self, window: Any, keyboard: Keyboard) -> None:
        super().__init__(window, keyboard)
        self._xlib = _xlib()
        self._composer = window._window  # accents are composed for this id, even once it is gone
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[self._xlib.KeyPress] = handlers[self._xlib.KeyRelease] = self._on_event

    def _on_event(self, event: Any) -> None:
        code, symbol = event.xkey.keycode, self._xlib.KeySym()
        modifiers = self._window._translate_modifiers(event.xkey.state)
        self._xlib.XLookupString(event.xkey, None, 0, byref(symbol), None)
        name, place = self._name(symbol.value), PC_PLACES.get(code - _FIRST_KEYCODE, "")
        # What has been composed comes in the next event, which has no keycode.
        is_composing = self._xlib.XFilterEvent(event, self._composer)
        if event.type == self._xlib.KeyRelease:
            self._keyboard.up(code)
            return
        if code:
            self._down(code, "" if is_composing and is_character(name) else name, place, modifiers)
        shortcuts = self._symbols.MOD_CTRL | self._symbols.MOD_ALT | self._symbols.MOD_WINDOWS
        if not (is_composing or modifiers & shortcuts):
            self._keyboard.typed(self._text_of(event))

    def _text_of(self, event: Any) -> str:
        text, symbol, status = create_string_buffer(256), self._xlib.KeySym(), c_int()
        length = self._xlib.Xutf8LookupString(
            self._window._x_ic, event.xkey, text, len(text), byref(symbol), byref(status)
        )
        return text.raw[:length].decode(errors="ignore")


class X11Desktop(Desktop):
    """Asks the window manager, if there is one. Here pyglet takes sizes in pixels."""

    keys = X11Keys

    @classmethod
    def space_on(cls, screen: Any) -> Area:
        work_area = _work_area(screen)
        return work_area.inside(_USUAL_FRAME) if work_area else super().space_on(screen)

    def space(self) -> Area:
        screen = self._screen()
        return (_work_area(screen) or super().space_on(screen)).inside(self._frame())

    @property
    def is_pinned(self) -> bool:
        states = _numbers(self.window.display, self.window._window, b"_NET_WM_STATE")
        pinned = {_atom(self.window.display, b"_NET_WM_STATE_" + name) for name in _PINNED}
        return super().is_pinned or not pinned.isdisjoint(states)

    def resize(self, size: Size) -> None:
        self.window.set_size(*(max(int(side * self.window.scale), 1) for side in size))

    def move_to(self, position: Position) -> None:
        # It is the frame that moves, and pyglet measures that wrongly under some window managers.
        (x, y), (left, top, _, _), scale = position, self._frame(), self.window.scale
        corner = round((x - left) * scale), round((y - top) * scale)
        _xlib().XMoveWindow(self.window.display._display, self.window._window, *corner)

    def _frame(self) -> Frame:
        extents = _numbers(self.window.display, self.window._window, b"_NET_FRAME_EXTENTS")
        left, right, top, bottom = (side / self.window.scale for side in [*extents, 0, 0, 0, 0][:4])
        return left, top, right, bottom


def _xlib() -> Any:
    return import_module("pyglet.libs.x11.xlib")


def _work_area(screen: Any) -> Area | None:
    """Return the part of a screen that has no panel on it, if a window manager says."""
    root = _xlib().XDefaultRootWindow(screen.display._display)
    if len(numbers := _numbers(screen.display, root, b"_NET_WORKAREA")) < 4:
        return None
    x, y, width, height = numbers[:4]  # of all the screens together
    left, right = max(x, screen.x), min(x + width, screen.x + screen.width)
    top, bottom = max(y, screen.y), min(y + height, screen.y + screen.height)
    is_on_screen = left < right and top < bottom
    return Area.of_pixels(left, top, right, bottom, screen.get_scale()) if is_on_screen else None


def _atom(display: Any, name: bytes) -> int:
    return int(_xlib().XInternAtom(display._display, name, False))


def _numbers(display: Any, window: int, name: bytes) -> list[int]:
    """Return a property of a window that is a list of numbers, or [] if it is not set."""
    kind, bits, count, rest, data = c_ulong(), c_int(), c_ulong(), c_ulong(), POINTER(c_ubyte)()
    answers = map(byref, (kind, bits, count, rest, data))
    _xlib().XGetWindowProperty(
        display._display, window, _atom(display, name), 0, 64, False, 0, *answers
    )
    numbers = cast(data, POINTER(c_long))[: count.value] if bits.value == 32 else []
    _xlib().XFree(data)
    return list(numbers)
