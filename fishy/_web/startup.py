"""Making the page's Python a place where a program runs as it does on the desktop."""

import builtins
import os
import signal
from pathlib import Path

from fishy._web.deallocation import free_without_recursion
from fishy._web.host import Host
from fishy._web.measurements import Measured
from fishy._web.plan import HOME
from fishy._web.storage import Storage
from fishy.image.internal import use_instead_of_pillow

_DATA = Path("/data")


def prepare_python(host: Host) -> Storage:
    """Prepare for a program to load, and return the storage of its scores and saved data."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # until a `Timeout` wants them
    use_instead_of_pillow(Measured(host.surface))
    free_without_recursion()
    vars(builtins)["input"] = lambda prompt="": host.ask(str(prompt))
    Path(HOME).mkdir(parents=True, exist_ok=True)
    os.chdir(HOME)
    os.environ["FISHY_DATA_DIR"] = str(_DATA)
    storage = Storage(host.shelf, _DATA)
    storage.sync()
    return storage
