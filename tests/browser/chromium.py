"""Real Chromium, for the tests and the benchmark of pages.

    def test_a_key_reaches_the_world(browser):
        tab = browser.play("dot")
        tab.key("7")
        assert tab.replay().world.size == 7

Nothing leaves this machine: Pyodide's public address is answered from its npm package, and a
request to anywhere else is refused and noted among the browser's `outside`.
"""

import io
import shutil
import threading
import time
from contextlib import redirect_stdout
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image as Pillow

from fishy._web.export.runtime import ADDRESS
from fishy.cli import main
from fishy.testing import load_replay

PYODIDE = Path(__file__).parent / "node_modules" / "pyodide"
PATIENCE = 90
# The worker takes its calls in turn. So once it has answered for two more frames, it has had all
# the input so far. The page shows what came of that once the display has caught up.
COUNT_FRAMES = """
window.framesAnswered = window.drawsAsked = window.drawsDone = 0;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const count = ({ data }) => {
    if (data[0] !== "result") return;
    framesAnswered++;
    this.removeEventListener("message", count);
  };
  if (message[1] === "frame") this.addEventListener("message", count);
  if (message[0] === "draw" && !drawsAsked++) {
    this.addEventListener("message", ({ data }) => (drawsDone += data[0] === "show"));
  }
  postMessage.call(this, message);
};"""
FRAMES = """async () => {
  for (const _ of "ab") await new Promise(requestAnimationFrame);
  const enough = framesAnswered + 2;
  while (framesAnswered < enough && document.body.dataset.state === "playing") {
    await new Promise(requestAnimationFrame);
  }
  const asked = drawsAsked;
  while (drawsDone < asked && document.body.dataset.state === "playing") {
    await new Promise(requestAnimationFrame);
  }
}"""
WITH_SNAPSHOTS = """async () => {
  const answerTo = (ask) => new Promise((done) => (ask.onsuccess = () => done(ask.result)));
  const database = await answerTo(indexedDB.open("fishy-snapshots"));
  if (!database.objectStoreNames.length) return [];
  const store = () => database.transaction("all", "readwrite").objectStore("all");
  const all = await answerTo(store().getAll());
  for (const snapshot of all) {
    %s;
  }
  await answerTo(store().count());
  return all.map((snapshot) => snapshot.madeAt).sort((a, b) => a - b);
}"""
HIDE = """Object.defineProperty(document, "hidden", { value: true, configurable: true });
document.dispatchEvent(new Event("visibilitychange"));
delete document.hidden;"""
DESKTOP = {"viewport": {"width": 1100, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 750}, "device_scale_factor": 2,
    "has_touch": True, "is_mobile": True,
}  # fmt: skip


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    # With no graphics card, Chromium's own software canvas is quicker than its imitation of one.
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])


def lacking():
    """Return what to install, if anything."""
    needs = {
        "Chromium (on Debian: apt install chromium)": find_chromium(),
        'playwright (pip install -e ".[browser]")': find_spec("playwright"),
        "Pyodide (npm install --prefix tests/browser)": PYODIDE.is_dir(),
    }
    return ", ".join(need for need, is_here in needs.items() if not is_here)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *details):
        pass


class Browser:
    """One visitor's browser, and a static host that serves a folder."""

    def __init__(self, chromium, folder, **device):
        self.folder, self.context = folder, chromium.new_context(**(device or DESKTOP))
        self.context.set_default_timeout(1000 * PATIENCE)
        self.context.route(lambda url: url.startswith("http") and not is_local(url), self.answer)
        self.context.add_init_script(COUNT_FRAMES)
        self.is_online, self.outside, self.tabs = True, [], []
        self.changed = None  # the name of a file of Pyodide's that is to come changed
        self.host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
        threading.Thread(target=self.host.serve_forever, args=[0.05], daemon=True).start()

    def answer(self, route):
        self.outside.append(url := route.request.url)
        if url.startswith(ADDRESS) and self.is_online:
            file = PYODIDE / url.removeprefix(ADDRESS)
            body = file.read_bytes() + b" " * (file.name == self.changed)
            kind = guess_type(file)[0]
            route.fulfill(
                body=body, content_type=kind, headers={"Access-Control-Allow-Origin": "*"}
            )
        else:
            route.abort()

    def export(self, what, *flags):
        """Make a page, and return its address on the host."""
        with redirect_stdout(io.StringIO()):
            assert main(["web", str(what), str(self.folder / "page.html"), *map(str, flags)]) == 0
        return f"http://127.0.0.1:{self.host.server_port}/page.html"

    def open(self, address, state="playing"):
        tab = Tab(self.context.new_page(), self.folder)
        self.tabs.append(tab)
        tab.page.goto(address)
        tab.page.wait_for_selector("body[data-state]", state="attached")
        assert tab.page.get_attribute("body", "data-state") == state, tab.terminal
        return tab

    def play(self, what, *flags):
        return self.open(self.export(what, *flags))

    def close(self):
        self.context.close()
        self.host.shutdown()
        self.host.server_close()


def is_local(url):
    return urlsplit(url).hostname == "127.0.0.1"


class Tab:
    """A page, with a player's hands and eyes."""

    def __init__(self, page, folder):
        self.page, self.folder, self.errors = page, folder, []
        self.screen = page.context.new_cdp_session(page)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def key(self, *names):
        for name in names:
            self.page.keyboard.press(name)
            self.next_frame()

    def hide(self):
        self.page.evaluate(HIDE)

    def centre(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_pad(self, label):
        return self.centre(f".key:text-is('{label}')")

    def on_game(self, x, y, size):
        """Return where a pixel is, in a picture of some size that fills the stage."""
        box = self.page.locator("canvas").bounding_box()
        zoom = min(box["width"] / size[0], box["height"] / size[1])
        across, down = self.centre("canvas")
        return across + (x + 0.5 - size[0] / 2) * zoom, down + (y + 0.5 - size[1] / 2) * zoom

    def fingers(self, *places, how="touchStart"):
        """Have fingers at these places, or lift them all."""
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(places)]
        event = {"type": how if points else "touchEnd", "touchPoints": points}
        self.screen.send("Input.dispatchTouchEvent", event)

    def tap(self, place):
        self.fingers(self.on_pad(place) if isinstance(place, str) else place)
        self.fingers()
        self.next_frame()

    def download(self, button="#download"):
        with self.page.expect_download() as coming:
            self.page.locator(button).dispatch_event("click")
        coming.value.save_as(file := self.folder / coming.value.suggested_filename)
        return file

    def replay(self, *own):
        """Return the run so far, as the desktop plays and verifies it."""
        return load_replay(self.download(), *own)

    @property
    def terminal(self):
        return self.page.text_content("#terminal")

    @property
    def is_paused(self):
        return self.page.get_attribute("#pause", "aria-pressed") == "true"

    @property
    def words(self):
        """What stands in place of a game that could not start."""
        return self.page.inner_text("#door-words")

    def next_frame(self):
        self.page.evaluate(FRAMES)

    def snapshots(self, change=None):
        """Return when each stored snapshot was made, having run any script on each `snapshot`."""
        return self.page.evaluate(
            WITH_SNAPSHOTS % (f"{change}; store().put(snapshot)" * bool(change))
        )

    def canvas(self):
        return Pillow.open(io.BytesIO(self.page.locator("canvas").screenshot())).convert("RGB")

    def wait_for(self, question):
        deadline = time.monotonic() + PATIENCE
        while not (answer := question()):
            assert time.monotonic() < deadline, f"It never happened. {self.terminal}"
            self.page.wait_for_timeout(100)
        return answer
