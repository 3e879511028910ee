"""Opening a window on a run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fishy.universe._mistakes import picture_of
from fishy.window._run import Run
from fishy.window._screen import Screen

_SMALLEST = 32  # a first picture may have no size at all, as an empty text has


@contextmanager
def open_window(run: Run, mute: bool) -> Iterator[Callable[[], None]]:
    """Open a window the size of the first picture, and yield what shows the run until it closes."""
    first = picture_of(run.now.world)
    width, height = max(first.width, _SMALLEST), max(first.height, _SMALLEST)
    with Screen(width, height, title=str(run.now.world.name)) as screen:
        from fishy.window._loop import Loop  # only now is pyglet known to work

        yield Loop(screen, run, mute).until_closed
