"""Locks on files, between processes. The system lets go of one when its process ends."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from io import FileIO
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    import msvcrt

    _FAR = 2**40  # nobody else can read a locked byte, so lock one that no file reaches
    _ALONE_OR_FAIL, _TAKEN = 3, 33
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)

    class _Where(ctypes.Structure):
        """Windows's OVERLAPPED."""

        _fields_ = (
            ("status", ctypes.c_void_p * 2),
            ("offset", ctypes.c_uint64),
            ("event", ctypes.c_void_p),
        )

    def _lock(file: FileIO) -> None:
        # Not msvcrt.locking, which in some C libraries cannot reach that far.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
        where = ctypes.byref(_Where(offset=_FAR))
        if not _kernel.LockFileEx(handle, _ALONE_OR_FAIL, 0, 1, 0, where):
            code = ctypes.get_last_error()
            raise BlockingIOError if code == _TAKEN else ctypes.WinError(code)

else:

    def _lock(file: FileIO) -> None:
        import fcntl  # a browser's Python has none

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def open_alone(path: Path) -> FileIO:
    """Open a file, or make it, and lock it until it is closed. Its contents stay.

    If somebody else has locked it, raise BlockingIOError.
    """
    while True:
        file = FileIO(path, "r+", opener=lambda name, how: os.open(name, how | os.O_CREAT, 0o666))
        try:
            _lock(file)
        except BlockingIOError:
            file.close()
            raise BlockingIOError(
                errno.EAGAIN, "another program is writing it", str(path)
            ) from None
        except OSError:  # some network drives have no locks, and must still be usable
            return file
        with suppress(FileNotFoundError):  # its last owner may have removed it meanwhile
            if os.path.samestat(os.fstat(file.fileno()), path.stat()):
                return file
        file.close()


def remove(file: FileIO, path: Path) -> None:
    """Close a locked file and remove it, leaving no moment in which another could adopt it."""
    if sys.platform == "win32":  # there an open file cannot be removed, which does as well
        file.close()
    with closing(file), suppress(OSError):
        path.unlink()


def remove_if_abandoned(path: Path) -> None:
    """Remove a file, if it is certain that nobody has it locked."""
    with suppress(OSError), FileIO(path, "r+") as file:
        _lock(file)
        remove(file, path)


@contextmanager
def taking_turns(path: Path, patience: float) -> Iterator[None]:
    """Wait, for so many seconds at most, until no other process is at work on a file."""
    token, deadline = path.with_name(f".{path.name}.lock"), time.monotonic() + patience
    while True:
        try:
            file = open_alone(token)
            break
        except (BlockingIOError, PermissionError) as error:
            # Windows also refuses a file that is just being removed.
            will_pass = isinstance(error, BlockingIOError) or sys.platform == "win32"
            if not will_pass or time.monotonic() >= deadline:
                raise
            time.sleep(0.002)
    try:
        yield
    finally:
        remove(file, token)
