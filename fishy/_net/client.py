"""A client's half of the protocol, with no socket of its own."""

from collections import deque
from collections.abc import Callable
from time import monotonic

from fishy._net import protocol

_LONGEST_WAIT = 10  # seconds, for a welcome
_MOST_WAITING = 16_000_000  # characters
_LONGEST_REASON = 400

_NO_ANSWER = (
    "Cannot connect: no server answers at that link. Check it, and that the server is running. "
    "To be reached from another computer, a server needs --lan."
)
_LOST = "The connection to the server was lost. Join again to carry on."
_BEHIND = "This world fell too far behind its messages. Join again to carry on."


class Line:
    """A world's connection to a server, over any WebSocket.

    It is given the socket's `send` and `close`. Whoever has the socket calls `opened`, `arrived`
    and `closed`. A world that is `builtin` is the shared pond's, and is no use to other universes.

    >>> line = Line("Ada", send=print, close=lambda: None)
    >>> line.send('"hello"')
    >>> line.opened()
    {"fishy-protocol": 1, "name": "Ada", "builtin": false}
    "hello"
    """

    def __init__(
        self,
        name: str,
        send: Callable[[str], object],
        close: Callable[[], object],
        builtin: bool = False,
        time: Callable[[], float] = monotonic,
    ) -> None:
        self.name, self.ending = name, ""
        self.is_welcome = self._is_open = self._is_over = False
        self._send, self._close, self._time = send, close, time
        self._unsent = [protocol.note(name=name, builtin=builtin)]
        self._inbox: deque[str] = deque()
        self._waiting = 0
        self._heard_at: float | None = None

    @property
    def has_failed(self) -> bool:
        """Has it ended, other than by the choice of the world or of its universe?"""
        return self.ending not in ("", protocol.DROPPED)

    def opened(self) -> None:
        """Note that the socket has opened."""
        self._is_open = True
        while self._unsent:
            self._send(self._unsent.pop(0))
        if self._is_over:
            self._close()

    def arrived(self, text: str) -> None:
        """Take a text from the socket."""
        if self._is_over:
            return
        self._heard_at = self._time()
        if note := protocol.read_note(text):
            if "bye" in note:
                self.end(protocol.harmless(str(note["bye"])[:_LONGEST_REASON]) or _LOST)
            elif note["version"] != protocol.VERSION:
                self.end(protocol.wrong_version(protocol.VERSION, note["version"]))
            else:
                self.is_welcome = True
        elif not self.is_welcome:
            self.end(protocol.NOT_FISHY)
        elif self._waiting > _MOST_WAITING:
            self.end(_BEHIND)
        else:
            self._inbox.append(text)
            self._waiting += _weight(text)

    def closed(self) -> None:
        """Note that the socket has closed, or never opened. A server says why before it closes."""
        self.end(_LOST if self._is_open else _NO_ANSWER)

    def end(self, reason: str) -> None:
        """End it with a sentence for the player, unless it has ended."""
        if not self._is_over:
            self.ending, self._is_over = reason, True
            self._close()

    def send(self, text: str) -> None:
        """Send a message, as soon as the socket is open."""
        if not self._is_over:
            (self._send if self._is_open else self._unsent.append)(text)

    def take(self) -> str | None:
        """Return the next message that has arrived, if one has."""
        if self._inbox:
            self._waiting -= _weight(self._inbox[0])
            return self._inbox.popleft()
        if self._heard_at is None:  # the time that a window takes to open is not the server's
            self._heard_at = self._time()
        patience = protocol.PATIENCE if self.is_welcome else _LONGEST_WAIT
        if self._time() - self._heard_at > patience:
            self.end(_LOST if self.is_welcome else _NO_ANSWER)
        return None

    def hang_up(self) -> None:
        """Leave, after all that has been sent."""
        if not self._is_over:
            self._is_over = True
            if self._is_open:
                self._close()


def _weight(text: str) -> int:
    return len(text) + 60  # Python keeps about that much beside each string
