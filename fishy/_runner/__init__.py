"""Running a program apart: in a process of its own, confined, and on a budget.

`Process` is the outside of that process, and `shut_in` is what it then does to itself.
"""

from fishy._runner.limits import TOO_MUCH_MEMORY, shut_in
from fishy._runner.process import Process

__all__ = ["TOO_MUCH_MEMORY", "Process", "shut_in"]
