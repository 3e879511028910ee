"""Stepping through an expression among the names of a program."""

from importlib import import_module

from fishy._launch.catalog import GAMES
from fishy._program.program import Program
from fishy.design.internal import Stepper, steps_of

OURS = ("trees", *GAMES)
"""The programs that go by a name, and need no path."""


def our_program(name: str) -> Program:
    """Return the trees, or one of our games."""
    package = f"fishy.games.{GAMES.folder(name).name}" if name in GAMES else name
    return Program.running(import_module(package))


def stepper_for(program: Program, expression: str) -> Stepper:
    """Run an expression, and return the world at the first of its steps."""
    with program.importable():
        return Stepper(steps_of(expression, program.names))
