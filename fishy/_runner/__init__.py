"""Running a program apart: in a process of its own, with limits, and on a budget."""

from fishy._runner.limits import TOO_MUCH_MEMORY, shut_in
from fishy._runner.process import Process

__all__ = ["TOO_MUCH_MEMORY", "Process", "shut_in"]
