"""How long `import fishy` takes, against `import pygame`. Each is the median of fresh processes."""

import os
import statistics
import subprocess
import sys
import tempfile

from tests.benchmarks.measuring import print_table, report

PEER, OURS = "import pygame", "import fishy"
WORLD = "from fishy import World, big_bang"
STATEMENTS = (PEER, "import attrs", OURS, WORLD, f"{WORLD}, image")
TIMED = """
import sys, time
began = time.perf_counter()
{}
print(time.perf_counter() - began, sum(name.startswith("fishy") for name in sys.modules))
"""
ROUNDS = 21


def main():
    times, modules = {statement: [] for statement in STATEMENTS}, {}
    with tempfile.TemporaryDirectory() as cache:  # so that every library has compiled files
        settings = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(1 + ROUNDS):
            for statement in STATEMENTS:
                command = [sys.executable, "-c", TIMED.format(statement)]
                printed = subprocess.check_output(command, env=settings, text=True)
                seconds, modules[statement] = printed.split()[-2:]
                times[statement].append(float(seconds))
    medians = {statement: statistics.median(some[1:]) for statement, some in times.items()}
    rows = [
        (f"`{statement}`", f"{1000 * took:.0f}", f"{took / medians[PEER]:.2f}", modules[statement])
        for statement, took in medians.items()
    ]
    print_table(("Statement", "ms", "Against pygame-ce", "Our modules"), rows)
    return report([("`import fishy`", medians[OURS] / medians[PEER], "×", "at most", 1.0)])
