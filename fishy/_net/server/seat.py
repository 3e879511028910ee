"""A client's place at a server, which outlasts its connection."""

import secrets
from math import inf
from time import monotonic

from fishy._net import limits
from fishy._net.frames import framed
from fishy._net.protocol import PATIENCE, note
from fishy._net.server.connection import Connection
from fishy._net.server.host import Host
from fishy._net.server.mail import Letter, Story, Unread

_RELOAD = 3  # seconds, either side of a page's going, in which a browser asks for it again
_LOADING = 60  # seconds, for a slow phone to start Python again


class Seat:
    """The client with some `number`. Its universe has `heard` so many of its world's messages.

    If it has a `key`, then whoever knows that may come back to it. Once the universe or a limit
    has put it out, it has a `farewell`, and is kept only to say that.
    """

    def __init__(self) -> None:
        self.connection: Connection | None = None
        self.number = self.heard = 0
        self.away = 0  # the seconds for which it has had no connection
        self.key = self.farewell = ""
        self.closed_at = inf  # when its page went, if it was that which ended the connection
        self._taken_at = 0.0  # by its latest connection
        self._unread, self._story = Unread(), Story()
        self._posted = self._answered = 0  # letters, in all and by the client's last word

    def send(self, letter: Letter) -> None:
        """Send a letter, and keep it in case it is needed again."""
        if self.key:
            self._unread.add(letter.frame)
            self._story.add(self._posted, letter)
            self._posted += 1
        if self.connection:
            self.connection.send(letter.frame)

    def dismiss(self, reason: str) -> None:
        """Tell the client why it is out, now or when it comes back."""
        self.farewell = reason
        if self.connection:
            self.connection.dismiss(reason)

    def note_word(self, got: object = None) -> None:
        """Note that the client is there, and perhaps that it has `got` so many letters."""
        self._answered = self._posted
        if isinstance(got, int):
            self._unread.forget(got)

    def welcome(self, connection: Connection) -> None:
        """Seat a world that has had no mail, and tell it the story so far.

        It must not answer the `old` part, which the world before it has answered.
        """
        story, self._unread, self.heard = self._story.told(), Unread(), 0
        for _, frame in story:
            self._unread.add(frame)
        old = sum(place < self._answered for place, _ in story)
        if last := self._move_to(connection):
            last.dismiss(limits.ELSEWHERE)
        connection.send(_note(key=self.key, old=old) + self._unread.since(0))

    def welcome_back(self, connection: Connection, got: int) -> None:
        """Seat the same world again, and send what came after the letters that it has `got`."""
        if not self._unread.first <= got <= self._unread.end:
            connection.dismiss(limits.TOO_SLOW)
            return
        connection.send(_note(heard=self.heard) + self._unread.since(got))
        if self.farewell:
            connection.dismiss(self.farewell)
        elif last := self._move_to(connection):
            last.abort()

    def is_closed(self, page_asked_at: float) -> bool:
        """Has its page gone, and not been asked for again? The request that loaded it is spent."""
        return page_asked_at < max(self.closed_at - _RELOAD, self._taken_at) < inf

    def _move_to(self, connection: Connection) -> Connection | None:
        last, self.connection = self.connection, connection
        self.away, self.closed_at, self._taken_at = 0, inf, monotonic()
        return last


class Seats:
    """The seats that may be come back to, by their keys."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._seats: dict[str, Seat] = {}

    def find(self, key: object) -> Seat | None:
        """Return the seat with some key, if there is one."""
        return self._seats.get(key) if isinstance(key, str) else None

    def keep(self, seat: Seat) -> None:
        """Keep a seat under a new key, so that a copy of its page has no claim on it."""
        self._seats.pop(seat.key, None)
        seat.key = secrets.token_hex(16)
        self._seats[seat.key] = seat
        if len(self._seats) > 2 * limits.MOST_CLIENTS:
            self.give_up(next((one for one in self._seats.values() if one.farewell), seat))

    def give_up(self, seat: Seat) -> None:
        """Forget a seat, and have its client leave."""
        self._seats.pop(seat.key, None)
        self._host.leave(seat.number)

    def on_second(self, page_asked_at: float) -> None:
        """Give up on who has been away too long. A page that nobody asks for again was closed."""
        for seat in [one for one in self._seats.values() if not one.connection]:
            seat.away += 1
            was_closed = seat.away == _RELOAD and seat.is_closed(page_asked_at)
            patience = _LOADING if seat.closed_at < inf else PATIENCE
            if was_closed or seat.away > patience:
                self.give_up(seat)


def _note(**fields: object) -> bytes:
    return framed(note(**fields).encode())
