"""The player for `--demo`. A game is a value, so it can try a click before it makes one."""

from collections.abc import Iterator
from itertools import islice

from fishy.universe import Event, Mouse, Rng, World

from .dot_game import DotGame

CHOICES = 24  # it keeps to the first free cells, which the dot reaches soonest


def bot(game: World) -> Iterator[Event]:
    """Pick a free cell, wait until a click there would hit, and click.

    >>> from fishy.testing import play
    >>> game = DotGame.start(1)
    >>> for _ in range(50):
    ...     game = play(game, *bot(game), 1)
    >>> game.score > 0
    True
    """
    assert isinstance(game, DotGame)
    if game.explosion or game.board.is_all_pink():
        return
    x, y = _target(game)
    if _played_out(game.on_mouse(x, y, "button-down")).score > game.score:
        yield Mouse(x, y, "button-down")
        yield Mouse(x, y, "button-up")


def _target(game: DotGame) -> tuple[int, int]:
    """Return the middle of a free cell. It stays the same one until the score changes."""
    grid = game.board.grid
    free = (cell for cell in grid.cells() if cell not in game.board.pink)
    cell, _ = Rng(game.score).choice(tuple(islice(free, CHOICES)))
    center = grid.center(cell)
    return round(center.x), round(center.y)


def _played_out(game: DotGame) -> DotGame:
    while game.explosion:
        game = game.on_tick()
    return game
