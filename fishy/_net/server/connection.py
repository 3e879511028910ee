"""One connection to a server, from its HTTP request until it closes."""

import asyncio
import socket
from abc import ABC, abstractmethod
from typing import Any

from websockets.exceptions import PayloadTooBig
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from fishy._net import limits
from fishy._net.frames import CLOSE, NOT_TEXT, Texts, framed
from fishy._net.protocol import note
from fishy._net.server.outbox import Outbox
from fishy._net.server.pages import Site
from fishy.universe.internal import LONGEST_MESSAGE, GarbledError

_READ = 4096  # so few bytes at a time that a flood never holds up the others


class Connection(asyncio.BufferedProtocol, ABC):
    """Answers a request for a page, or becomes a WebSocket. It bounds all that it reads and writes.

    It has been `quiet` for so many of the server's seconds. Once it `is_over`, it only lingers
    for its last words to be read.
    """

    def __init__(self, site: Site) -> None:
        self.quiet = 0
        self.has_code = self.is_open = self.is_over = False
        self._site, self._buffer = site, memoryview(bytearray(_READ))
        self._parser = ServerProtocol(max_size=LONGEST_MESSAGE)
        self._texts, self._allowance = Texts(), limits.Allowance()
        self._request_size = 0

    @abstractmethod
    def on_text(self, text: str) -> None:
        """Take a text from the client."""

    @abstractmethod
    def on_end(self, reason: str) -> None:
        """Note that no more will come. The reason is "" if it was the client that left."""

    @property
    def close_code(self) -> int | None:
        """The code with which the client closed it, if it did."""
        return self._parser.close_rcvd.code if self._parser.close_rcvd else None

    def send(self, frame: bytes) -> None:
        """Send a frame, unless too much is waiting already."""
        if self.is_over:
            return
        if self._outbox.size > limits.MOST_UNSENT:
            self._outbox.clear()
            self.dismiss(limits.TOO_SLOW)
        else:
            self._outbox.put(frame)

    def dismiss(self, reason: str) -> None:
        """Tell the client why, after what it has been sent, and disconnect it."""
        if self.is_open:
            self._outbox.put(framed(note(bye=reason).encode()) + CLOSE)
        self._end(reason)

    def abort(self) -> None:
        """Close it now."""
        self._transport.abort()

    def _end(self, reason: str = "") -> None:
        if not self.is_over:
            self.is_over, self.quiet = True, 0
            self._outbox.finish()
            self.on_end(reason)

    def _answer(self, request: Request) -> None:
        name = self._site.name_in(request.path)
        self.has_code = name is not None
        if name in ("", "/") and "Upgrade" in request.headers and not self._parser.eof_sent:
            self._parser.send_response(self._parser.accept(request))
            self.is_open = self._parser.state is State.OPEN
            self._outbox.put(b"".join(self._parser.data_to_send()))
        else:
            for part in self._site.answer(request.path):
                self._outbox.put_file(part)
        if not self.is_open:
            self._end()

    def _read(self, frame: Frame) -> None:
        if not self._allowance.spend(limits.cost_of(bytes(frame.data))):
            self.dismiss(limits.TOO_FAST)
        elif (text := self._texts.add(frame)) is not None:
            self.on_text(text)

    # asyncio calls the rest.

    def connection_made(self, transport: Any) -> None:
        self._transport, self._outbox = transport, Outbox(transport)
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        parser, data = self._parser, bytes(self._buffer[:nbytes])
        if self.is_over:  # to close with some unread would make the network lose our last words
            if not self._allowance.spend(limits.cost_of(data)):
                self._transport.pause_reading()
            return
        if self.is_open:
            self.quiet = 0
        else:
            self._request_size += nbytes
        parser.receive_data(data)
        try:
            for event in parser.events_received():
                if isinstance(event, Request):
                    self._answer(event)
                elif isinstance(event, Frame) and not self.is_over:
                    self._read(event)
        except GarbledError as error:
            self.dismiss(str(error))
        if fault := parser.parser_exc:
            self.dismiss(limits.TOO_LARGE if isinstance(fault, PayloadTooBig) else NOT_TEXT)
        if reply := b"".join(parser.data_to_send()):
            self.send(reply)
        if parser.close_rcvd or parser.handshake_exc or self._request_size > limits.LONGEST_REQUEST:
            self._end()

    def pause_writing(self) -> None:
        self._outbox.hold(True)

    def resume_writing(self) -> None:
        self.quiet = 0
        self._outbox.hold(False)

    def connection_lost(self, exc: Exception | None) -> None:
        self._end()
        self._outbox.clear()
