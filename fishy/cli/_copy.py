"""`python -m fishy copy GAME DIR`: copy a game's source."""

from argparse import Namespace
from pathlib import Path

from fishy._launch.internal import GAMES, copy_game, for_the_shell
from fishy.cli._flags import NewCommand


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("copy", "Copy a game's source, to change it.")
    command.add_argument("game", choices=GAMES)
    command.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    command.set_defaults(carry_out=_copy)


def _copy(args: Namespace) -> int:
    copy_game(args.game, args.folder)
    folder = for_the_shell(args.folder)
    print(f"Copied {args.game} to {args.folder}. Change it as it runs, and check its examples:")
    print(f"  python -m fishy run {folder} --watch")
    print(f"  python -m pytest --doctest-modules {folder}")
    return 0
