"""Starting a world program or a server from Python.

Even a program that is only tested imports this file, so each function imports what running needs.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fishy._usercode.hiding import NamingHiders, hidden_module
from fishy.universe import Game, Universe, World, WorldError


def big_bang(world: World | Game, register: str | None = None) -> World:
    """Open a window on a world, and return the last world when it closes.

    Given a `Game`, it starts from a new seed each time. In the window, F1 lists the keys.

        big_bang(Pond.start(seed=7))

    To join a universe, `register` with the link that `serve` printed. It sees the world's `name`.

    If a handler raises, the window shows the error and stays open, and the script then exits
    with status 1. In a REPL the error is raised instead.
    """
    with _explaining():
        from fishy._program.capture import Captured, as_game, is_loading

        game = as_game(world)
        if is_loading.get():
            raise Captured(game)
        from fishy._launch.join import join
        from fishy._launch.play import Play
        from fishy._launch.watchdog import Watchdog
        from fishy._program.identity import identity_of, running_program
        from fishy._usercode.chance import seed_of_script
        from fishy.universe.internal import Setup, as_written

        with Watchdog():
            identity = identity_of(running_program(game.start if game is world else world))
            play = Play(
                Setup.of(game, seed_of_script()), fresh="--fresh" in sys.argv, identity=identity
            )
            run = play.in_window() if register is None else join(play, register)[0]
    if run.error:
        raise run.error if _is_interactive() else SystemExit(1)
    return as_written((run.now if register is None else run.whole).world)


def serve(universe: Universe, port: int | None = None) -> Universe:
    """Run a universe for this computer's worlds, and return the last universe after Ctrl-C.

    It prints the link that joins it. With no `port` it takes 4567, or any that is free. A universe
    that has `to_draw` gets a window, and closing that stops the server too.

        serve(Chat())
    """
    with _explaining():
        from fishy._program.capture import Captured, as_served, is_loading
        from fishy.universe.internal import Hub, Setup

        game = as_served(Hub.of(universe).universe, type(universe).__name__)
        if not (port is None or (type(port) is int and 0 <= port <= 65535)):
            raise WorldError(f"Give it a port from 0 to 65535. serve was given {port!r}.")
        if is_loading.get():
            raise Captured(game, is_served=True, port=port)
        from fishy._launch.serve import Service, new_secret_seed
        from fishy._launch.watchdog import Watchdog
        from fishy._program.program import Program

        service = Service(Setup.of(game, new_secret_seed()), port=port)
        script = sys.modules["__main__"]
        if hasattr(script, "__file__") and (program := Program.running(script)).game:
            service.world, service.running = program.path, program
        with Watchdog():
            return service.until_stopped()


@contextmanager
def _explaining() -> Iterator[None]:
    """End a script with only the message of an error that is plain enough by itself."""
    with NamingHiders():
        from fishy._program.capture import is_loading
    try:
        yield
    except Exception as error:
        advice = hidden_module(error)
        is_script = not (_is_interactive() or is_loading.get())
        if is_script and advice and isinstance(error, ImportError):
            sys.exit(advice)
        if advice and advice != str(error):
            error.add_note(advice)
        elif is_script and _is_plain(error):
            sys.exit(str(error))
        raise


def _is_plain(error: Exception) -> bool:
    from fishy._net import NetError
    from fishy.window import WindowError

    return isinstance(error, NetError | WindowError | WorldError)


def _is_interactive() -> bool:
    return hasattr(sys, "ps1") or bool(sys.flags.interactive)
