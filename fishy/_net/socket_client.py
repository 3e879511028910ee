"""A client's line over a real socket, which never makes its window wait."""

import reprlib
import select
import socket
from concurrent.futures import Future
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
from fishy._net.protocol import NOT_FISHY, PATIENCE, WRONG_CODE
from fishy._net.server.pages import SERVER
from fishy.universe import WorldError
from fishy.universe.internal import LONGEST_MESSAGE, GarbledError

_READ = 2**18
_GAP = 0.0025  # seconds between reads, so that a world that answers all its mail is no flood
_LINGER = 3
_IF_REFUSED = 5  # seconds to go on trying, when a computer answers that no server is there


class SocketLine(Line):
    """Connects when it is first asked for a message, and does its work each time that it is."""

    def __init__(self, link: str, name: str, builtin: bool = False) -> None:
        super().__init__(name, self._send_text, self._send_close, self._start_afresh, builtin)
        self._address, self._read_at = _address_in(link), 0.0
        self._socket: socket.socket | None = None
        self._dialled: Future[socket.socket] | None = None
        self._start_afresh()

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
        deadline, has_begun = monotonic() + _LINGER, self._dialled or self.is_welcome
        self.hang_up()
        self._inbox.clear()
        with suppress(KeyboardInterrupt):
            while has_begun and not (self._is_done or self.ending):
                self.wait(0.05)
                self._exchange()
                self._is_done |= monotonic() > deadline
        self._abandon()

    def _start_afresh(self) -> None:
        self._abandon()
        self._parser = ClientProtocol(self._address, max_size=LONGEST_MESSAGE)
        self._parser.send_request(self._parser.connect())
        self._texts, self._unwritten = Texts(), bytearray()
        self._socket, self._dialled, self._is_done = None, None, False

    def _abandon(self) -> None:
        """Close the socket with no goodbye, now or once it has connected."""
        self._is_done = True
        if self._dialled:
            self._dialled.add_done_callback(_close)

    def _exchange(self) -> None:
        self._read_at = monotonic()
        self._dialled = self._dialled or _dial(self._address)
        if self._is_done or not self._dialled.done():
            return
        try:
            self._socket = self._dialled.result()
            data = self._socket.recv(_READ)
        except BlockingIOError:
            data = None
        except (OSError, ValueError):
            data = b""
        if data:
            self._read(data)
        self._write()
        if data == b"":
            self._abandon()
            is_refused = isinstance(self._dialled.exception(), ConnectionRefusedError)
            self.closed(_IF_REFUSED if is_refused else PATIENCE)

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


def _dial(address: WebSocketURI) -> Future[socket.socket]:
    def connect() -> None:
        try:
            connected = socket.create_connection((address.host, address.port), timeout=10)
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            connected.setblocking(False)
            dialled.set_result(connected)
        except (OSError, ValueError) as error:
            dialled.set_exception(error)

    dialled: Future[socket.socket] = Future()
    Thread(target=connect, name="fishy dialling", daemon=True).start()
    return dialled


def _close(dialled: Future[socket.socket]) -> None:
    if not dialled.exception():
        dialled.result().close()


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
