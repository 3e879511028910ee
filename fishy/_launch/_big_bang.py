"""Starting a world program from Python."""

import sys
from contextvars import ContextVar

from fishy._hiding import hidden_module
from fishy.universe import Game, World, WorldError
from fishy.universe.internal import Setup, check_world
from fishy.window import WindowError

is_loading = ContextVar("is_loading", default=False)
"""Is a program being run only to learn what it would hand to `big_bang`?"""


class Handed(BaseException):
    """Ends a program at its `big_bang`, with the game that it wanted to play."""

    def __init__(self, game: Game) -> None:
        self.game = game


def big_bang(world: World | Game) -> World:
    """Open a window on a world, and return the last world when it closes.

    Given a `Game`, it starts from a new seed each time. In the window, F1 lists the keys.

        big_bang(Pond.start(seed=7))

    If a handler raises, the window shows the error and stays open, and the script then exits
    with status 1. In a REPL the error is raised instead.
    """
    try:
        game = as_game(world)
        if is_loading.get():
            raise Handed(game)
        from fishy._launch._live import Play, new_seed  # `import fishy` alone needs none of this
        from fishy._launch._watchdog import Watchdog

        with Watchdog():
            run = Play(Setup.of(game, new_seed()), fresh="--fresh" in sys.argv).in_window()
    except (WindowError, WorldError) as error:
        if _is_interactive() or is_loading.get():
            raise
        sys.exit(str(error))
    except Exception as error:
        if advice := hidden_module(error):
            error.add_note(advice)
        raise
    if run.error:
        raise run.error if _is_interactive() else SystemExit(1)
    return run.now.world


def as_game(world: World | Game) -> Game:
    """Return a game as it is, or the game that starts from a world whatever the seed."""
    if isinstance(world, Game):
        return world
    check_world(world)
    return Game(type(world).__name__, lambda seed: world)


def _is_interactive() -> bool:
    return hasattr(sys, "ps1") or bool(sys.flags.interactive)
