"""The one kind of error that all our files share."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_REMEDIES = {
    errno.ENOSPC: "Free some space",
    errno.EDQUOT: "Free some space",
    errno.EAGAIN: "Choose another name, or close the other program",
}


class FileError(Exception):
    """A file cannot be used. The message names the file, the cause and the remedy."""


@contextmanager
def explained(doing: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into a FileError."""
    try:
        yield
    except OSError as error:
        if error.errno is None:  # not the system's: a world's own `bitmap`, say
            raise
        usual = "Check the name" if doing == "read" else "Choose another name or folder"
        remedy = _REMEDIES.get(error.errno, usual)
        raise FileError(f"{remedy}. Cannot {doing} {path}: {error.strerror}.") from None


def error_at(path: Path, line: int, cause: object) -> FileError:
    """Return the error for one line of a file."""
    return FileError(f"{path}, line {line}: {cause}.")
