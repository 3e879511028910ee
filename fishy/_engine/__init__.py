"""A run in progress, with its clock and debugger. It is given its front end, and knows none."""

from fishy._engine.crash import MISTAKES, Crash
from fishy._engine.debugger.debugger import Panels
from fishy._engine.debugger.panels import STRIP
from fishy._engine.engine import Engine
from fishy._engine.front_end import FrontEnd, Layout, Room, Size
from fishy._engine.runs.connected import ConnectedRun, Connection
from fishy._engine.runs.live import LiveRun
from fishy._engine.runs.replayed import ReplayedRun
from fishy._engine.runs.run import FASTEST, SLOWEST, Observer, Run
from fishy._engine.runs.served import ServedRun
from fishy._engine.view import View, printable
from fishy._engine.worker import Worker

__all__ = [
    "FASTEST", "MISTAKES", "SLOWEST", "STRIP", "ConnectedRun", "Connection", "Crash", "Engine",
    "FrontEnd", "Layout", "LiveRun", "Observer", "Panels", "ReplayedRun", "Room", "Run",
    "ServedRun", "Size", "View", "Worker", "printable",
]  # fmt: skip
