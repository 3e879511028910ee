"""The limits that a process puts on itself before it runs a program."""

import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import sleep
from typing import Any

import psutil

from fishy._program.capture import is_loading
from fishy._runner.chance import fix_chance
from fishy._runner.guard import guard
from fishy._runner.reach import Reach
from fishy.testing.internal import ContractError

MOST_MEMORY = 500_000_000  # bytes
MOST_OUTPUT = 1_000_000
TOO_MUCH_MEMORY = "Look for something that grows without end. It took over 500 MB."
TOO_MUCH_OUTPUT = "Look for a `print` in an endless loop. It printed over a megabyte."

_LARGEST_FILE = 100_000_000
_WAKE_EVERY = 0.5  # seconds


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


def shut_in(seconds: float, withheld: Iterable[Path], when_too_large: Callable[[], None]) -> Output:
    """Confine this process to its current folder, with no window, and fix its chance.

    Its memory and its output are limited, and it ends after so many `seconds` of work in all. Only
    code from outside that folder may read what is `withheld`.
    """
    is_loading.set(True)  # so `big_bang` only hands over its world
    sys.modules.update(dict.fromkeys(("pyglet", "_tkinter")))  # type: ignore[arg-type]
    fix_chance()
    reach, process = Reach.of(Path.cwd(), withheld), psutil.Process()
    if sys.platform != "win32":
        _limit_resources(seconds)
        # A `Timeout` can stop only a thread that runs Python, so wake one that waits for ever.
        signal.signal(signal.SIGALRM, lambda number, frame: None)
        signal.setitimer(signal.ITIMER_REAL, _WAKE_EVERY, _WAKE_EVERY)
    if sys.platform == "linux":
        from fishy._runner.kernel import enforce

        enforce(reach)  # before any thread starts
    guard(reach)
    threading.Thread(target=_watch_memory, args=[process, when_too_large], daemon=True).start()
    output = Output()
    sys.stdout = sys.stderr = io.TextIOWrapper(io.BufferedWriter(output), "utf-8", "replace")
    return output


def _limit_resources(seconds: float) -> None:
    assert sys.platform != "win32"
    import resource

    limits = {
        resource.RLIMIT_DATA: 4 * MOST_MEMORY,  # for one step too large to watch
        resource.RLIMIT_FSIZE: _LARGEST_FILE,
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_CPU: int(seconds),  # even if the command itself is killed
    }
    for kind, most in limits.items():
        with suppress(ValueError, OSError):  # it is lower already
            resource.setrlimit(kind, (most, most))


def _watch_memory(process: psutil.Process, when_too_large: Callable[[], None]) -> None:
    while process.memory_info().rss <= MOST_MEMORY:
        sleep(0.02)
    when_too_large()
    os._exit(0)
