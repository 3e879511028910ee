"""A run in progress, with its clock and debugger. It knows neither pyglet nor a browser."""

from fishy._engine._crash import Crash, is_library
from fishy._engine._debugger import FASTEST, SLOWEST, Debugger
from fishy._engine._run import LiveRun, ReplayedRun, Run
from fishy._engine._scorekeeper import Scorekeeper

__all__ = [
    "FASTEST",
    "SLOWEST",
    "Crash",
    "Debugger",
    "LiveRun",
    "ReplayedRun",
    "Run",
    "Scorekeeper",
    "is_library",
]
