"""Writing, running and testing in the studio. `test_studio_work.py` has the keeping of work."""

import csv
import io
import zipfile

from PIL import Image as Pillow

from fishy.cli import main
from tests.browser.chromium import Browser
from tests.browser.studio import LAPTOP, Studio, build
from tests.desktop import ROOT
from tests.web.fakes import unpacked

TREES = ROOT / "examples" / "assignments" / "trees"
HOPPER = ROOT / "examples" / "hopper" / "assets"
SPRITE = """
from fishy import Sound, World, big_bang
from fishy.image import bitmap
from attrs import frozen

@frozen
class Still(World):
    def to_draw(self):
        return bitmap("red.png")

    def to_play(self):
        return [Sound("hop.wav")]

big_bang(Still())
"""


def test_a_whole_homework_on_a_page_from_the_disk(chromium, tmp_path, capsys):
    build("assign", TREES, tmp_path / "out")
    browser = Browser(chromium, tmp_path, **LAPTOP)
    studio = Studio(browser, (tmp_path / "out" / "studio.html").as_uri())
    assert "A ternary tree holds numbers" in studio.page.inner_text("#task")
    assert "Points so far: 0 of 6" in studio.test()

    studio.replace(
        'in this leaf."""', 'in this leaf.\n\n        >>> Leaf(5).size()\n        1\n        """'
    )
    studio.replace('raise NotImplementedError("Write Leaf.size")', "return 2")
    assert "Expected\n1\nGot\n2" in studio.test()
    assert studio.marked("failed") == [">>> Leaf(5).size()"]
    assert studio.page.get_attribute(".line-error", "data-words") == "Expected 1.  Got 2"
    studio.replace("return 2", "return 1")
    sizes = " + ".join(f"self.{side}.size()" for side in ("left", "middle", "right"))
    studio.replace('raise NotImplementedError("Write Node.size")', f"return 1 + {sizes}")
    assert "1 of 1 example passed" in studio.test()
    assert studio.page.inner_text("#points") == "1 of 6 points so far"

    studio.replace(">>> Leaf(5)", ">>> Leaf(6)")
    studio.press("Step")
    studio.rest()
    assert studio.steps() == ["Leaf(6).size()", "1"]
    assert "No module named 'trees'" in studio.answer("import trees").inner_text()

    text = studio.text
    studio.reload()
    assert (studio.text, studio.page.inner_text("#points")) == (text, "1 of 6 points so far")
    hand_in = studio.saved("Download the hand-in")
    main(["check", str(hand_in), "--assignment", str(TREES), "--csv", str(tmp_path / "marks.csv")])
    row = next(csv.DictReader((tmp_path / "marks.csv").open(encoding="utf-8-sig")))
    assert (float(row["points"]) > 3, row["out_of"]) == (True, "26")
    assert (browser.outside, studio.errors) == ([], [])
    browser.close()


def test_an_edit_plays_the_same_moves_on_the_new_code(studio):
    studio.run()
    studio.page.keyboard.press("ArrowUp")  # Run has given the game the keys
    studio.wait_for(lambda: studio.moves().world.y == 130)
    studio.stage.locator("#pause").click()
    studio.stage.locator("#inspect").click()
    tick = studio.moves().tick

    studio.replace('"up": -20', '"up": -(')  # half typed
    studio.wait_for(lambda: "Line 37: " in studio.page.inner_text("#problem"))
    studio.replace("-(", "-RISE")
    assert "swim.py, line 37\n\nDefine RISE" in studio.says("NameError")
    studio.replace("RISE", "70")
    studio.stage.locator("#fields >> text=y 80").wait_for()
    assert (studio.moves().tick, studio.terminal, studio.marked("error")) == (tick, "", [])
    assert studio.answer("Swim().on_key('up').y").inner_text() == "80"


def test_stop_ends_any_program_and_loses_no_text(studio):
    loops = {
        "while True: print('again')": "again",
        "print('in')\nwhile True:\n try:\n  while True: pass\n except: pass": "in",
        "print('sum')\nsum(range(10**12))": "sum",
        "while True: input('Who?')": "Who?",
    }
    for source, sign in loops.items():
        studio.write(source)
        studio.press("Run")
        studio.says(sign)
        studio.press("Stop")
        assert (studio.says("Stopped.").endswith("Stopped."), studio.text) == (True, source)
    studio.write("name = input('Who?')\nprint('Hello', name, end='')")
    studio.press("Run")
    studio.says("Who?")
    studio.page.keyboard.type("Ada\n")
    studio.says("Hello Ada")
    studio.wait_for(lambda: len(studio.page.workers) == 3)  # the editor's, this one, and a spare


def test_an_error_points_at_its_line_and_leads_with_the_fix(studio):
    studio.replace("self.x + SPEED", "self.x + SPEAD")
    studio.wait_for(
        lambda: studio.page.locator(".cm-lintRange-error").all_inner_texts() == ["SPEAD"]
    )
    studio.run()
    assert studio.says("NameError").startswith("swim.py, line 29\n\nDid you mean SPEED?")
    assert studio.marked("error") == ["return evolve(self, x=(self.x + SPEAD) % WIDTH)"]


