"""The one way that Fishy writes a file: all or nothing, and with respect for what is there.

A read-only file or a folder is refused. A link stays a link, and a file keeps its owner and
permissions. A device or a pipe is written to, never replaced.
"""

import errno
import os
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import BinaryIO

from fishy._disk.locking import open_alone, remove, remove_if_abandoned

_DRAFT = ".fishy-draft"
_ON_WINDOWS = sys.platform == "win32"


def write_file(path: Path, data: bytes) -> None:
    """Make a file hold this data. If that fails, whatever was there stays."""
    try:
        with replacing(path) as draft:
            draft.write_bytes(data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft's name


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which takes the place of `path` only if all goes well."""
    old = _writable(path)
    target = path if old and _is_stream(old) else Path(os.path.realpath(path))
    file, draft, can_move = _new_draft(target, old)
    try:
        yield draft
        if not (can_move and _move(file, draft, target)):
            with open_in_place(target) as place, draft.open("rb") as source:
                overwrite(place, source)
    finally:
        remove(file, draft)


def open_in_place(path: Path) -> FileIO:
    """Open a file that will be written bit by bit. It is locked, and so far unchanged."""
    old = _writable(path)
    if old is None or not _is_stream(old):
        return open_alone(Path(os.path.realpath(path)))
    own = _own_output(old)
    return FileIO(path if own is None else os.dup(own), "w")


def overwrite(file: FileIO, source: BinaryIO) -> None:
    """Give an open file new contents. It grows first, so a full disk leaves the old ones."""
    if not file.readable():  # a stream, which has no contents
        _copy(source, file)
        return
    source.seek(old_size := file.seek(0, os.SEEK_END))
    try:
        _copy(source, file)
    except BaseException:
        file.truncate(old_size)
        raise
    source.seek(file.seek(0))
    _copy(source, file)
    file.truncate()


def write_all(file: FileIO, data: bytes) -> None:
    """Write to an unbuffered file, which on a nearly full disk takes a part and says nothing."""
    while data:
        data = data[file.write(data) :]


def _copy(source: BinaryIO, file: FileIO) -> None:
    while block := source.read(2**20):
        write_all(file, block)


def _writable(path: Path) -> os.stat_result | None:
    """Return the status of what is there, if anything is, or refuse to write over it."""
    try:
        old = path.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(old.st_mode):
        raise IsADirectoryError(errno.EISDIR, "it is a folder", str(path))
    # The system would let root write it, and anyone rename a draft over it.
    if stat.S_ISREG(old.st_mode) and not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    return old


def _is_stream(status: os.stat_result) -> bool:
    return not stat.S_ISREG(status.st_mode) or _own_output(status) is not None


def _own_output(status: os.stat_result) -> int | None:
    """Return 1 or 2 if this is our output: /dev/stdout is a plain file after a shell's `>`."""
    for number in (1, 2):
        with suppress(OSError):
            if status.st_ino and os.path.samestat(status, os.fstat(number)):
                return number
    return None


def _new_draft(target: Path, old: os.stat_result | None) -> tuple[FileIO, Path, bool]:
    """Return a locked draft, and whether renaming it would change only the target's contents."""
    if old is None:
        return *_draft_in(target.parent), True
    if not _is_stream(old):
        with suppress(PermissionError):  # a file may be ours to write in a folder that is not
            file, draft = _draft_in(target.parent)
            return file, draft, _make_alike(draft, target, old) and old.st_nlink <= 1
    file, draft = _draft_in(Path(tempfile.gettempdir()))
    draft.chmod(0o600)
    return file, draft, False


def _draft_in(folder: Path) -> tuple[FileIO, Path]:
    """Start a draft, having cleared away those of any process that was killed."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208  (a folder of frames has thousands)
            if name.endswith(_DRAFT) and not _may_be_moving(folder / name):
                remove_if_abandoned(folder / name)
    draft = folder / f".{os.urandom(6).hex()}{_DRAFT}"
    try:
        return open_alone(draft), draft
    except BlockingIOError:  # another process took it for abandoned, before it was locked
        return _draft_in(folder)


def _make_alike(draft: Path, target: Path, old: os.stat_result) -> bool:
    """Give a draft the permissions and the owner of a file, and say whether that was allowed."""
    try:
        if sys.platform != "win32":
            shutil.copystat(target, draft)
            os.chown(draft, old.st_uid, old.st_gid)
    except OSError:
        return False
    return True


def _may_be_moving(draft: Path) -> bool:
    return _ON_WINDOWS and time.time() - draft.stat().st_mtime < 5


def _move(file: FileIO, draft: Path, target: Path) -> bool:
    """Rename a finished draft to its target, unless that is mounted there, as in a container."""
    os.fsync(file.fileno())
    if _ON_WINDOWS:  # there neither may be open, and a reader or a virus scanner needs a moment
        file.close()
        for _ in range(20):
            with suppress(PermissionError):
                draft.replace(target)
                return True
            time.sleep(0.05)
        raise BlockingIOError(errno.EAGAIN, "another program has it open", str(target))
    try:
        draft.replace(target)
    except OSError as error:
        if error.errno != errno.EBUSY:
            raise
        return False
    return True
