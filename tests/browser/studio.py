"""The studio, with a student's hands and eyes."""

import io
from contextlib import redirect_stdout

from PIL import Image as Pillow

from fishy.cli import main
from fishy.testing import load_replay
from tests.browser.chromium import PYODIDE, Tab

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TEXT = "element => element.cmTile.root.view.state.doc.toString()"  # of lines off the screen too
DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const name in files) dataTransfer.items.add(new File([new Uint8Array(files[name])], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def build(*words):
    with redirect_stdout(io.StringIO()):
        assert main([*map(str, words), "--runtime", str(PYODIDE)]) == 0


class Studio(Tab):
    def __init__(self, browser, address, state="ready"):
        super().__init__(browser.context.new_page(), browser.folder)
        browser.tabs.append(self)
        self.browser = browser
        self.page.add_init_script(getattr(browser, "prelude", ""))
        if "://" not in address:
            address = f"http://127.0.0.1:{browser.host.server_port}/{address}"
        self.page.goto(address)
        self.code = self.page.get_by_role("textbox", name="Code")
        self.repl = self.page.get_by_role("textbox", name="REPL")
        self.log, self.stage = (
            self.page.get_by_role("log"),
            self.page.frame_locator("#stage iframe"),
        )
        self.wait_until(state)

    def wait_until(self, state):
        wanted = "body[data-state]" if state == "editing" else f"body[data-state={state}]"
        self.page.wait_for_selector(f"{wanted}, body[data-state=failed]", state="attached")
        assert (self.page.get_attribute("body", "data-state") == "failed") == (state == "failed"), (
            self.page.inner_text("#warning")
        )

    def reload(self, state="editing"):
        self.page.reload()
        self.wait_until(state)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def choose(self, title):
        """Open a project or a starter of the menu."""
        self.press("Projects")
        self.page.locator(".card", has=self.page.get_by_text(title, exact=True)).first.click()
        self.wait_for(lambda: self.page.input_value("#title") == title)

    @property
    def text(self):
        return self.code.evaluate(TEXT)

    @property
    def terminal(self):
        return self.log.inner_text()

    def write(self, text):
        self.code.press("Control+a")
        self.page.keyboard.insert_text(text)

    def replace(self, old, new):
        """Select the first of some text, and type over it."""
        at = self.text.index(old)
        selection = {"anchor": at, "head": at + len(old)}
        self.code.focus()
        self.code.evaluate(
            "(e, selection) => e.cmTile.root.view.dispatch({selection, scrollIntoView: true})",
            selection,
        )
        self.page.keyboard.insert_text(new)

    def says(self, words):
        """Wait for some words in the log, and return all of it."""
        self.wait_for(lambda: words in self.terminal)
        return self.terminal

    def rest(self):
        self.page.wait_for_selector("#log:not(.busy)")

    def run(self):
        self.press("Run")
        self.rest()

    def test(self):
        self.press("Test")
        self.rest()
        return self.terminal

    def answer(self, source):
        """Enter some Python, and return the log's last entry."""
        self.repl.focus()
        self.page.keyboard.insert_text(source)
        self.page.keyboard.press("Enter")
        self.rest()
        return self.log.locator("> *").last

    def marked(self, kind):
        """Return the text of each line in view that has some kind of mark."""
        return [line.strip() for line in self.page.locator(f".line-{kind}").all_inner_texts()]

    def saved(self, name):
        """Press a button, and return the file that it downloads."""
        return self._downloaded(lambda: self.press(name))

    def steps(self):
        """Return the lines of the stepper on the stage."""
        return self._from_stage().read_text("utf-8").splitlines()

    def moves(self):
        """Return the game so far, as the desktop plays it on the code in the editor."""
        (program := self.folder / "now.py").write_text(self.text, "utf-8")
        return load_replay(self._from_stage(), program)

    def middle(self, page):
        """Return the colour at the middle of a game."""
        shot = Pillow.open(io.BytesIO(page.locator("canvas").screenshot())).convert("RGB")
        return shot.getpixel((shot.width // 2, shot.height // 2))

    def _from_stage(self):
        return self._downloaded(lambda: self.stage.locator("#download").dispatch_event("click"))

    def _downloaded(self, action):
        with self.page.expect_download() as coming:
            action()
        coming.value.save_as(file := self.folder / coming.value.suggested_filename)
        return file

    def drop(self, files):
        files = {name: list(data) for name, data in files.items()}
        self.code.evaluate(DROP, files)
