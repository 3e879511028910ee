"""`python -m fishy list`: name the games."""

from argparse import Namespace

from fishy._launch.catalog import GAMES
from fishy.cli._flags import NewCommand


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    new_command("list", "Name the games.").set_defaults(carry_out=_list)


def _list(args: Namespace) -> int:
    for game in GAMES.values():
        print(f"{game.name:7}{game.summary}")
    return 0
