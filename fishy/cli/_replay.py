"""`python -m fishy replay FILE`: watch, check or export a recorded run."""

import math
import re
import sys
from argparse import ArgumentTypeError, Namespace
from contextlib import closing
from pathlib import Path

from fishy._launch.replays import Playback
from fishy.cli._flags import NewCommand, add_window_flags, number
from fishy.cli._summary import summary
from fishy.files.internal import Caption, Cut, export


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("replay", "Watch, check or export a recorded run.")
    command.add_argument("file", type=Path, metavar="FILE")
    command.add_argument("--world", type=Path, metavar="PATH", help="the code of your own world")
    command.add_argument(
        "--input-only",
        action="store_true",
        help="play its input on any program, unverified",
    )
    add_window_flags(command)
    add = command.add_argument_group("export").add_argument
    seconds = number(float, 0, math.inf)
    add("--export", type=Path, metavar="OUT", help="write a .gif, an .mp4, or a .png of the end")
    add("--from", type=seconds, dest="start", metavar="SECONDS", help="where to start")
    add("--to", type=seconds, dest="end", metavar="SECONDS", help="where to end")
    add("--scale", type=number(float, 0.05, 8), metavar="X", help="0.5 is half size")
    add(
        "--caption",
        type=_caption,
        action="append",
        metavar="FROM-TO:WORDS",
        help='words for some seconds of the run, as in "2-5.5:Look out"; may be repeated',
    )
    command.set_defaults(carry_out=_replay)


def _replay(args: Namespace) -> int:
    cut = _cut(args)
    playback = Playback.open(args.file, args.world, args.input_only)
    for warning in playback.replay.warnings(playback.game, verify=not args.input_only):
        print(f"Warning: {warning}", file=sys.stderr)
    if args.export:
        with closing(playback.timelines(cut)) as timelines:
            export(timelines, args.export, cut)
        print(f"Wrote {args.export}")
    if args.no_window:
        print(summary(playback.last(playback.timelines())))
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


def _caption(text: str) -> Caption:
    seconds = r"\s*(\d+\.?\d*|\.\d+)\s*"
    match = re.fullmatch(f"{seconds}-{seconds}:(.+)", text, re.DOTALL)
    if not match or float(match[1]) >= float(match[2]):
        raise ArgumentTypeError(
            f'expected rising seconds and words, as in "2-5:Hi", given {text!r}'
        )
    return Caption(float(match[1]), float(match[2]), match[3].strip())
