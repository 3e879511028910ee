"""Run the benchmarks: python -m tests.benchmarks [NAME ...]

`scenes`, `growth`, `loop` and `page_scenes` also take the names of scenes, as in scenes:dots,stars
scenes:targets runs the ten scenes that have a target, and window:late only the late frames.

They use the display in DISPLAY, or else an Xvfb of their own. The exit status is 1 if a target
is missed. Comparing with other libraries needs the `peers` extra.
"""

import os
import platform
import sys
import tempfile
from contextlib import ExitStack
from importlib import import_module

from tests.desktop import start_xvfb

NAMES = ("drawing", "scenes", "growth", "loop", "making", "window")
NAMES += ("history", "worlds", "release", "trees", "pond", "wormy", "network", "page")
NAMES += ("slips", "marking", "review", "importing", "diagrams", "mutable", "page_scenes")
NAMES += ("studio",)


def main(names):
    if unknown := {name.partition(":")[0] for name in names} - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from {', '.join(NAMES)}.")
    with ExitStack() as stack:
        os.environ["FISHY_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        if sys.platform == "linux" and "DISPLAY" not in os.environ:
            server, os.environ["DISPLAY"] = start_xvfb("2400x1600x24")  # room for HiDPI
            stack.callback(server.terminate)
        print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
        missed = []
        for name in names or NAMES:
            print(f"\n## {name}\n", flush=True)
            module, *scenes = name.replace(":", ",").split(",")
            if not import_module(f"tests.benchmarks.{module}").main(*scenes):
                missed.append(name)
    print(f"\nMissed a target: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
