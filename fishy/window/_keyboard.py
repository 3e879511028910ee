"""Turning what a keyboard sends into presses and releases with Racket's names."""

from collections.abc import Callable

from fishy.universe import Press, Release

# By pyglet's name for the key. With NumLock off, X11 names the keypad's keys after their arrows.
_KEYPAD = ("INSERT", "END", "DOWN", "PAGE_DOWN", "LEFT", "BEGIN", "RIGHT", "HOME", "UP", "PAGE_UP")
_NAMES = {
    **{f"NUM_{digit}": f"numpad{digit}" for digit in range(10)},
    **{f"NUM_{word}": f"numpad{digit}" for digit, word in enumerate(_KEYPAD)},
    "NUM_NEXT": "numpad3", "NUM_PRIOR": "numpad9", "NUM_ENTER": "\r", "NUM_DELETE": "decimal",
    "RETURN": "\r", "ENTER": "\r", "TAB": "\t", "BACKSPACE": "\b", "DELETE": "\x7f",
    "LSHIFT": "shift", "LCTRL": "control", "RCTRL": "rcontrol", "CAPSLOCK": "capital",
    "PAGEUP": "prior", "PAGEDOWN": "next", "SCROLLLOCK": "scroll",
}  # fmt: skip


def key_name(symbol: int, pyglet_name: str) -> str:
    """Return Racket's name for a key, or "" if only the text that it types can name it.

    >>> key_name(0x61, "A"), key_name(0xFF51, "LEFT"), key_name(0xFF97, "NUM_UP")
    ('a', 'left', 'numpad8')
    """
    if 32 <= symbol < 127:
        return chr(symbol)
    if not pyglet_name[:1].isupper():  # pyglet has only a number for it
        return ""
    return _NAMES.get(pyglet_name, pyglet_name.removeprefix("NUM_").lower())


class Keyboard:
    """Sends one press for each key that goes down, and one release of the same name.

    A key's `code` stands for the physical key. The text that it types arrives just after it goes
    down, and names it best ("A", "!", "é"), so a press waits for that or for `flush`.
    """

    def __init__(self, send: Callable[[Press | Release], None]) -> None:
        self._send = send
        self._held: dict[int, str] = {}
        self._waiting: tuple[int, str] | None = None

    def down(self, code: int, name: str) -> None:
        """Note that a key is down. It may be so already, since held keys repeat."""
        self.flush()
        if code not in self._held:
            self._waiting = (code, name)

    def typed(self, text: str) -> None:
        """Note the text that the last key typed."""
        if self._waiting and len(self._waiting[1]) <= 1 and len(text) == 1 and text.isprintable():
            self._waiting = (self._waiting[0], text)
        self.flush()

    def up(self, code: int) -> None:
        """Note that a key is up."""
        self.flush()
        if name := self._held.pop(code, None):
            self._send(Release(name))

    def flush(self) -> None:
        """Send the press that is waiting for its text."""
        if self._waiting:
            (code, name), self._waiting = self._waiting, None
            self._held[code] = name
            if name:
                self._send(Press(name))

    def release_all(self) -> None:
        """Let go of every key, as when the window loses the focus."""
        self.flush()
        for code in list(self._held):
            self.up(code)
