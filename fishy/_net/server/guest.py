"""A server's half of the protocol, for one client."""

import asyncio
from collections import deque
from time import monotonic
from typing import Any

from fishy._net import limits, protocol
from fishy._net.frames import NOT_TEXT, PING, framed
from fishy._net.server.connection import Connection
from fishy._net.server.host import Host
from fishy._net.server.pages import Site

_ALL_IS_WELL = framed(protocol.note().encode())
_SECONDS_PER_BEAT = 5


class Guest(Connection):
    """Says hello, and then sends messages. Guests take turns, at one message each.

    It is among the `guests` for as long as it is connected. Once it has joined it has a `number`.
    """

    def __init__(self, site: Site, host: Host, guests: "dict[Guest, None]") -> None:
        super().__init__(site)
        self.number = 0
        self._host, self._guests, self._name = host, guests, ""
        self._inbox: deque[str] = deque()
        self._backlog, self._is_due = 0.0, False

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
        if self._name and not self.is_over:
            self._host.tell(f"{self._name} was told: {protocol.harmless(reason)}")
        self._name = ""
        if reason not in (limits.TOO_LARGE, NOT_TEXT):  # what came before one of those is sound
            self._inbox.clear()
        super().dismiss(reason)

    def on_second(self, second: int) -> None:
        """Ask now and then whether the client is still there, and give up if it is not."""
        self.quiet += 1
        if self.quiet <= protocol.PATIENCE:
            if self.number and second % _SECONDS_PER_BEAT == 0:
                self.send(PING + _ALL_IS_WELL)  # a page's code cannot see a ping
        elif self.is_open and not self.is_over:
            self.dismiss(limits.SILENT)
        else:
            self.abort()

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._guests[self] = None
        visitors = [guest for guest in self._guests if guest.is_over or not guest.number]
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
            if not self.number and (wait := self._host.door_opens_at - monotonic()) > 0:
                loop.call_later(wait, self._take_turn)
            else:
                loop.call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._is_due = False
        if self._inbox:
            text = self._inbox.popleft()
            self._backlog -= limits.cost_of(text.encode())
            if self.number:
                self._host.hear(self.number, text)
            else:
                self._greet(text)
            if self._inbox or self.is_over:
                self._ask_for_turn()
        elif self.is_over:
            if self._name:
                self._host.tell(f"{self._name} left.")
            self._host.leave(self.number)

    def _greet(self, text: str) -> None:
        hello = protocol.read_note(text) or {}
        if refusal := self._refusal(hello):
            self._host.tell(f"Somebody could not join, and was told: {refusal}")
            self.dismiss(refusal)
        else:
            self._name = protocol.harmless(hello["name"].strip()) or "Guest"
            self.send(_ALL_IS_WELL)
            self.number = self._host.join(self, self._name)

    def _refusal(self, hello: dict[str, Any]) -> str:
        if hello and hello["version"] != protocol.VERSION:
            return protocol.wrong_version(hello["version"], protocol.VERSION)
        if not isinstance(hello.get("name"), str):
            return "Join with Fishy. A client must begin by saying its version and its name."
        if len(hello["name"]) > limits.LONGEST_NAME:
            return limits.NAME_TOO_LONG
        if hello.get("builtin") is True and not self._host.builtin:
            name = self._host.hub.name
            return f"Add --world PATH, with the program's file. This server runs {name}, not Fishy!"
        return limits.FULL if len(self._host.hub.clients) >= limits.MOST_CLIENTS else ""
