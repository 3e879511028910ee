"""`python -m fishy GAME`: play one of our games."""

from __future__ import annotations

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fishy._engine import Observer
from fishy._launch.play import Play
from fishy._program.identity import identity_of
from fishy._usercode.chance import new_seed
from fishy.cli._flags import NewCommand, add_window_flags, number
from fishy.cli._summary import summary
from fishy.files.internal import LARGEST_SEED, MOST_TICKS
from fishy.universe import Game
from fishy.universe.internal import Setup


def declare(new_command: NewCommand, game: Game) -> None:
    """Add the command for a game."""
    command = new_command(game.name, game.summary)
    add_play_flags(command)
    add_options(command, game)
    command.set_defaults(carry_out=lambda args: play(args, game, args))


def add_seed_flag(command: ArgumentParser) -> None:
    """Add the flag that `seed_in` reads."""
    seed = number(int, -LARGEST_SEED, LARGEST_SEED)
    command.add_argument("--seed", type=seed, metavar="N", help="the same seed deals the same game")


def seed_in(args: Namespace) -> int:
    """Return the seed that was asked for, or else a new one."""
    return new_seed() if args.seed is None else int(args.seed)


def check_ticks(args: Namespace) -> None:
    """Refuse a run with no window and no end, or with both."""
    if args.no_window != (args.ticks is not None):
        args.usage_error("--no-window and --ticks N go together")


def add_play_flags(command: ArgumentParser, has_speed: bool = True) -> None:
    """Add the flags that any game takes."""
    add = command.add_argument
    add_seed_flag(command)
    add("--record", type=Path, metavar="FILE", help="write a replay as the game goes")
    add("--demo", action="store_true", help="let a bot play")
    add_window_flags(command, has_speed)
    ticks = number(int, 0, MOST_TICKS)
    add("--ticks", type=ticks, metavar="N", help="how long to play with --no-window")


def add_options(command: ArgumentParser, game: Game) -> None:
    """Add a flag for each of a game's own options."""
    for option in game.options:
        flag, default = "--" + option.name.replace("_", "-"), option.choices[0]
        if isinstance(default, bool):
            form: dict[str, Any] = {"action": BooleanOptionalAction}
        else:
            form = {"type": type(default), "choices": sorted(option.choices)}
        command.add_argument(flag, default=default, help=option.help, **form)


def chosen_options(game: Game, flags: Namespace) -> dict[str, Any]:
    """Return the value of each of a game's own options."""
    return {option.name: getattr(flags, option.name) for option in game.options}


def check_bot(args: Namespace, game: Game) -> None:
    """Refuse --demo for a game that has no bot."""
    if args.demo and game.bot is None:
        args.usage_error(f"--demo needs a bot, and {game.name} has none: see Game(bot=...)")


def play(
    args: Namespace,
    game: Game,
    options: Namespace,
    path: Path | None = None,
    watcher_of: Callable[[Play], Observer] | None = None,
) -> int:
    """Play a game as the flags say. It is one of ours, unless it came from some `path`."""
    check_ticks(args)
    check_bot(args, game)
    setup = Setup.of(game, seed_in(args), **chosen_options(game, options))
    is_fresh = getattr(options, "_is_fresh", False)
    play = Play(setup, path is None, args.demo, args.record, path, is_fresh)
    play.identity = identity_of(args.place) if path else None
    if args.no_window:
        run = play.without_window(args.ticks)
        if not run.error:
            print(summary(run.now))
    else:
        run = play.in_window(args.speed, args.mute, watcher_of(play) if watcher_of else None)
    return 1 if run.error else 0
