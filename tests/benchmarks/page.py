"""Fishy! as a web page in Chromium: its size, two visits, and its pace late in a game."""

import pickle
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from fishy._web.export.runtime import ADDRESS
from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.window import late_pond
from tests.browser.chromium import PYODIDE, Browser, lacking, launch

ROUNDS, SECONDS = 5, 15

BARE = """<body><script type="module">
await (await import("{}pyodide.mjs")).loadPyodide();
document.body.dataset.state = "playing";
</script>"""
STOPWATCH = """window.shownAt = new Promise((done) => new MutationObserver(() =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now())))
).observe(document, { subtree: true, attributeFilter: ["data-state"] }));"""
LATE = """
import pickle
from pathlib import Path
from fishy import Game
from fishy.games import pond

POND = pickle.loads(Path(__file__).with_name("late.pickle").read_bytes())
GAME = Game("late", lambda seed: POND, bot=pond.GAME.bot)
"""
PLAY = """async (seconds) => {
  const context = canvas.getContext("bitmaprenderer"), show = context.transferFromImageBitmap;
  let frames = 0;
  context.transferFromImageBitmap = (frame) => { frames++; show.call(context, frame); };
  const started = performance.now();
  pause.click();
  await new Promise((done) => setTimeout(done, 1000 * seconds));
  await new Promise(requestAnimationFrame);
  pause.click();
  return [(performance.now() - started) / 1000, frames];
}"""


def seconds_to_show(chromium, folder, name, visits):
    """Time each visit to a page, from request to first frame. The first finds nothing cached."""
    with closing(Browser(chromium, folder)) as browser:
        browser.context.add_init_script(STOPWATCH)
        for _ in range(visits):
            tab = browser.open(f"http://127.0.0.1:{browser.host.server_port}/{name}")
            yield tab.page.evaluate("shownAt") / 1000
            tab.snapshots()  # which waits for any that is being stored
            tab.page.close()


def first_frames(chromium, folder, address, *flags):
    """Return the median seconds for Pyodide alone, and for two visits to Fishy!, in turns."""
    (folder / "bare.html").write_text(BARE.format(address))
    with closing(Browser(chromium, folder)) as browser:
        browser.export("fishy", *flags)
    pages = ("bare.html", 1), ("page.html", 2)
    rounds = [
        [time for page in pages for time in seconds_to_show(chromium, folder, *page)]
        for _ in range(ROUNDS)
    ]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def late_pace(chromium, folder):
    """Return the ticks and the frames a second, as a bot plays the end of a game that it wins."""
    (folder / "late.pickle").write_bytes(pickle.dumps(next(iter(late_pond()))))
    (program := folder / "late.py").write_text(LATE)
    with closing(Browser(chromium, folder)) as browser:
        tab = browser.play(program, "--demo")
        tab.key("p")
        before = tab.replay(program).tick
        seconds, frames = tab.page.evaluate(PLAY, SECONDS)
        return (tab.replay(program).tick - before) / seconds, frames / seconds


def main():
    if needs := lacking():
        sys.exit(f"This needs {needs}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as name:
        chromium, folder = launch(playwright), Path(name)
        (folder / "npm").symlink_to(PYODIDE)
        beside = first_frames(chromium, folder, "./npm/", "--runtime", PYODIDE)
        usual = first_frames(chromium, folder, ADDRESS)
        size = (folder / "page.html").stat().st_size / 1e6
        ticks, frames = late_pace(chromium, folder)
        print(f"Chromium {chromium.version}, {frames:.0f} frames a second late in the game\n")
    cases = {"the usual address": usual, "`--runtime`": beside}
    rows = [(name, *(f"{time:.2f}" for time in times)) for name, times in cases.items()]
    print_table(("Pyodide from", "Its own boot (s)", "First visit (s)", "Second visit (s)"), rows)
    ratios = []
    for name, (bare, first, second) in cases.items():
        ratios.append((f"First visit ÷ boot, {name}", first / bare, "×", "at most", 1.5))
        ratios.append((f"Second visit ÷ first, {name}", second / first, "×", "under", 0.25))
    return report([
        *ratios,
        ("Ticks a second, late in a game", round(ticks), "", "at least", 60),
        ("The page, without Pyodide", size, " MB", "under", 2),
    ])  # fmt: skip
