"""Locks on files, between processes. The system lets go of one when its process ends."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def locked(path: Path, patience: float) -> Iterator[Path]:
    """Keep other processes from locking a file, having waited so many seconds at most for a turn.

    The lock is on a hidden file beside it, which is yielded. So anybody can still read the file.
    """
    hidden = path.with_name(f".{path.name}.lock")
    if sys.platform == "emscripten":  # a web page is the only process that can see its files
        yield hidden
        return
    from filelock import FileLock, Timeout

    try:
        held = FileLock(hidden).acquire(patience, poll_interval=0.002)
    except Timeout:
        raise BlockingIOError(errno.EAGAIN, "another program is writing it", str(path)) from None
    with held:
        yield hidden
