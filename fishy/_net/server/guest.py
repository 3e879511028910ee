"""A server's half of the protocol, for one client."""

import asyncio
from collections import deque
from time import monotonic
from typing import Any

from websockets.frames import CloseCode

from fishy._net import limits, protocol
from fishy._net.frames import NOT_TEXT, PING, framed
from fishy._net.server.connection import Connection
from fishy._net.server.host import Host
from fishy._net.server.pages import Site
from fishy._net.server.seat import Seat, Seats

_QUITTING = (CloseCode.NORMAL_CLOSURE, CloseCode.NO_STATUS_RCVD)


class Guest(Connection):
    """Says hello, and then sends messages. Guests take turns, at one message each.

    It is among the `guests` for as long as it is connected. Once it has joined it has a seat,
    until it ends or its client comes back by another connection.
    """

    def __init__(self, site: Site, host: Host, seats: Seats, guests: "dict[Guest, None]") -> None:
        super().__init__(site)
        self._host, self._seats, self._guests = host, seats, guests
        self._seat = Seat()
        self._said = 0  # the messages that its world has sent, by any connection
        self._inbox: deque[str] = deque()
        self._backlog, self._is_due = 0.0, False

    @property
    def is_seated(self) -> bool:
        """Does it speak for a client?"""
        return self._seat.connection is self

    def on_text(self, text: str) -> None:
        self._backlog += limits.cost_of(text.encode())
        if self._backlog > limits.BURST:  # the universe cannot keep up with it
            self.dismiss(limits.TOO_FAST)
        else:
            self._inbox.append(text)
            self._ask_for_turn()

    def on_end(self, reason: str) -> None:
        self._ask_for_turn()

    def dismiss(self, reason: str) -> None:
        if self.is_seated:
            self._host.tell_of(self._seat.number, f"was told: {protocol.harmless(reason)}")
            self._seat.farewell = reason
        if reason not in (limits.TOO_LARGE, NOT_TEXT):  # what came before one of those is sound
            self._inbox.clear()
        super().dismiss(reason)

    def on_second(self) -> None:
        """Ask whether the client is still there, and give up if it is not."""
        self.quiet += 1
        if self.quiet <= protocol.PATIENCE:
            if self.is_seated:  # a page's code cannot see a ping
                self.send(PING + framed(protocol.note(heard=self._seat.heard).encode()))
        elif self.is_open and not self.is_over:
            self.dismiss(limits.SILENT)
        else:
            self.abort()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._guests[self] = None
        visitors = [guest for guest in self._guests if guest.is_over or not guest.is_seated]
        if len(visitors) > limits.MOST_VISITORS:  # those who only hang about cannot bar the door
            oldest = min(visitors, key=lambda guest: guest.has_code or guest is self)
            del self._guests[oldest]
            oldest.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._guests.pop(self, None)
        super().connection_lost(exc)

    def _ask_for_turn(self) -> None:
        if not self._is_due:
            self._is_due = True
            loop = asyncio.get_running_loop()
            if not self.is_seated and (wait := self._host.door_opens_at - monotonic()) > 0:
                loop.call_later(wait, self._take_turn)
            else:
                loop.call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._is_due = False
        if self._inbox:
            text = self._inbox.popleft()
            self._backlog -= limits.cost_of(text.encode())
            if self.is_seated:
                self._hear(text)
            elif not self._seat.number:
                self._greet(protocol.read_note(text) or {})
            if self._inbox or self.is_over:
                self._ask_for_turn()
        elif self.is_over and self.is_seated:
            self._go()

    def _hear(self, text: str) -> None:
        seat = self._seat
        if seat.key and (note := protocol.read_note(text)):
            seat.note_word(note.get("got"))
            self._host.rename(seat.number, _name_in(note))
            return
        self._said += 1
        if self._said > seat.heard:  # or else it came by the last connection too
            seat.heard = self._said
            seat.note_word()
            self._host.hear(seat.number, text)

    def _go(self) -> None:
        seat = self._seat
        seat.connection = None
        if seat.farewell:
            self._host.leave(seat.number)
        elif self.close_code in _QUITTING or not seat.key:
            self._seats.give_up(seat)
        elif self.close_code == CloseCode.GOING_AWAY:
            seat.closed_at = monotonic()
        else:
            self._host.tell_of(seat.number, "has lost the connection.")

    def _greet(self, hello: dict[str, Any]) -> None:
        seat, got, said = self._seats.find(hello.get("key")), hello.get("got"), hello.get("said")
        is_kept = seat is not None and not seat.farewell
        if refusal := self._refusal(hello, needs_room=not is_kept):
            self._host.tell(f"Somebody could not join, and was told: {refusal}")
            self.dismiss(refusal)
        elif not (isinstance(got, int) and isinstance(said, int)):
            self._seat = seat if seat and is_kept else self._seat
            if "key" in hello:
                self._seats.keep(self._seat)
            self._seat.welcome(self)
        elif seat:
            self._seat, self._said = seat, said
            seat.welcome_back(self, got)
        else:
            self.dismiss(limits.SILENT)
        if self.is_seated and self._seat.number:
            self._host.tell_of(self._seat.number, "is back.")
            self._host.rename(self._seat.number, _name_in(hello))
        elif self.is_seated:
            self._seat.number = self._host.join(self._seat, _name_in(hello))

    def _refusal(self, hello: dict[str, Any], needs_room: bool) -> str:
        if hello and hello["version"] != protocol.VERSION:
            return protocol.wrong_version(hello["version"], protocol.VERSION)
        if not isinstance(hello.get("name"), str):
            return "Join with Fishy. A client must begin by saying its version and its name."
        if len(hello["name"]) > limits.LONGEST_NAME:
            return limits.NAME_TOO_LONG
        if hello.get("builtin") is True and not self._host.builtin:
            name = self._host.hub.name
            return f"Add --world PATH, with the program's file. This server runs {name}, not Fishy!"
        is_full = len(self._host.hub.clients) >= limits.MOST_CLIENTS
        return limits.FULL if is_full and needs_room else ""


def _name_in(note: dict[str, Any]) -> str:
    name = note.get("name")
    return protocol.harmless(name.strip()[: limits.LONGEST_NAME]) if isinstance(name, str) else ""
