"""Students' programs in today's page and in that of release 377e5af, which comes from git.

A figure is the time from one frame to the next, as the program itself sees it. So it has in it all
that a page does: ticks, `to_draw`, painting and the canvas. No page shows more than 60 frames a
second, so the scenes are large enough to stay under that, and the benchmark checks that they do.
"""

import re
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from tests.benchmarks import student_worlds
from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.release import unpacked
from tests.browser.chromium import PYODIDE, Browser, lacking, launch
from tests.desktop import ROOT

RELEASE = "377e5af"
COUNTS = {
    "Sparks": 1500, "Labels": 600, "Sprites": 3000, "Grid": 12_000,
    "Stars": 1000, "Needles": 1500, "Meadow": 30_000,
}  # fmt: skip
TURNS, SECONDS = 3, 1.0  # after one more turn, in which the browser compiles what is used most
MOST_FRAMES = 57  # a second. With more, the screen's pace may be what is measured

STOPWATCH = """
from time import perf_counter
from fishy import big_bang

FRAMES = []


class Timed({name}):
    def to_draw(self):
        FRAMES.append(perf_counter())
        if len(FRAMES) > 2 and FRAMES[-1] - FRAMES[0] > {seconds}:
            print("Seconds:", (FRAMES[-1] - FRAMES[0]) / (len(FRAMES) - 1))
            FRAMES.clear()
        return super().to_draw()


if __name__ == "__main__":
    big_bang(Timed({count}))
"""


def opened(browser, source, name):
    """Return a scene's page, paused, as the Fishy that is in a folder makes it."""
    program, page = browser.folder / f"{name.lower()}.py", browser.folder / f"{name}.html"
    ending = STOPWATCH.format(name=name, count=COUNTS[name], seconds=SECONDS)
    program.write_text(Path(student_worlds.__file__).read_text() + ending)
    command = [sys.executable, "-m", "fishy", "web", program, page, "--runtime", PYODIDE]
    subprocess.run(command, cwd=source, check=True, stdout=subprocess.DEVNULL)
    tab = browser.open(f"http://127.0.0.1:{browser.host.server_port}/{page.name}")
    tab.page.click("#pause")
    return tab


def turn(tab):
    """Play for a while, and return the seconds that a frame took."""
    tab.page.click("#pause")
    enough = tab.terminal.count("Seconds:") + 2  # since the first has the pause in it
    tab.wait_for(lambda: tab.terminal.count("Seconds:") >= enough)
    tab.page.click("#pause")
    tab.wait_for(lambda: tab.is_paused)
    return float(re.findall("Seconds: (.*)", tab.terminal)[enough - 1])


def frame_times(browsers, name):
    """Return the median seconds for a frame of a scene, in each Fishy's page."""
    tabs = [opened(browser, source, name) for source, browser in browsers.items()]
    _, *turns = [[turn(tab) for tab in tabs] for _ in range(1 + TURNS)]
    for tab in tabs:
        tab.page.close()
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def main(*names):
    if needs := lacking():
        sys.exit(f"This needs {needs}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chromium, browsers = launch(playwright), {}
        for source in unpacked(RELEASE, folder), ROOT:
            pages = Path(tempfile.mkdtemp(dir=folder))
            browsers[source] = stack.enter_context(closing(Browser(chromium, pages)))
        times = {name: frame_times(browsers, name) for name in map(str.title, names or COUNTS)}
    rows = [
        (name, f"{COUNTS[name]:,}", f"{1000 * then:.1f}", f"{1000 * now:.1f}", f"{then / now:.2f}")
        for name, (then, now) in times.items()
    ]
    print_table(("Scene", "Parts", f"{RELEASE} (ms)", "Now (ms)", "Speed"), rows)
    speed = statistics.geometric_mean(then / now for then, now in times.values())
    changing = [then / now for name, (then, now) in times.items() if name != "Meadow"]
    if changing:
        print(f"Where everything changes: {statistics.geometric_mean(changing):.2f}×\n")
    quickest = 1 / min(map(min, times.values()))
    return report([
        (f"Speed against {RELEASE}, as a geometric mean", speed, "×", "at least", 2),
        ("Frames a second in the quickest scene", quickest, "", "under", MOST_FRAMES),
    ])  # fmt: skip
