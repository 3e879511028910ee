"""The one way that Fishy writes a file: all or nothing.

A read-only file or a folder is refused. A link stays a link, and a file keeps its permissions.
A device or a pipe is written to, never replaced.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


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
    check_writable(path)
    if is_stream(path):
        from tempfile import TemporaryDirectory  # which is slow to load, and seldom needed

        with TemporaryDirectory() as folder:
            yield (draft := Path(folder, "draft"))
            with path.open("ab") as stream:
                stream.write(draft.read_bytes())
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.urandom(6).hex()}.fishy-draft")
    draft.touch()  # a missing folder is then reported before any long work
    try:
        with suppress(OSError):  # the file may be new, or on a drive that has no permissions
            draft.chmod(target.stat().st_mode & 0o7777)
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Refuse a folder or a read-only file. The system would let a draft be renamed over that."""
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "it is a folder", str(path))
    if path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "it is read-only", str(path))


def is_stream(path: Path) -> bool:
    """Is this a device or a pipe? /dev/stdout counts, though a shell's `>` makes it a file."""
    return path.exists() and (not path.is_file() or path.parent == Path("/dev"))


def _rename(draft: Path, target: Path) -> None:
    if sys.platform == "win32":  # which refuses while a reader or a virus scanner has either open
        for _ in range(20):
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(0.05)
        raise BlockingIOError(errno.EAGAIN, "another program has it open", str(target))
    draft.replace(target)
