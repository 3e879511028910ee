"""The limits that a process puts on itself. They are for accidents: a program could lift them."""

import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import sleep
from typing import Any

import psutil

from fishy._program.capture import is_loading
from fishy.testing.internal import ContractError

MOST_MEMORY = 500_000_000  # bytes
MOST_OUTPUT = 1_000_000
TOO_MUCH_MEMORY = "Look for something that grows without end. It took over 500 MB."
TOO_MUCH_OUTPUT = "Look for a `print` in an endless loop. It printed over a megabyte."

_LARGEST_FILE = 100_000_000


class Output(io.RawIOBase):
    """Takes all that a program prints and keeps none of it. It may have only so much `room`."""

    room: float = MOST_OUTPUT

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.room -= len(data)
        if self.room < 0:
            raise ContractError(TOO_MUCH_OUTPUT)
        return len(data)


def shut_in(seconds: float, when_too_large: Callable[[], None]) -> Output:
    """Limit this process's memory, files and output, and keep it from opening a window."""
    is_loading.set(True)  # so `big_bang` only hands over its world
    sys.modules.update(dict.fromkeys(("pyglet", "_tkinter")))  # type: ignore[arg-type]
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg")
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_DATA: 4 * MOST_MEMORY,  # for one step too large to watch
            resource.RLIMIT_FSIZE: _LARGEST_FILE,
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: int(2 * seconds) + 60,  # in case the command itself is killed
        }
        for kind, most in limits.items():
            with suppress(ValueError, OSError):  # it is lower already
                resource.setrlimit(kind, (most, most))
    threading.Thread(target=_watch_memory, args=[when_too_large], daemon=True).start()
    output = Output()
    sys.stdout = sys.stderr = io.TextIOWrapper(io.BufferedWriter(output), "utf-8", "replace")
    return output


def _watch_memory(when_too_large: Callable[[], None]) -> None:
    process = psutil.Process()
    while process.memory_info().rss <= MOST_MEMORY:
        sleep(0.02)
    when_too_large()
    os._exit(0)
