"""Listening for guests, and keeping a universe's time."""

import asyncio
import errno
import signal
import socket
import sys
import threading
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Self

from fishy._engine import Crash
from fishy._net import limits
from fishy._net.protocol import STOPPED, NetError
from fishy._net.server.addresses import own_addresses
from fishy._net.server.guest import Guest
from fishy._net.server.host import Host
from fishy._net.server.pages import Pages, Site
from fishy._net.server.seat import Seats

USUAL_PORT = 4567  # Racket's

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
_SECOND = 1.0
_LONGEST_GAP = 0.25  # a longer one between ticks is a stall, which must not fast-forward
_GOODBYE = 0.5  # seconds for clients to hear that the server has stopped


class Server:
    """Listens from the start, and answers while it is `run`. The first of its `links` is the best.

    With no `port` it takes the usual one, or any that is free.
    """

    def __init__(self, host: Host, pages: Pages, port: int | None, lan: bool = False) -> None:
        self._host, self._site, self._seats = host, Site(pages), Seats(host)
        self._listener = _listen(_EVERYWHERE if lan else _LOOPBACK, port)
        addresses = (own_addresses() if lan else []) or [_LOOPBACK]
        port = self._listener.getsockname()[1]
        self.links = [f"http://{address}:{port}/{self._site.code}" for address in addresses]
        self._guests: dict[Guest, None] = {}  # in the order that they came
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(self._on_error)
        self._asked_to_stop = asyncio.Event()
        self._is_interrupted = False
        _allow_open_files(limits.MOST_CLIENTS + limits.MOST_VISITORS + 200)

    def run(self) -> bool:
        """Serve until Ctrl-C or `stop`, and then tell the clients. Say whether it was `stop`."""
        with ExitStack() as stack:
            # Ctrl-C must not raise: in the middle of asyncio, that can hang a loop on Windows.
            is_main = threading.current_thread() is threading.main_thread()
            for number in (signal.SIGINT, signal.SIGTERM):
                if is_main and callable(signal.getsignal(number)):
                    stack.callback(signal.signal, number, signal.signal(number, self._on_signal))
            run = self._loop.run_until_complete
            door = self._loop.create_task(self._let_guests_in())
            self._plan_tick(self._loop.time())
            self._on_second()
            run(self._asked_to_stop.wait())
            self._host.close()
            door.cancel()
            run(self._see_guests_out())
            self._listener.close()
        return not self._is_interrupted

    def stop(self) -> None:
        """Have `run` return. Any thread may call this."""
        with suppress(RuntimeError):  # it has returned already
            self._loop.call_soon_threadsafe(self._asked_to_stop.set)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._listener.close()
        if not self._loop.is_running():  # another thread may still be waiting for a handler
            self._loop.close()

    def _on_signal(self, number: int, frame: object) -> None:
        self._is_interrupted = True
        self.stop()

    async def _let_guests_in(self) -> None:
        """Accept for ever. On Windows, asyncio's own server stops at the first guest to reset."""
        loop = self._loop
        new_guest = partial(Guest, self._site, self._host, self._seats, self._guests)
        self._listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(self._listener)
                loop.create_task(loop.connect_accepted_socket(new_guest, connection))
                await asyncio.sleep(0)
            except OSError:
                await asyncio.sleep(0.01)  # it may be that no more files can be opened

    def _plan_tick(self, last: float) -> None:
        due = max(last + self._host.hub.tick_rate, self._loop.time() - _LONGEST_GAP)
        self._loop.call_at(due, self._on_tick, due)

    def _on_tick(self, due: float) -> None:
        if not self._asked_to_stop.is_set():
            rest = self._host.tick()
            self._plan_tick(self._loop.time() + rest if rest else due)

    def _on_second(self) -> None:
        """Count seconds rather than read a clock: no client is to blame if the server stalls."""
        self._loop.call_later(_SECOND, self._on_second)
        for guest in list(self._guests):
            guest.on_second()
        self._seats.on_second(self._site.asked_at)

    async def _see_guests_out(self) -> None:
        deadline = self._loop.time() + _GOODBYE
        for guest in list(self._guests):
            guest.dismiss(STOPPED)
        while self._guests and self._loop.time() < deadline:
            await asyncio.sleep(0.01)
        for guest in list(self._guests):
            guest.abort()
        await asyncio.sleep(0)

    def _on_error(self, loop: object, context: dict[str, Any]) -> None:
        """Report a fault of our own. That of a socket only means that somebody has gone."""
        if not isinstance(error := context.get("exception"), OSError | None):
            self._host.tell(Crash(error).traceback)


def _listen(address: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((address, USUAL_PORT))
    try:
        return socket.create_server((address, port or 0))
    except OSError as error:
        is_taken = error.errno == errno.EADDRINUSE
        cause = "is in use" if is_taken else f"cannot be used: {error.strerror}"
        raise NetError(f"Choose another port, or 0 for any. Port {port} {cause}.") from None


def _allow_open_files(count: int) -> None:
    """Raise the limit on open files if it is too low for our own, as a Mac's is."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 <= soft < count:
                resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
