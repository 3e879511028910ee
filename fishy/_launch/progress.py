"""Showing how far a long job on a replay has got."""

import sys
from collections.abc import Generator, Iterator
from time import monotonic

from fishy.files.internal import Cut
from fishy.universe import Timeline

_SECONDS_PER_LINE = 5
_COST_OF_SKIPPING = 0.02  # of a second before the cut, against one that must be drawn


def with_progress(
    runs: Iterator[Timeline], ticks: int, cut: Cut
) -> Generator[Timeline, None, None]:
    """Yield the runs, with a bar on a terminal. Anywhere else, a long job gets a line at times."""
    is_terminal, shown, shown_at = sys.stderr.isatty(), None, monotonic()
    try:
        for percent, run in _percents(runs, ticks, cut):
            if percent != shown and (is_terminal or monotonic() - shown_at > _SECONDS_PER_LINE):
                bar = f"[{'#' * (percent // 4):-<25}] {percent:3}%"
                print(
                    f"\r{bar}" if is_terminal else f"{bar}\n", end="", file=sys.stderr, flush=True
                )
                shown, shown_at = percent, monotonic()
            yield run
    finally:
        if is_terminal:
            print(file=sys.stderr)


def _percents(runs: Iterator[Timeline], ticks: int, cut: Cut) -> Iterator[tuple[int, Timeline]]:
    def work(seconds: float) -> float:
        return _COST_OF_SKIPPING * min(seconds, cut.start) + max(seconds - cut.start, 0)

    seconds, tick, rate, percent = 0.0, 0, 0.0, 0
    for run in runs:
        if run.tick > tick:
            seconds, tick = seconds + rate, run.tick
            end = min(seconds + (ticks - tick) * rate, cut.end)  # a guess, if the rate changes
            percent = max(percent, min(int(100 * work(seconds) / work(end) + 0.01), 100))
        rate = run.world.tick_rate
        yield percent, run
