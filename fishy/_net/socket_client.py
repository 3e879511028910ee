"""A client's line over a real socket, which never makes its window wait."""

import reprlib
import select
import socket
from contextlib import suppress
from threading import Thread
from time import monotonic, sleep
from typing import Self

from websockets.client import ClientProtocol
from websockets.exceptions import InvalidURI
from websockets.frames import Frame
from websockets.http11 import Response
from websockets.protocol import State
from websockets.uri import WebSocketURI, parse_uri

from fishy._net.client import Line
from fishy._net.frames import Texts
from fishy._net.protocol import NOT_FISHY, WRONG_CODE
from fishy._net.server.pages import SERVER
from fishy.universe import WorldError
from fishy.universe.internal import LONGEST_MESSAGE, GarbledError

_READ = 2**18
_GAP = 0.0025  # seconds between reads, so that a world that answers all its mail is no flood
_LINGER = 3


class SocketLine(Line):
    """Connects when it is first asked for a message, and does its work each time that it is."""

    def __init__(self, link: str, name: str, builtin: bool = False) -> None:
        super().__init__(name, self._send_text, self._send_close, builtin)
        self._parser = ClientProtocol(_address_in(link), max_size=LONGEST_MESSAGE)
        self._parser.send_request(self._parser.connect())
        self._texts, self._unwritten = Texts(), bytearray()
        self._dialling = Thread(target=self._connect, name="fishy dialling", daemon=True)
        self._socket: socket.socket | None = None
        self._is_done, self._read_at = False, 0.0

    def take(self) -> str | None:
        if not self._inbox and monotonic() - self._read_at >= _GAP:
            self._exchange()
        return super().take()

    def wait(self, seconds: float) -> None:
        """Wait for so long at most, or until there may be a message to take."""
        if not self._inbox:
            sleep(min(seconds, _GAP))
            if self._socket and not self._is_done and seconds > _GAP:
                writing = [self._socket] * bool(self._unwritten)
                select.select([self._socket], writing, [], seconds - _GAP)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """Hang up, and stay until the server has had all that was sent."""
        deadline = monotonic() + _LINGER
        self.hang_up()
        self._inbox.clear()
        with suppress(KeyboardInterrupt):
            while self._dialling.ident and not (self._is_done or self.ending):
                self.wait(0.05)
                self._exchange()
                self._is_done |= monotonic() > deadline
        if self._socket:
            self._socket.close()

    def _connect(self) -> None:
        with suppress(OSError, ValueError):
            address = self._parser.uri.host, self._parser.uri.port
            connected = socket.create_connection(address, timeout=10)
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            connected.setblocking(False)
            self._socket = connected

    def _exchange(self) -> None:
        self._read_at = monotonic()
        if self._dialling.ident is None:
            self._dialling.start()
        if self._is_done or self._dialling.is_alive():
            return
        try:
            data = self._socket.recv(_READ) if self._socket else b""
        except BlockingIOError:
            data = None
        except OSError:
            data = b""
        if data:
            self._read(data)
        self._write()
        if data == b"":
            self._is_done = True
            self.closed()
            if self._socket:
                self._socket.close()

    def _read(self, data: bytes) -> None:
        self._parser.receive_data(data)
        for event in self._parser.events_received():
            if isinstance(event, Frame):
                try:
                    if (text := self._texts.add(event)) is not None:
                        self.arrived(text)
                except GarbledError:
                    self.end(NOT_FISHY)
            elif not self._parser.handshake_exc:
                self.opened()
            elif isinstance(event, Response) and SERVER in event.headers.get_all("Server"):
                self.end(WRONG_CODE)
        if self._parser.handshake_exc or self._parser.parser_exc:
            self.end(NOT_FISHY)

    def _write(self) -> None:
        self._unwritten += b"".join(self._parser.data_to_send())
        if self._socket and self._unwritten:
            with suppress(OSError):  # it is full, or else reading will tell that it has closed
                del self._unwritten[: self._socket.send(self._unwritten)]

    def _send_text(self, text: str) -> None:
        if self._parser.state is State.OPEN:
            self._parser.send_text(text.encode())
            self._write()

    def _send_close(self) -> None:
        if self._parser.state is State.OPEN:
            self._parser.send_close(1000)
            self._write()


def _address_in(link: object) -> WebSocketURI:
    with suppress(InvalidURI, ValueError):
        rest = str(link).strip().removeprefix("http://").removeprefix("ws://")
        address = parse_uri(f"ws://{rest}")
        if isinstance(link, str) and address.path.strip("/") and "://" not in rest:
            return address
    raise WorldError(
        "Use the whole link that `serve` prints, which is like http://127.0.0.1:4567/CODE. "
        f"{reprlib.repr(link)} is not such a link."
    )