def test_the_repl_shows_pictures_and_diagrams_and_has_a_history(studio):
    studio.choose("Ternary trees")
    studio.answer("tree = Node(2, Leaf(3), Leaf(-1), Leaf(4))")
    assert studio.answer("tree.sum()").inner_text() == "8"
    assert (
        studio.answer("tree")
        .locator("img")
        .evaluate("async (img) => (await img.decode(), img.naturalWidth)")
        > 200
    )
    picture = studio.answer("from fishy.image import *; square(30, 'solid', 'lime')").locator("img")
    assert Pillow.open(io.BytesIO(picture.screenshot())).convert("RGB").getpixel((15, 15)) == (
        0,
        255,
        0,
    )
    assert studio.answer("print('<b>bold')").inner_text() == "<b>bold\n"
    studio.page.keyboard.type("def twice(n):\nreturn 2 * n\n\n")
    assert studio.answer("twice(4)").inner_text() == "8"
    for _ in range(6):
        studio.page.keyboard.press("ArrowUp")
    assert studio.repl.inner_text() == "tree"
    studio.page.keyboard.type(".size()")
    studio.press("Step")
    studio.rest()
    assert studio.steps()[-1] == "4"


def test_tests_the_contract_and_the_review_are_marked_at_their_lines(studio):
    studio.choose("5. Changing it as it runs")
    studio.replace("min(max(self.basket + step, 0), WIDTH)", "self.basket + step")
    said = studio.test()
    assert said.startswith("1 of 1 example and 1 of 2 tests passed.")
    assert ("The contract holds." in said, "The review has" in said) == (True, True)
    studio.page.get_by_role("tab", name="test_catch.py").click()
    assert studio.marked("passed") == ["def test_an_apple_over_the_basket_scores():"]

    studio.choose("1. A union")
    studio.replace(
        "return self.grams", "if self.grams < 0:\n            return 0\n        return self.grams"
    )
    studio.test()
    assert studio.marked("unrun") == ["return 0"]
    assert "Add an example that runs" in "".join(
        studio.page.locator(".line-note").evaluate_all("all => all.map(one => one.dataset.words)")
    )


def test_what_only_the_pages_python_takes_is_marked(studio):
    studio.write('class A:\n    def f(self) -> A:\n        return f"{\'a\' + "b"}"\n')
    studio.wait_for(lambda: studio.page.locator(".cm-lintRange-warning").count() == 2)
    studio.saved("Download")
    assert "from __future__ import annotations" in studio.says("the other kind of quotes")


def test_the_editor_by_keyboard_alone(studio):
    keys = studio.page.keyboard
    keys.press("Control+a")
    keys.type("from fishy.image import *\ndef f():\nprint(empty_sc")
    assert "from fishy.image import empty_scene" in studio.page.inner_text(".cm-completionInfo")
    studio.page.wait_for_timeout(100)  # the editor ignores a key that was meant for the text
    keys.press("Tab")
    keys.type("(7, 9).width")
    keys.press("End")
    keys.type("\n")
    keys.press("Backspace")
    keys.type("f()")
    assert studio.text.endswith("def f():\n    print(empty_scene(7, 9).width)\nf()")
    keys.press("Control+Enter")
    assert studio.says("Ran swim.py").startswith("7")
    keys.press("Control+e")
    keys.type("f.__name__\n")
    studio.says("'f'")
    keys.press("Control+e")
    keys.press("Control+z")
    assert not studio.text.endswith("\nf()")
    keys.press("Control+f")
    keys.type("scene")
    assert studio.page.locator(".cm-searchMatch").all_inner_texts() == ["scene"]
    for key in ("Escape", "Escape", "Tab"):
        keys.press(key)
    assert studio.page.evaluate("document.activeElement.id") == "divider"


def test_what_is_typed_is_what_is_there(studio):
    studio.code.press("Control+a")
    lines = ['"""Doc."""', "import math", "x = math.pi"]
    studio.page.keyboard.press("Backspace")
    for line in lines:
        studio.page.keyboard.type(line)
        if "math" in line:
            studio.page.wait_for_selector(".cm-tooltip-autocomplete")
            studio.page.wait_for_timeout(100)
        studio.page.keyboard.press("Enter")
    assert studio.text.splitlines() == lines


def test_a_test_that_never_ends_is_stopped_at_its_line(studio):
    studio.write("def test_it():\n    while True:\n        pass\n")
    studio.press("Test")
    assert "swim.py, line 2" in studio.says("Look for an endless loop")


def test_dropped_files_play_here_on_a_desktop_and_in_a_page_of_their_own(studio, capsys):
    exif = Pillow.Exif()
    exif[315] = "Ada's phone"
    Pillow.new("RGB", (40, 30), "red").save(red := io.BytesIO(), "PNG", exif=exif)
    studio.write(SPRITE)
    studio.drop({"red.png": red.getvalue(), "hop.wav": (HOPPER / "hop.wav").read_bytes()})
    studio.says("Added red.png, hop.wav.")
    studio.run()
    assert (studio.middle(studio.stage), studio.terminal) == ((255, 0, 0), "")
    assert studio.answer("bitmap('red.png')").inner_text().startswith("40 × 30")

    zipfile.ZipFile(archive := studio.saved("Download")).extractall(studio.folder / "desk")
    assert (
        main(["run", str(studio.folder / "desk" / "swim.py"), "--no-window", "--ticks", "3"]) == 0
    )
    assert main(["check", str(archive)]) == 0
    studio.drop({"again.zip": archive.read_bytes()})
    studio.wait_for(lambda: studio.page.input_value("#title") == "again")
    assert studio.text == SPRITE

    studio.press("Share")
    page = studio.saved("Download the game's page")
    assert b"Ada's phone" not in b"".join(unpacked(page)[1].values())
    assert studio.middle(studio.browser.open(page.as_uri()).page) == (255, 0, 0)


def test_fishy_itself_plays(studio):
    studio.choose("Fishy!")
    studio.run()
    assert (studio.stage.locator("#title").inner_text(), studio.terminal) == ("Fishy!", "")
