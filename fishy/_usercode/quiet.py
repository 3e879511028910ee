"""Running a user's code a second time, without what it printed the first time."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident
from typing import Any


@contextmanager
def quietly() -> Iterator[None]:
    """Drop what this thread prints, and pass its breakpoints. Others may have news meanwhile.

    >>> with quietly():
    ...     print("tick 7")
    """
    usual = sys.stdout, sys.stderr, sys.breakpointhook
    sys.stdout, sys.stderr = (stream and _Muffled(stream) for stream in usual[:2])
    sys.breakpointhook = lambda *arguments, **options: None
    try:
        yield
    finally:
        sys.stdout, sys.stderr, sys.breakpointhook = usual


class _Muffled:
    """A stream that takes no text from the thread that made it."""

    def __init__(self, stream: Any) -> None:
        self._stream, self._thread = stream, get_ident()

    def write(self, text: str) -> Any:
        return len(text) if get_ident() == self._thread else self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
