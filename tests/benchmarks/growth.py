"""How the time of a frame grows with its parts: by tens from 100 to 100,000, and by twos."""

from itertools import pairwise

from fishy.image import circle, overlay, star
from tests.benchmarks.classroom.stage import drifted, placed, scattered
from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.scenes import our_frame, showing
from tests.benchmarks.turns import in_turns

NAMES = ("still_lines", "painting", "strokes", "dots", "sparks", "labels", "stars", "life", "crowd")
TENS = (100, 1000, 10_000, 100_000)
# Every part of a crowd is different, so these pass the size of each table and of an atlas page.
TWOS = (1000, 2000, 4000, 8000, 16_000)
SETTLING = 15  # frames, in which a crowd becomes sprites


def badges(count):
    """Return what draws a crowd that needs the atlas, as the few discs of a face do not."""
    things = scattered(count)

    def picture_at(t):
        now = drifted(things, t)
        return placed(
            [overlay(star(6, "solid", "gold"), circle(8, "solid", c)) for *_, c in now], now
        )

    frame = showing(picture_at)
    for t in range(-SETTLING, 0):
        frame(t)
    return frame


def times(counts, *opener):
    return in_turns(*[(*opener, count) for count in counts])


def steepest(times):
    return max(more / less for less, more in pairwise(times))


def main(*names):
    found = {name: times(TENS, our_frame, name) for name in names or NAMES}
    rows = [
        (f"`{name}`", *(f"{time:.2f}" for time in some), f"{steepest(some):.1f}×")
        for name, some in found.items()
    ]
    print_table(("Scene", *(f"{count:,} (ms)" for count in TENS), "Steepest step"), rows)
    results = [("Ten times the parts", max(map(steepest, found.values())), "×", "at most", 12)]
    if "crowd" in found:
        for what, opener in (("faces", (our_frame, "crowd")), ("badges", (badges,))):
            twice = steepest(times(TWOS, *opener))
            results.append((f"Twice the {what}, from 1,000 to 16,000", twice, "×", "at most", 3))
    return report(results)
