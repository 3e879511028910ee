"""`python -m fishy run PATH`: play a world of your own."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from time import sleep

from fishy._engine import MISTAKES, Crash
from fishy._launch.watch import SECONDS_PER_LOOK, Watcher
from fishy._program.changes import Changes
from fishy._program.program import Program
from fishy._usercode.timeout import Stuck
from fishy.cli._flags import NewCommand
from fishy.cli._play import add_options, add_play_flags, play, seed_in
from fishy.universe.internal import NO_DATA


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("run", "Run a world of your own.")
    command.epilog = "Add --fresh to start without the game's saved data, which is set aside."
    add_play_flags(command)
    command.add_argument("path", type=Path, metavar="PATH", help="a .py file or a package")
    command.add_argument("--watch", action="store_true", help="reload it each time it is saved")
    command.set_defaults(carry_out=_run)


def _run(args: Namespace) -> int:
    if args.watch and args.no_window:
        args.usage_error("--watch needs a window")
    args.place = args.path.resolve()  # the program may change the current folder
    args.seed = seed_in(args)
    if not args.watch:
        return _play(args, Program.load(args.path, seed=args.seed), None)
    changes = Changes(args.path, args.seed)
    args.watchdog.gives_up = changes.is_saved_again
    waits_out: tuple[type[BaseException], ...] = (Stuck,)
    while True:
        try:
            return _play(args, changes.load(), changes)
        except KeyboardInterrupt:
            raise
        except waits_out as error:  # it hung before its window opened, so wait for a good save
            Crash(error).print()
            waits_out = MISTAKES
        while not changes.is_saved_again():
            sleep(SECONDS_PER_LOOK)


def _play(args: Namespace, program: Program, changes: Changes | None) -> int:
    game = program.require_game()
    own_flags = ArgumentParser(prog=f"python -m fishy run {args.path}", add_help=False)
    add_options(own_flags, game)
    if game.saved is not NO_DATA and all(option.name != "fresh" for option in game.options):
        own_flags.add_argument("--fresh", action="store_true", dest="_is_fresh")
    options = own_flags.parse_args(args.unknown)
    watcher_of = partial(Watcher, changes) if changes else None
    return play(args, game, options, args.path, watcher_of)
