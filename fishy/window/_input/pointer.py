"""Listening to a pyglet window's mouse."""

from collections.abc import Callable

_RIGHT = 4  # pyglet's number for the button


class Pointer:
    """Sends the mouse's events under Racket's names, with one "button-up" for each "button-down".

    With each it says whether that was the doing of the right button alone.

    >>> pointer = Pointer(send=print)
    >>> pointer.on_mouse_press(5, 7, 1, 0)
    5 7 button-down False
    >>> pointer.on_deactivate()
    5 7 button-up False
    """

    def __init__(self, send: Callable[[float, float, str, bool], None]) -> None:
        self._send = send
        self._held: set[int] = set()
        self._last = (0.0, 0.0)

    def _at(self, x: float, y: float, event: str, is_right: bool = False) -> None:
        self._last = (x, y)
        self._send(x, y, event, is_right)

    # pyglet calls the rest, by name.

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_release(*self._last, button, modifiers)  # in case that went astray
        self._held.add(button)
        self._at(x, y, "button-down", button == _RIGHT)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in self._held:
            self._held.remove(button)
            self._at(x, y, "button-up", button == _RIGHT)

    def on_mouse_drag(self, x: float, y: float, *details: float) -> None:
        self._at(x, y, "drag" if self._held else "move", self._held == {_RIGHT})

    def on_mouse_motion(self, x: float, y: float, *details: float) -> None:
        self.on_deactivate()  # Windows does not report a second button let go outside the window
        self._at(x, y, "move")

    def on_mouse_enter(self, x: float, y: float) -> None:
        self._send(x, y, "enter", False)

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._send(x, y, "leave", False)

    def on_deactivate(self) -> None:
        for button in list(self._held):
            self.on_mouse_release(*self._last, button, 0)
