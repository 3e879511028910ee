"""The limits that a worker puts on itself. They are for accidents: a program could lift them."""

import ctypes
import io
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from time import sleep
from typing import Any

from fishy._launch.internal import is_loading
from fishy._marking.results import MOST_MEMORY, MOST_OUTPUT, TOO_MUCH_OUTPUT
from fishy.testing.internal import ContractError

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
            resource.RLIMIT_DATA: 4 * MOST_MEMORY * 1_000_000,  # for one step too large to watch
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
    inherited = _peak_memory()  # Linux counts that of the process that started this one
    while _peak_memory() <= max(MOST_MEMORY * 1_000_000, inherited):
        sleep(0.02)
    when_too_large()


def _peak_memory() -> int:
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS, after two 32-bit numbers
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])
    else:  # noqa: RET505  (mypy needs it)
        import resource

        unit = 1 if sys.platform == "darwin" else 1024
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
