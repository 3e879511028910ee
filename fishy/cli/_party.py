"""`python -m fishy party fishy|PATH`: try a universe out, with several windows."""

from argparse import Namespace

from fishy._launch.party import throw_party
from fishy._program.program import Program
from fishy.cli._flags import NewCommand, number
from fishy.cli._serve import add_universe_flags, service_of


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("party", "Run a universe and several of its worlds, side by side.")
    add_universe_flags(command)
    players = number(int, 1, 30)
    command.add_argument("--players", type=players, default=2, metavar="N", help="2 by default")
    command.set_defaults(carry_out=_party)


def _party(args: Namespace) -> int:
    service = service_of(args)
    service.port = 0
    if service.world:  # so that a mistake in it is told once, and not by every window
        Program.load(service.world).require_game()
    return 0 if throw_party(service, args.players) else 1
