"""`python -m fishy join LINK`: play in somebody's universe."""

import sys
from argparse import SUPPRESS, Namespace
from pathlib import Path

from fishy._launch.catalog import shared_pond
from fishy._launch.join import join
from fishy._launch.play import Play
from fishy._program.identity import identity_of
from fishy._program.program import Program
from fishy.cli._flags import NewCommand
from fishy.cli._play import add_play_flags, check_ticks, seed_in
from fishy.cli._summary import summary
from fishy.files.internal import CLIENT
from fishy.universe.internal import Setup


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("join", "Join a universe by its link.")
    add = command.add_argument
    add("link", metavar="LINK", help="as `serve` prints it")
    add("--world", type=Path, metavar="PATH", help="your world's code, unless it is the pond")
    add("--name", help="what the others see")
    add_play_flags(command, has_speed=False)
    add("--tile", type=int, nargs=2, default=(0, 1), help=SUPPRESS)  # `party` places its windows
    command.set_defaults(carry_out=_join)


def _join(args: Namespace) -> int:
    check_ticks(args)
    identity = args.world and identity_of(args.world)
    seed = seed_in(args)
    game = Program.load(args.world, seed=seed).require_game() if args.world else shared_pond(CLIENT)
    if args.demo and game.bot is None:
        print(f"Warning: {game.name} has no bot, so nobody plays it.", file=sys.stderr)
    setup = Setup.of(game, seed)
    play = Play(setup, not args.world, args.demo, args.record, args.world, tile=args.tile)
    play.identity = identity
    run, has_held = join(play, args.link, args.name, args.ticks, args.mute)
    if args.no_window and has_held and not run.error:
        print(summary(run.now))
    return 0 if has_held and not run.error else 1
