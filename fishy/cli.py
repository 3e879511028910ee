"""The commands of `python -m fishy`.

The exit status is 0 when done, 1 when it could not be done, and 2 for wrong usage.
"""

import shlex
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing

from fishy._launch import arguments
from fishy._launch.catalog import GAMES, copy_game
from fishy._launch.live import Play, new_seed
from fishy._launch.programs import Program
from fishy._launch.replays import Playback, last
from fishy._launch.watch import Watcher
from fishy.files._disk import FileError
from fishy.files._export import export
from fishy.files._film import Cut
from fishy.universe import Game, Timeline, WorldError
from fishy.universe._asking import scores_of
from fishy.universe._digest import digest
from fishy.universe._game import Setup
from fishy.window import WindowError
from fishy.window._crash import Crash

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Carry out a command line, and return its exit status.

    >>> main(["dot", "--no-window", "--ticks", "10", "--seed", "1"])
    tick 10  score 0  digest ...
    0
    """
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "fishy")
    parser = arguments.parser()
    if words[0].endswith(".py"):
        parser.error(f"to run a world of your own, use: run {words[0]}")
    args, unknown = parser.parse_known_args(words)
    args.unknown = unknown
    if args.unknown and args.command != "run":  # a user's own game may have options
        args.usage_error(f"unrecognized arguments: {' '.join(args.unknown)}")
    commands = {"run": _run, "replay": _replay, "copy": _copy, "list": _list}
    # Being told to stop is treated as Ctrl-C is, so that files are finished or cleared away.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return commands.get(args.command, _play_ours)(args)
    except Exception as error:
        is_mistake = isinstance(error, WorldError) and not error.__cause__
        if is_mistake or isinstance(error, FileError | WindowError):
            print(error, file=sys.stderr)
        else:
            Crash(error).print()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
    finally:
        signal.signal(signal.SIGTERM, usual)
    return 1


def _play_ours(args: Namespace) -> int:
    return _play(args, GAMES[args.command], options=args, program=None)


def _run(args: Namespace) -> int:
    if args.watch and args.no_window:
        args.usage_error("--watch needs a window")
    program = Program(args.path)
    game = program.load()
    own_flags = ArgumentParser(prog=f"python -m fishy run {args.path}", add_help=False)
    arguments.add_options(own_flags, game)
    return _play(args, game, own_flags.parse_args(args.unknown), program)


def _play(args: Namespace, game: Game, options: Namespace, program: Program | None) -> int:
    if args.no_window != (args.ticks is not None):
        args.usage_error("--no-window and --ticks N go together")
    if args.demo and game.bot is None:
        args.usage_error(f"--demo needs a bot, and {game.name} has none: see Game(bot=...)")
    chosen = {option.name: getattr(options, option.name) for option in game.options}
    setup = Setup.of(game, new_seed() if args.seed is None else args.seed, **chosen)
    play = Play(setup, program is None, args.demo, args.record, program.path if program else None)
    if args.no_window:
        run = play.without_window(args.ticks)
        if not run.error:
            print(_summary(run.now))
    else:
        watcher = Watcher(program, play) if program and args.watch else None
        run = play.in_window(args.speed, args.mute, watcher)
    return 1 if run.error else 0


def _replay(args: Namespace) -> int:
    cut = _cut(args)
    playback = Playback.open(args.file, args.world)
    if playback.replay.warning:
        print(f"Warning: {playback.replay.warning}", file=sys.stderr)
    if args.export:
        with closing(playback.timelines()) as timelines:
            export(timelines, args.export, cut)
        print(f"Wrote {args.export}")
    if args.no_window:
        print(_summary(last(playback.timelines())))
    elif not args.export and playback.in_window(args.speed, args.mute).error:
        return 1
    return 0


def _cut(args: Namespace) -> Cut:
    given = {"start": args.start, "end": args.end, "scale": args.scale}
    chosen = {name: value for name, value in given.items() if value is not None}
    if (chosen or args.caption) and not args.export:
        args.usage_error("--from, --to, --scale and --caption go with --export")
    if args.export and args.speed != 1:
        args.usage_error("--speed is for the window: an export runs at the game's true speed")
    cut = Cut(**chosen, captions=tuple(args.caption or ()))
    if cut.start >= cut.end:
        args.usage_error("--to must come after --from")
    return cut


def _copy(args: Namespace) -> int:
    copy_game(args.game, args.folder)
    folder = shlex.quote(str(args.folder))
    print(f"Copied {args.game} to {args.folder}. Change it as it runs, and check its examples:")
    print(f"  python -m fishy run {folder} --watch")
    print(f"  python -m pytest --doctest-modules {folder}")
    return 0


def _list(args: Namespace) -> int:
    for game in GAMES.values():
        print(f"{game.name:7}{game.summary}")
    return 0


def _summary(run: Timeline) -> str:
    """Return the line that is the same for a run and for its replay."""
    score = getattr(run.world, "score", None)
    if not isinstance(score, int | float):
        score = max(scores_of(run.world).values(), default=0)
    return f"tick {run.tick}  score {score}  digest {digest(run.world)}"
