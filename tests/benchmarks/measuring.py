"""What the benchmarks share: fresh processes, memory readings and tables."""

import operator
import statistics
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

_COMPARISONS = {"under": operator.lt, "at most": operator.le, "at least": operator.ge}


def apart(function, *arguments):
    """Call a function in a fresh process, so that no cache or library is shared."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def megabytes(field="VmRSS"):
    """Return this process's memory now, or with "VmHWM" its peak. Linux only."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def percentile(values, percent):
    return statistics.quantiles(values, n=100)[percent - 1]


def print_table(headings, rows):
    for row in (headings, ["---"] * len(headings), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print()


def report(results):
    """Print rows of (what, figure, unit, comparison, target), and return whether all are met."""
    met = [_COMPARISONS[how](figure, target) for _, figure, _, how, target in results]
    rows = [
        (what, f"{figure:.3g}{unit}", f"{how} {target}{unit}" + ("" if ok else " **missed**"))
        for (what, figure, unit, how, target), ok in zip(results, met, strict=True)
    ]
    print_table(("Measure", "Result", "Target"), rows)
    return all(met)
