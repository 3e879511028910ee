"""A client's half of the protocol, with no socket of its own."""

from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any

from fishy._net import limits, protocol

_LONGEST_WAIT = 10  # seconds, for a first welcome
_SILENCE = 4  # seconds. A server that is there speaks every second
_RETRY = 0.5  # seconds between tries that fail at once
_MOST_WAITING = 16_000_000  # characters
_LONGEST_REASON = 400

_NO_ANSWER = (
    "Cannot connect: no server answers at that link. Check it, and that the server is running. "
    "To be reached from another computer, a server needs --lan."
)
_LOST = (
    "The connection to the server was lost. "
    "If the server has stopped, ask for the new link. If not, open this one again."
)
_BEHIND = "This world fell too far behind its messages. Join again to carry on."


class Line:
    """A world's connection to a server, over one WebSocket after another if need be.

    It is given the socket's `send` and `close`, and `redial`, which abandons it for a new one.
    Whoever has the socket calls `opened`, `arrived` and `closed`. Each message arrives once and in
    order, whichever way it goes. With the `key` of an earlier line, it is that client again.
    A world that is `builtin` is the shared pond's, and is no use to other universes.

    >>> line = Line("Ada", send=print, close=lambda: None, redial=lambda: None)
    >>> line.send('"hello"')
    >>> line.opened()
    {"fishy-protocol": 1, "name": "Ada", "builtin": false, "key": ""}
    "hello"
    """

    def __init__(
        self,
        name: str,
        send: Callable[[str], object],
        close: Callable[[], object],
        redial: Callable[[], object],
        builtin: bool = False,
        key: str = "",
        time: Callable[[], float] = monotonic,
    ) -> None:
        self.name, self.key, self.ending = name, key, ""
        self.is_welcome = self._is_open = self._is_over = False
        self._send, self._close, self._redial = send, close, redial
        self._builtin, self._time = builtin, time
        self._inbox: deque[str] = deque()
        self._waiting = self._got = self._old = 0
        self._unsent: deque[str] = deque()
        self._unheard: deque[str] = deque()  # those that were sent after the first `_heard`
        self._heard, self._allowance = 0, limits.Allowance(time)
        self._due: float | None = None  # when to stop waiting for this socket
        self._lost_at: float | None = None

    @property
    def has_failed(self) -> bool:
        """Has it ended, other than by the choice of the world or of its universe?"""
        return self.ending not in ("", protocol.DROPPED)

    @property
    def may_join_again(self) -> bool:
        """Is there still a server at its link, as far as it knows?"""
        return self.ending not in (protocol.STOPPED, _LOST, _NO_ANSWER)

    @property
    def is_reconnecting(self) -> bool:
        """Is it trying to get back to its server?"""
        return self._lost_at is not None and not self._is_over

    @property
    def is_retelling(self) -> bool:
        """Was the message last taken one that an earlier world of this client has had?"""
        return 0 < self._got - len(self._inbox) <= self._old

    def opened(self) -> None:
        """Note that the socket has opened."""
        self._is_open = True
        counts = {"got": self._got, "said": self._heard} if self.is_welcome else {}
        self._send(protocol.note(name=self.name, builtin=self._builtin, key=self.key, **counts))
        self._unsent, self._unheard = self._unheard + self._unsent, deque()
        self._catch_up()
        if self._is_over:
            self._close()

    def arrived(self, text: str) -> None:
        """Take a text from the socket."""
        if self._is_over:
            return
        if note := protocol.read_note(text):
            self._obey(note)
        elif not self.is_welcome:
            self.end(protocol.NOT_FISHY)
        elif self._waiting > _MOST_WAITING:
            self.end(_BEHIND)
        else:
            self._inbox.append(text)
            self._waiting, self._got = self._waiting + _weight(text), self._got + 1
        self._due = self._time() + (_SILENCE if self.key else protocol.PATIENCE)

    def closed(self, patience: float = protocol.PATIENCE) -> None:
        """Note that the socket has closed, or never opened. Try others for so many seconds."""
        was_open, self._is_open, now = self._is_open, False, self._time()
        self._due, self._lost_at = now + _RETRY, now if self._lost_at is None else self._lost_at
        if not self.is_welcome:
            self.end(_LOST if was_open else _NO_ANSWER)
        elif not self.key or now - self._lost_at > patience:
            self.end(_LOST)

    def end(self, reason: str) -> None:
        """End it with a sentence for the player, unless it has ended."""
        if not self._is_over:
            self.ending, self._is_over = reason, True
            self._close()

    def rename(self, name: str) -> None:
        """Take a name, after joining with none."""
        self.name = name
        if self._is_open and not self._is_over:
            self._send(protocol.note(name=name))

    def send(self, text: str) -> None:
        """Send a message, as soon as a socket is open."""
        if not self._is_over:
            (self._post if self._is_open and not self._unsent else self._unsent.append)(text)

    def take(self) -> str | None:
        """Return the next message that has arrived, if one has."""
        if self._inbox:
            self._waiting -= _weight(self._inbox[0])
            return self._inbox.popleft()
        self._catch_up()
        if self._due is None:  # the time that a window takes to open is not the server's
            self._due = self._time() + _LONGEST_WAIT
        elif self._time() > self._due and not self._is_over:
            self._try_again()
        return None

    def hang_up(self) -> None:
        """Leave, after all that has been sent."""
        if not self._is_over:
            self._is_over = True
            if self._is_open:
                self._close()
            elif self.is_welcome:  # one more try, so that its seat is not kept for nothing
                self._redial()

    def _obey(self, note: dict[str, Any]) -> None:
        match note:
            case {"bye": reason}:
                self.end(protocol.harmless(str(reason)[:_LONGEST_REASON]) or _LOST)
            case {"version": version} if version != protocol.VERSION:
                self.end(protocol.wrong_version(protocol.VERSION, version))
            case {"key": str(key), "old": int(old)}:
                self.key, self._old = key, old
            case {"heard": int(heard)}:
                while self._unheard and self._heard < heard:
                    self._unheard.popleft()
                    self._heard += 1
                self._send(protocol.note(got=self._got))
        self.is_welcome, self._lost_at = self.is_welcome or not self._is_over, None

    def _try_again(self) -> None:
        if not self.is_welcome:
            self.end(_NO_ANSWER)
        self.closed()
        if not self._is_over:
            self._due = self._time() + _SILENCE
            self._redial()

    def _post(self, text: str) -> None:
        if self.key or not self.is_welcome:
            self._unheard.append(text)
        self._send(text)

    def _catch_up(self) -> None:
        """Send what has waited, at half of the pace that a server allows."""
        while self._is_open and self._unsent and self._allowance.spend(0):
            self._allowance.spend(2 * limits.cost_of(self._unsent[0].encode()))
            self._post(self._unsent.popleft())


def _weight(text: str) -> int:
    return len(text) + 60  # Python keeps about that much beside each string
