"""Getting an error out of an event loop that would swallow it."""

import sys
import threading
from collections.abc import Callable
from typing import Any, Self


class ErrorRelay:
    """Stops a loop at the first error, and raises that once the loop has returned.

    Windows and macOS call us through ctypes, which prints whatever is raised and carries on. That
    would be the end of Ctrl-C and of `sys.exit`.

    >>> with ErrorRelay(stop=lambda: print("stopping")) as errors:
    ...     errors.stop_with(KeyError("x"))
    Traceback (most recent call last):
    KeyError: 'x'
    """

    def __init__(self, stop: Callable[[], None]) -> None:
        self._stop = stop
        self._error: BaseException | None = None

    def stop_with(self, error: BaseException) -> None:
        """Keep an error for later, and stop the loop."""
        if self._error is None:
            self._error = error
        self._stop()

    def __enter__(self) -> Self:
        self._thread = threading.current_thread()
        self._usual, sys.unraisablehook = sys.unraisablehook, self._on_swallowed
        return self

    def __exit__(self, *raised: object) -> None:
        sys.unraisablehook = self._usual
        if self._error is not None:
            raise self._error

    def _on_swallowed(self, report: Any) -> None:
        """Catch a signal's error, which can strike in pyglet's own part of a callback too."""
        error = report.exc_value
        if isinstance(error, Exception | None) or threading.current_thread() is not self._thread:
            self._usual(report)
        else:
            self.stop_with(error)
