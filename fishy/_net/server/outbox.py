"""What waits to be sent on one connection, so that the server never waits for it."""

import asyncio
from collections import deque
from contextlib import suppress

_BATCH = 2**16
_OVERHEAD = 50  # about what Python keeps beside each piece


class Outbox:
    """Pieces that the network has had no room for, and their `size`. Clients may share a piece."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.size = 0
        self._transport, self._soon = transport, asyncio.get_running_loop().call_soon
        self._pieces: deque[bytes | memoryview] = deque()
        self._is_due = self._is_held = self._is_finished = False

    def put(self, piece: bytes | memoryview) -> None:
        """Send some bytes soon. All that comes in one turn of the server goes in one write."""
        if not self._is_finished:
            self._pieces.append(piece)
            self.size += len(piece) + _OVERHEAD
            self._plan()

    def put_file(self, data: bytes) -> None:
        """Send a great many bytes, without a copy of them for each who asks."""
        for start in range(0, len(data), _BATCH):
            self.put(memoryview(data)[start : start + _BATCH])

    def clear(self) -> None:
        """Throw away what waits."""
        self._pieces.clear()
        self.size = 0

    def finish(self) -> None:
        """Send what waits, and then tell the other side that there is no more."""
        self.put(b"")
        self._is_finished = True

    def hold(self, is_held: bool) -> None:
        """Note that the network has no room, or has room again."""
        self._is_held = is_held
        self._plan()

    def _plan(self) -> None:
        if self._pieces and not (self._is_due or self._is_held):
            self._is_due = True
            self._soon(self._write)

    def _write(self) -> None:
        self._is_due, batch = False, bytearray()
        if self._transport.is_closing():
            return
        while self._pieces and len(batch) < _BATCH:
            batch += (piece := self._pieces.popleft())
            self.size -= len(piece) + _OVERHEAD
        self._transport.write(batch)
        if self._is_finished and not self._pieces:
            with suppress(OSError):  # the other side has gone
                self._transport.write_eof()
        self._plan()
