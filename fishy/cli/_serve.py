"""`python -m fishy serve fishy|PATH`: run a universe for others to join."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fishy._launch.catalog import shared_pond
from fishy._launch.serve import Service, new_secret_seed
from fishy._program.program import Program
from fishy.cli._flags import NewCommand, add_call_limit, number
from fishy.cli._play import add_seed_flag
from fishy.files.internal import SERVER
from fishy.universe.internal import Setup


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("serve", "Run a universe, and print the link that joins it.")
    add_universe_flags(command)
    add = command.add_argument
    add("--port", type=number(int, 0, 65535), metavar="N", help="0 is any that is free")
    add("--lan", action="store_true", help="let other computers on this network join")
    add("--record", type=Path, metavar="FILE", help="write a replay of the universe as it goes")
    add("--runtime", type=Path, metavar="DIR", help="hand out this Pyodide with the page")
    add("--include", type=Path, action="append", metavar="PATH", help="let guests have this too")
    add("--no-window", action="store_true", help="do not show a universe that has to_draw")
    add_call_limit(command)
    command.set_defaults(carry_out=_serve)


def add_universe_flags(command: ArgumentParser) -> None:
    """Add the flags of a command that starts a universe."""
    add = command.add_argument
    add("universe", metavar="fishy|PATH", help="the shared pond, or a .py file or a package")
    add("--world", type=Path, metavar="PATH", help="the players' code, if it is in another file")
    add_seed_flag(command)


def service_of(args: Namespace) -> Service:
    """Return the server that those flags ask for."""
    seed = new_secret_seed() if args.seed is None else args.seed
    if args.universe == "fishy":
        return Service(Setup.of(shared_pond(SERVER), seed), builtin=True, world=args.world)
    program = Program.load(Path(args.universe))
    setup = Setup.of(program.require_served(), seed)
    port = program.captured.port if program.captured else None
    return Service(setup, world=args.world or program.path, port=port, source=program.path)


def _serve(args: Namespace) -> int:
    service = service_of(args)
    service.port = service.port if args.port is None else args.port
    service.lan, service.record, service.runtime = args.lan, args.record, args.runtime
    service.includes = args.include or ()
    service.until_stopped(may_show=not args.no_window)
    return 0
