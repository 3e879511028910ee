"""The keys that are held: the name that each went down with, and the one that repeats."""

from collections.abc import Callable
from math import inf

_DELAY, _INTERVAL = 0.4, 1 / 25  # seconds before a held key repeats, and between repeats
_MODIFIERS = ("shift", "control", "alt", "option", "command", "windows", "meta", "lock", "capital")


class HeldKeys:
    """Repeats the last key to go down, by our own clock, so that it is alike on every system."""

    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._names: dict[tuple[str, str], str] = {}
        self._repeating, self._due = "", inf

    def press(self, key: tuple[str, str], name: str, repeats: bool) -> None:
        """Note that a key went down with a name."""
        self._names[key] = name
        if not name.endswith(_MODIFIERS):
            self._repeating, self._due = name, self._time() + _DELAY if repeats else inf

    def release(self, key: tuple[str, str]) -> str:
        """Note that a key came up, and return the name that it went down with, if any."""
        name = self._names.pop(key, "")
        if name == self._repeating:
            self.stop_repeating()
        return name

    def stop_repeating(self) -> None:
        """Repeat nothing until another key goes down."""
        self._due = inf

    def repeat(self) -> str:
        """Return the key that is due to repeat now, if one is."""
        if self.wait > 0:
            return ""
        self._due = max(self._due + _INTERVAL, self._time())
        return self._repeating

    @property
    def wait(self) -> float:
        """The seconds until the next repeat."""
        return self._due - self._time()
