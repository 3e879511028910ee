"""Making the page's Python a place where a program runs as it does on the desktop."""

import builtins
import os
import signal
from pathlib import Path
from types import FrameType

from fishy._engine import Stuck, is_users
from fishy._web.deallocation import free_chains_gently
from fishy._web.host import Host
from fishy._web.measurements import Measured
from fishy._web.plan import HOME
from fishy._web.storage import Storage
from fishy.image.internal import use_instead_of_pillow

_DATA = Path("/data")
_PATIENCE = 8  # seconds, which a slow phone may need to draw a new level


def settle_in(host: Host) -> Storage:
    """Prepare for a program to load, and return the storage of its scores and saved data."""
    signal.signal(signal.SIGINT, Watchdog().look)
    use_instead_of_pillow(Measured(host.easel))
    free_chains_gently()
    vars(builtins)["input"] = lambda prompt="": host.ask(str(prompt))
    Path(HOME).mkdir(parents=True, exist_ok=True)
    os.chdir(HOME)
    os.environ["FISHY_DATA_DIR"] = str(_DATA)
    storage = Storage(host.shelf, _DATA)
    storage.sync()
    return storage


class Watchdog:
    """Ends a call of the user's code that does not return, which would freeze the tab.

    The page sends a signal for each second in which Python has not come back to it.
    """

    def __init__(self) -> None:
        self._call: FrameType | None = None
        self._seconds = 0

    def look(self, number: int, frame: FrameType | None) -> None:
        """Raise `Stuck`, if the user's outermost call has been the same for too long."""
        call = None
        while frame:
            call, frame = frame if is_users(frame.f_code.co_filename) else call, frame.f_back
        self._call, self._seconds = call, self._seconds + 1 if call is self._call else 1
        # Loading may be slow, and cannot be endless, or the export would never have finished.
        if call and call.f_code.co_name != "<module>" and self._seconds >= _PATIENCE:
            raise Stuck(f"{call.f_code.co_qualname} did not return. Look for an endless loop.")
