"""A run in progress, with its clock and debugger. It is given its front end, and knows none."""

from fishy._engine._connected_run import ConnectedRun, Connection
from fishy._engine._crash import MISTAKES, Crash, Interrupted, Stuck, is_library, is_users
from fishy._engine._engine import Engine
from fishy._engine._front_end import FrontEnd, Layout, Room, Size
from fishy._engine._live_run import LiveRun
from fishy._engine._panels import STRIP
from fishy._engine._replayed_run import ReplayedRun
from fishy._engine._run import FASTEST, SLOWEST, Observer, Run
from fishy._engine._served_run import ServedRun
from fishy._engine._view import View, printable

__all__ = [
    "FASTEST", "MISTAKES", "SLOWEST", "STRIP", "ConnectedRun", "Connection", "Crash", "Engine",
    "FrontEnd", "Interrupted", "Layout", "LiveRun", "Observer", "ReplayedRun", "Room", "Run",
    "ServedRun", "Size", "Stuck", "View", "is_library", "is_users", "printable",
]  # fmt: skip
