"""Taking Ctrl-C as a request to stop."""

import signal
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, Self

from fishy._usercode.timeout import Stuck


class Interrupts:
    """Calls `stop` where Ctrl-C would have raised, unless it is ending a call that is stuck.

    Raised in the middle of asyncio, it can leave a loop on Windows that never closes.
    """

    def __init__(self, stop: Callable[[], None]) -> None:
        self.have_come = False
        self._stop = stop
        self._usual: dict[int, Any] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                if callable(signal.getsignal(number)):
                    self._usual[number] = signal.signal(number, self._on_signal)
        return self

    def __exit__(self, *error: object) -> None:
        for number, handler in self._usual.items():
            signal.signal(number, handler)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        try:
            self._usual[number](number, frame)
        except Stuck:
            raise
        except KeyboardInterrupt:
            self.have_come = True
            self._stop()
