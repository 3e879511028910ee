"""A server's news, printed from another thread: a terminal that is held up must not hold it up."""

import sys
from contextlib import suppress
from queue import Full, Queue
from threading import Thread
from time import strftime
from typing import Self, TextIO

_MOST_WAITING, _LONGEST = 1000, 20_000


class Log:
    """Prints to stderr, with the time. If too much is waiting to be printed, it leaves some out."""

    def __init__(self) -> None:
        self._waiting: Queue[str | None] = Queue(_MOST_WAITING)
        self._printer = Thread(target=self._print_all, name="fishy log", daemon=True)

    def tell(self, news: str) -> None:
        """Print some news soon."""
        if len(news) > _LONGEST:
            news = f"{news[: _LONGEST // 2]}\n...\n{news[-_LONGEST // 2 :]}"
        with suppress(Full):
            self._waiting.put_nowait(f"{strftime('%H:%M:%S')}  {news.rstrip()}")

    def __enter__(self) -> Self:
        self._printer.start()
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(Full):
            self._waiting.put(None, timeout=1)
            self._printer.join(timeout=1)

    def _print_all(self) -> None:
        for news in iter(self._waiting.get, None):
            say(news, sys.stderr)


def say(words: str, file: TextIO) -> None:
    """Print at once, even if the file lacks some of the letters, or nobody is listening."""
    narrow = getattr(file, "encoding", None) or "utf-8"
    with suppress(OSError, ValueError):
        print(words.encode(narrow, "backslashreplace").decode(narrow), file=file, flush=True)
