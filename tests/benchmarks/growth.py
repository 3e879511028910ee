"""How the time of a frame grows with its parts: by tens from 100 to 100,000, and by twos."""

from itertools import pairwise

from tests.benchmarks.measuring import apart, print_table, report
from tests.benchmarks.scenes import ours

NAMES = ("still_lines", "painting", "strokes", "dots", "sparks", "labels", "stars", "life", "crowd")
TENS = (100, 1000, 10_000, 100_000)
# Every part of `crowd` is a different sprite, so these pass the size of each table and the atlas.
TWOS = (1000, 2000, 4000, 8000, 16_000)


def times(name, counts):
    """Return the time at each count, from the better of two rounds."""
    rounds = [[apart(ours, name, count) for count in counts] for _ in range(2)]
    return list(map(min, *rounds))


def steepest(times):
    return max(more / less for less, more in pairwise(times))


def main(*names):
    found = {name: times(name, TENS) for name in names or NAMES}
    rows = [
        (f"`{name}`", *(f"{time:.2f}" for time in some), f"{steepest(some):.1f}×")
        for name, some in found.items()
    ]
    print_table(("Scene", *(f"{count:,} (ms)" for count in TENS), "Steepest step"), rows)
    results = [("Ten times the parts", max(map(steepest, found.values())), "×", "at most", 12)]
    if "crowd" in found:
        twice = steepest(times("crowd", TWOS))
        results.append(("Twice the sprites, from 1,000 to 16,000", twice, "×", "at most", 3))
    return report(results)
