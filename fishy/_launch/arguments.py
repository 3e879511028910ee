"""The grammar of the command line."""

import math
import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import fishy
from fishy._launch.catalog import GAMES
from fishy.files._film import Caption
from fishy.files._format import LARGEST_SEED, MOST_TICKS
from fishy.universe import Game
from fishy.window._debugger import FASTEST, SLOWEST


def parser() -> ArgumentParser:
    """Return the parser for every command."""
    top = ArgumentParser(
        prog="python -m fishy",
        description="Play, record and replay world programs. With no command, play Fishy!",
        epilog="Each command has its own --help. In the window, p pauses and F1 lists the keys.",
    )
    top.add_argument("--version", action="version", version=f"fishy {fishy.__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        one = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        one.set_defaults(usage_error=one.error)
        return one

    for game in GAMES.values():
        add_options(_add_play(command(game.name, game.summary)), game)

    run = _add_play(command("run", "Run a world of your own."))
    run.add_argument("path", type=Path, metavar="PATH", help="a .py file or a package")
    run.add_argument("--watch", action="store_true", help="reload it each time it is saved")

    _add_replay(command("replay", "Watch, check or export a recorded run."))

    copy = command("copy", "Copy a game's source, to change it.")
    copy.add_argument("game", choices=GAMES)
    copy.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")

    command("list", "Name the games.")
    return top


def add_options(command: ArgumentParser, game: Game) -> None:
    """Add a flag for each of a game's own options."""
    for option in game.options:
        flag, default = "--" + option.name.replace("_", "-"), option.choices[0]
        if isinstance(default, bool):
            form: dict[str, Any] = {"action": BooleanOptionalAction}
        else:
            form = {"type": type(default), "choices": sorted(option.choices)}
        command.add_argument(flag, default=default, help=option.help, **form)


def _add_window(command: ArgumentParser) -> None:
    add = command.add_argument
    speed = _number(float, SLOWEST, FASTEST)
    add("--speed", type=speed, default=1, metavar="X", help="0.25 is a quarter of full speed")
    add("--mute", action="store_true", help="make no sound")
    add("--no-window", action="store_true", help="print the last tick, score and digest instead")


def _add_play(command: ArgumentParser) -> ArgumentParser:
    add = command.add_argument
    seed = _number(int, -LARGEST_SEED, LARGEST_SEED)
    add("--seed", type=seed, metavar="N", help="the same seed deals the same game")
    add("--record", type=Path, metavar="FILE", help="write a replay as the game goes")
    add("--demo", action="store_true", help="let a bot play")
    _add_window(command)
    ticks = _number(int, 0, MOST_TICKS)
    add("--ticks", type=ticks, metavar="N", help="how long to play with --no-window")
    return command


def _add_replay(command: ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--world", type=Path, metavar="PATH", help="the code of your own world")
    _add_window(command)
    add = command.add_argument_group("export").add_argument
    seconds = _number(float, 0, math.inf)
    add("--export", type=Path, metavar="OUT", help="write a .gif, an .mp4, or a .png of the end")
    add("--from", type=seconds, dest="start", metavar="SECONDS", help="where to start")
    add("--to", type=seconds, dest="end", metavar="SECONDS", help="where to end")
    add("--scale", type=_number(float, 0.05, 8), metavar="X", help="0.5 is half size")
    add(
        "--caption",
        type=_caption,
        action="append",
        metavar="FROM-TO:WORDS",
        help='words for some seconds of the run, as in "2-5.5:Look out"; may be repeated',
    )


def _number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        with suppress(ValueError):
            if low <= (value := kind(text)) <= high:
                return value
        what = "a whole number" if kind is int else "a number"
        span = f"of {low} or more" if high == math.inf else f"from {low} to {high}"
        raise ArgumentTypeError(f"expected {what} {span}, given {text!r}")

    return parse


def _caption(text: str) -> Caption:
    seconds = r"\s*(\d+\.?\d*|\.\d+)\s*"
    match = re.fullmatch(f"{seconds}-{seconds}:(.+)", text, re.DOTALL)
    if not match or float(match[1]) >= float(match[2]):
        raise ArgumentTypeError(
            f'expected rising seconds and words, as in "2-5:Hi", given {text!r}'
        )
    return Caption(float(match[1]), float(match[2]), match[3].strip())
