"""The flags that several commands share."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress

from fishy._engine import FASTEST, SLOWEST

NewCommand = Callable[[str, str], ArgumentParser]
"""Adds a command, given its name and summary, and returns its parser."""


def add_window_flags(command: ArgumentParser, has_speed: bool = True) -> None:
    """Add the flags of a command that opens a window."""
    add = command.add_argument
    if has_speed:
        speed = number(float, SLOWEST, FASTEST)
        add("--speed", type=speed, default=1, metavar="X", help="0.25 is a quarter of full speed")
    add("--mute", action="store_true", help="make no sound")
    add("--no-window", action="store_true", help="print the last tick, score and digest instead")
    add_call_limit(command)


def add_call_limit(command: ArgumentParser) -> None:
    """Add the flag that `call_limit_in` reads."""
    seconds, words = number(float, 0.1, math.inf), "with no window, stop a call that takes longer"
    command.add_argument("--call-limit", type=seconds, default=10, metavar="SECONDS", help=words)


def call_limit_in(args: Namespace) -> float:
    """Return the seconds that a call of the user's code gets. In a window, the player decides."""
    flags = vars(args)
    has_no_window = flags.get("no_window", True) or flags.get("export")
    return float(flags.get("call_limit", math.inf)) if has_no_window else math.inf


def number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    """Return what reads a flag's value as a number within limits."""

    def parse(text: str) -> float:
        with suppress(ValueError):
            if low <= (value := kind(text)) <= high:
                return value
        what = "a whole number" if kind is int else "a number"
        span = f"of {low} or more" if high == math.inf else f"from {low} to {high}"
        raise ArgumentTypeError(f"expected {what} {span}, given {text!r}")

    return parse
