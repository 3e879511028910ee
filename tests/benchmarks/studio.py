"""The studio in Chromium, beside Pyodide's own cold start: typing, Run and Test."""

import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.page import BARE, seconds_to_show
from tests.browser.chromium import PYODIDE, Browser, lacking, launch
from tests.browser.studio import LAPTOP, Studio, build

ROUNDS = 5
PAUSE = 4000  # milliseconds between presses, in which the next Python gets ready

STOPWATCH = """window.reached = {};
new MutationObserver(() => { reached[document.body.dataset.state] ??= performance.now() })
  .observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
# From the click until the frame that is painted after something has come true.
PRESS = """async (id) => {
  const isDone = {
    run: () => stage.querySelector("iframe")?.contentDocument.body?.dataset.state === "playing",
    test: () => /examples passed/.test(log.querySelector(".good")?.textContent),
  }[id];
  const began = performance.now();
  document.getElementById(id).click();
  while (!isDone()) {
    if (performance.now() - began > 30_000) throw new Error(log.textContent);
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  return (performance.now() - began) / 1000;
}"""


def pressed(studio, title, button):
    studio.choose(title)
    studio.page.wait_for_timeout(PAUSE)
    seconds = studio.page.evaluate(PRESS, button)
    studio.press("Stop")
    return seconds


def first_visit(chromium, folder):
    """Return the seconds until typing, and until Python is ready. Then those of each button."""
    with closing(Browser(chromium, folder, **LAPTOP)) as browser:
        browser.context.add_init_script(STOPWATCH)
        studio = Studio(browser, "studio.html", "editing")
        studio.page.keyboard.type("# typed\n")
        assert studio.text.startswith("# typed\n")
        typed = studio.page.evaluate("performance.now()")
        studio.wait_until("ready")
        ready = studio.page.evaluate("reached.ready")
        presses = ("A first world", "run"), ("Ternary trees", "test"), ("Fishy!", "run")
        return typed / 1000, ready / 1000, *(pressed(studio, *one) for one in presses)


def main():
    if needs := lacking():
        sys.exit(f"This needs {needs}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as name:
        chromium, folder = launch(playwright), Path(name)
        (folder / "npm").symlink_to(PYODIDE)
        (folder / "bare.html").write_text(BARE.format("./npm/"))
        build("studio", folder / "studio.html")
        rounds = [
            (*seconds_to_show(chromium, folder, "bare.html", 1), *first_visit(chromium, folder))
            for _ in range(ROUNDS)
        ]
    times = boot, typed, _, run, test, _ = [*map(statistics.median, zip(*rounds, strict=True))]
    names = (
        "Pyodide's own cold start", "From the request until a line has been typed",
        "From the request until Python is ready", "From Run to the first frame",
        "From Test to the tree's results", "From Run to the first frame of all of Fishy!",
    )  # fmt: skip
    rows = [
        (name, f"{one:.2f}", f"{one / boot:.2f}") for name, one in zip(names, times, strict=True)
    ]
    print_table(("", "Seconds", "Of that start"), rows)
    return report([
        ("Until a line has been typed ÷ boot", typed / boot, "×", "under", 1),
        ("Run ÷ boot", run / boot, "×", "under", 0.2),
        ("Test ÷ boot", test / boot, "×", "under", 0.2),
    ])  # fmt: skip
