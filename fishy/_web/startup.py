"""Making the page's Python a place where a program runs as it does on the desktop."""

import builtins
import gc
import os
import time
from pathlib import Path
from typing import cast

from fishy._usercode.timeout import RunningCall, Timeout
from fishy._web.deallocation import free_without_recursion
from fishy._web.host import Host, Surface
from fishy._web.measurements import Measured
from fishy._web.plan import HOME
from fishy._web.storage import Storage
from fishy.image.internal import use_instead_of_pillow

_DATA = Path("/data")
_GRACE = 1  # seconds, in which a call that is out of time is told so twenty times


class PageTimeout(Timeout):
    """A timeout that has the page end Python, if the program will not be stopped."""

    def __init__(self, seconds: float, host: Host) -> None:
        super().__init__(seconds)
        self._host = host

    def is_up(self, call: RunningCall) -> bool:
        if call.spent > self.seconds + _GRACE:
            why = "It was ended, because a bare `except:` caught every attempt to stop it."
            self._host.give_up(f"{call.complaint}\n{call.loop}\n{why}")
        return super().is_up(call)


class _Unanswered(BaseException):
    """Leaves a call that the page will make again, once it has the player's answer."""


def measure_without_pillow(surface: Surface | None = None) -> None:
    """Let pictures be made. Only the pixels of a text need a surface, and a warm-up has none."""
    use_instead_of_pillow(Measured(cast(Surface, surface)))


def prepare_python(host: Host) -> Storage:
    """Prepare for a program to load, and return the storage of its scores and saved data."""
    measure_without_pillow(host.surface)
    free_without_recursion()
    gc.set_threshold(100_000)  # or it would look through each frame's picture, and find nothing
    vars(builtins)["input"] = lambda prompt="": _answer(host, str(prompt))
    vars(time)["sleep"] = _sleep
    Path(HOME).mkdir(parents=True, exist_ok=True)
    os.chdir(HOME)
    os.environ["FISHY_DATA_DIR"] = str(_DATA)
    storage = Storage(host.shelf, _DATA)
    storage.sync()
    return storage


def _sleep(seconds: float) -> None:
    """Wait where a timeout can see it, which it cannot in Pyodide's own `sleep`."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def _answer(host: Host, question: str) -> str:
    from pyodide.ffi import run_sync  # type: ignore[import-not-found]

    if (answer := host.ask(question)) is None:
        raise _Unanswered
    return answer if isinstance(answer, str) else str(run_sync(answer))
