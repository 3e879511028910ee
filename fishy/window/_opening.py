"""Opening a window on a run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fishy._engine import STRIP, Run
from fishy.image.internal import paper_for
from fishy.universe.internal import picture_of
from fishy.window._screen import Screen


class _GameScreen(Screen):
    """A screen that has room to grow by the debugger's strip."""

    def __init__(self, width: int, height: int, title: str, tile: tuple[int, int]) -> None:
        self._strip, self._tile = STRIP, tile
        super().__init__(width, height, title=title)


@contextmanager
def open_window(
    run: Run, mute: bool, tile: tuple[int, int] = (0, 1)
) -> Iterator[Callable[[], None]]:
    """Open a window the size of the first picture, and yield what shows the run until it closes.

    Its `tile` says which it is of how many windows that stand side by side.
    """
    width, height = paper_for(picture_of(run.now.world))
    with _GameScreen(width, height, str(run.now.world.name), tile) as screen:
        from fishy.window._loop import Loop  # only now is pyglet known to work

        yield Loop(screen, run, mute).until_closed
