"""The commands of `python -m fishy`, one file a command.

The exit status is 0 when done, 1 when it could not be done, and 2 for wrong usage.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from fishy import __version__
from fishy._disk import FileError
from fishy._engine import MISTAKES, Crash
from fishy._launch.catalog import GAMES
from fishy._launch.watchdog import Watchdog
from fishy._net import NetError
from fishy._usercode.hiding import hidden_module
from fishy.cli import _play
from fishy.cli._flags import call_limit_in
from fishy.universe import WorldError
from fishy.window import WindowError

__all__ = ["main"]

_COMMANDS = (
    "run",
    "replay",
    "web",
    "studio",
    "serve",
    "join",
    "party",
    "step",
    "check",
    "review",
    "assign",
    "copy",
    "list",
)


def main(argv: Sequence[str] | None = None) -> int:
    """Carry out a command line, and return its exit status.

    >>> main(["dot", "--no-window", "--ticks", "10", "--seed", "1"])
    tick 10  score 0  digest ...
    0
    """
    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may lack some letters of a name
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "fishy")
    parser = _parser(words[0])
    if words[0].endswith(".py"):
        parser.error(f"to run a world of your own, use: run {words[0]}")
    args, unknown = parser.parse_known_args(words)
    args.unknown = unknown
    if args.unknown and args.command not in ("run", "web"):  # the game may have options
        args.usage_error(f"unrecognized arguments: {' '.join(args.unknown)}")
    try:
        with Watchdog(call_limit_in(args)) as args.watchdog:
            return int(args.carry_out(args))
    except MISTAKES as error:
        is_mistake = isinstance(error, WorldError) and not error.__cause__
        if is_mistake or isinstance(error, FileError | WindowError | NetError):
            print(error, file=sys.stderr)
        else:
            Crash(error).print()
            if advice := hidden_module(error):
                print(advice, file=sys.stderr)
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
    return 1


def _parser(first: str) -> ArgumentParser:
    """Return the parser for a command line that starts with some word."""
    top = ArgumentParser(
        prog="python -m fishy",
        description="Play, record and replay world programs. With no command, play Fishy!",
        epilog="Each command has its own --help. In the window, p pauses and F1 lists the keys.",
    )
    top.add_argument("--version", action="version", version=f"fishy {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def new_command(name: str, summary: str) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(usage_error=command.error)
        return command

    names = (*GAMES, *_COMMANDS)
    for name in [first] if first in names else names:  # loading them all takes time
        if name in GAMES:
            _play.declare(new_command, GAMES[name])
        else:
            import_module(f"fishy.cli._{name}").declare(new_command)
    return top
