"""What all our files share: one kind of error, and writing that is all or nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
        raise FileError(f"Cannot {doing} {path}: {error.strerror}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which takes the place of `path` only if all goes well."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    draft.touch()
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
