"""Keeping the garbage collector from looking through every frame's picture.

A picture is thousands of objects that die with their frame. The collector looks at each 700 new
ones, which doubles the cost of making them, and finds nothing.
"""

import gc

_LEAST, _MOST = 100_000, 4_000_000  # new objects between two collections


class GcThreshold:
    """Makes the collector wait for more new objects than a frame makes, until it is closed."""

    def __init__(self) -> None:
        self._before = gc.get_threshold()[0]
        self._patience = self._before
        self._collections = _collections()
        self._wait_for(_LEAST)

    def end_frame(self) -> None:
        """Wait for more from now on, if this frame set off several collections."""
        count = _collections() - self._collections
        self._collections += count
        if count > 1:
            self._wait_for(min(2 * count * self._patience, _MOST))

    def close(self) -> None:
        """Leave the collector as it was found."""
        if gc.get_threshold()[0] == self._patience:
            gc.set_threshold(self._before)

    def _wait_for(self, objects: int) -> None:
        if 0 < gc.get_threshold()[0] == self._patience < objects:  # unless the program has set it
            gc.set_threshold(objects)
            self._patience = objects


def _collections() -> int:
    return sum(generation["collections"] for generation in gc.get_stats())
