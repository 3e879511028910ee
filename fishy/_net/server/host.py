"""Running a universe for its clients: each event's mail goes out, and no error stops it."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol, cast

from fishy._engine import MISTAKES, Crash, Worker
from fishy._net import limits
from fishy._net.frames import framed
from fishy._net.protocol import DROPPED, harmless
from fishy._net.server.mail import Letter
from fishy._usercode.timeout import Stuck
from fishy.universe import Event, Tick, Timeline, WorldError
from fishy.universe.internal import (
    LONGEST_MESSAGE,
    GarbledError,
    Hub,
    Join,
    Leave,
    Rename,
    Say,
    Sealed,
    encode,
    variants_of,
)

_TICK = Tick()
_GUEST = "Guest"  # which is as good as no name
_REST = 2  # seconds that are left to the others, after a call that was stuck
_FOR_GUESTS = ("Write `message_types", limits.TOO_LARGE)  # any other advice may quote a secret
_FAILED = "Ask whoever runs the server to look at its terminal. The universe had an error on your"


class Recipient(Protocol):
    """The way to a client. Neither method waits, or calls the host back."""

    def send(self, letter: Letter) -> None:
        """Send a letter."""

    def dismiss(self, reason: str) -> None:
        """Tell the client why, and disconnect it."""


class Host:
    """A universe's last good moment, `now`, and the seat of each client by its number.

    It keeps no past, so that its memory stays flat. Whoever wants that must `follow` it.

    Whoever got a handler stuck has been dropped, and may be back to do it again. So for a while
    the door is shut, and newcomers wait until `door_opens_at`.
    """

    def __init__(self, hub: Hub, tell: Callable[[str], None], builtin: bool = False) -> None:
        self.now, self.hub, self.builtin = Timeline.start(hub), hub, builtin
        self.follow: Callable[[Timeline], None] = lambda now: None
        self.tell = tell
        self.door_opens_at = 0.0
        self._worker = Worker()
        self._seats: dict[int, Recipient] = {}
        self._nameless: set[int] = set()
        self._tick_failure = ""

    def join(self, seat: Recipient, name: str) -> int:
        """Seat a client, and return its number, or 0 if the universe fails to take it."""
        number, taken = self.hub.joined + 1, {client.name for client in self.hub.clients}
        self._nameless &= self._seats.keys()
        if name in ("", _GUEST):
            self._nameless.add(number)
            name = next(one for one in variants_of(_GUEST) if one not in taken)
        self._seats[number] = seat
        self.tell(f"{name} joined.")
        if crash := self._step(Join(name)):
            self._report(crash, f"{name} joined")
            self._seats.pop(number).dismiss(f"{_FAILED} joining.")
            return 0
        return number

    def hear(self, number: int, text: str) -> None:
        """Give the universe a client's message. If that fails, the client is dropped."""
        if number in self._seats and (crash := self._step(Say(number, Sealed(text)))):
            if not (is_garbled := isinstance(error := crash.error, GarbledError)):
                self._report(crash, f"{self._name(number)} sent {Sealed(text)}")
            is_advice = isinstance(error, WorldError) and str(error).startswith(_FOR_GUESTS)
            reason = str(error) if is_garbled or is_advice else f"{_FAILED} message."
            self._seats[number].dismiss(reason)

    def rename(self, number: int, name: str) -> None:
        """Give a name to a client that joined with none. Any other keeps the one that it has."""
        if name not in ("", _GUEST) and number in self._nameless and number in self._seats:
            self._nameless.remove(number)
            old = self._name(number)
            if crash := self._step(Rename(number, name)):
                self._report(crash, f"{old} took a name")
            else:
                self.tell(f"{old} is now {self._name(number)}.")

    def tell_of(self, number: int, news: str) -> None:
        """Tell some news of a client, unless it has gone."""
        if number in self._seats:
            self.tell(f"{self._name(number)} {news}")

    def leave(self, number: int) -> None:
        """Tell the universe that a client has gone, unless it knows."""
        self.tell_of(number, "left.")
        if self._seats.pop(number, None) and (crash := self._step(Leave(number))):
            self._report(crash, f"{self._name(number)} left")
            self._step(Leave(number, unseen=True))

    def tick(self) -> float:
        """Let the clock tick, and return the seconds that it must rest. Report each error once."""
        crash = self._step(_TICK)
        loop = crash.error.place if crash and isinstance(crash.error, Stuck) else None
        failure = str(loop or crash.source) if crash else ""
        if crash and failure != self._tick_failure:
            self._report(crash, "the clock ticked")
        self._tick_failure = failure
        return _REST if loop else 0

    def close(self) -> None:
        """Keep the universe as it stands. Those who leave from now on are no news."""
        self._seats.clear()
        self._worker.close()
        self.tell = lambda news: None

    def _step(self, event: Event) -> Crash | None:
        """Let an event happen and send its mail, or else change nothing and return the crash."""
        try:
            now = Timeline(self.hub, self.now.tick, self.now.length)
            later = self._worker.call(lambda: now.after(event))
            hub = cast("Hub", later.world)
            messages = {id(mail.message): mail.message for mail in hub.mails}
            letters = {key: _letter(message, event) for key, message in messages.items()}
        except MISTAKES as error:
            if isinstance(error, Stuck) and event is not _TICK:
                self.door_opens_at = monotonic() + _REST
            return Crash(error)
        self.now, self.hub = later, hub
        for mail in hub.mails:
            self._seats[mail.to._number].send(letters[id(mail.message)])
        for client in hub.drops:
            self.tell(f"{client.name} was dropped by the universe.")
            self._seats.pop(client._number).dismiss(DROPPED)
        self.follow(later)
        return None

    def _name(self, number: int) -> str:
        return getattr(self.hub.client(number), "name", "")

    def _report(self, crash: Crash, occasion: str) -> None:
        self.tell(
            f"An error came when {harmless(occasion)}. The universe goes on from just before that."
            f"\n{crash.traceback}"
        )


def _letter(message: object, event: Event) -> Letter:
    """Letters are of a kind if one handler sent them, with one class or one first word."""
    if len(data := encode(message).encode()) > LONGEST_MESSAGE:
        raise WorldError(f"{limits.TOO_LARGE} The universe mailed one of {len(data):,}.")
    first = message[0] if isinstance(message, tuple) and message else None
    return Letter(framed(data), (type(event), first[:20] if type(first) is str else type(message)))
