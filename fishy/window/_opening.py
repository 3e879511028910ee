"""Opening a window on a run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fishy._engine import STRIP, Run, Size
from fishy.image.internal import paper_for
from fishy.universe.internal import picture_of
from fishy.window._platform.desktop import Area, Position
from fishy.window._screen import Screen


class _GameScreen(Screen):
    """A screen that has room to grow by the debugger's strip."""

    _STRIP = STRIP

    def __init__(self, width: int, height: int, title: str, tile: tuple[int, int]) -> None:
        self._tile = tile
        super().__init__(width, height, title=title)

    def _place_in(self, space: Area) -> tuple[Size, Position | None]:
        return (
            space.tile(self._paper, *self._tile) if self._tile[1] > 1 else super()._place_in(space)
        )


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
