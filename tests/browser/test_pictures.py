"""The canvas draws what `save` does, and a program learns the same of a picture as on a desktop."""

import runpy
import shutil
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageChops

from fishy._plane import scaling
from fishy.image.internal import Face, render, sources
from tests.desktop import ROOT
from tests.image.chance import write_bitmap
from tests.image.test_shaping import emoji_font
from tests.window.easel import gaps_off_edges, is_near_when_blurred

HEADER = 44


def test_pictures_are_as_on_the_desktop(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    shutil.copy(Path(__file__).with_name("programs") / "gallery.py", tmp_path)
    for name in ("chance.py", "chance_with_pens.py"):
        code = (ROOT / "tests" / "image" / name).read_text("utf-8").replace("tests.image.", "")
        Path(name).write_text(code.replace("from PIL import Image as Pillow\n", ""), "utf-8")
    shutil.copy(sources(Face())[0].replace("Regular.ttf", "It.otf"), "own.ttf")
    Path("emoji.ttf").write_bytes(emoji_font("COLRv1"))
    with Pillow.open(write_bitmap(tmp_path / "patches.png")) as patches:
        patches.convert("RGB").save("photo.jpg")
    gallery = runpy.run_path("gallery.py")

    tab = browser.play("gallery.py")
    tab.key("c", "c", "f")  # freeing a long chain must not overflow the stack
    assert tab.terminal == f"{gallery['facts']()}\n"

    wrong = []
    for number, picture in enumerate(gallery["PICTURES"]):
        zoom = (1, 2, 1.37)[number % 3]
        size = round(gallery["WIDTH"] * zoom), round(gallery["HEIGHT"] * zoom)
        tab.page.set_viewport_size({"width": size[0], "height": size[1] + HEADER})
        tab.next_frame()
        shown = tab.canvas()
        saved = render(picture, size, scaling(zoom, zoom), (255,) * 4).convert("RGB")
        counts = gaps_off_edges(shown, saved).histogram()
        # As for the window: each translucent layer rounds, and a sliver may show no edge.
        if sum(counts[4:]) > 12 or sum(counts[32:]) or not is_near_when_blurred(shown, saved, 72):
            wrong.append(number)
            shown.save(f"{number}-shown.png")
            saved.save(f"{number}-saved.png")
        tab.key("n")
    assert wrong == [], f"see {tmp_path}"


CROWD = """
from attrs import frozen
from fishy import World, big_bang
from fishy.image import *

FISH = beside(rotate(-90, triangle(9, "solid", "navy")), ellipse(17, 9, "solid", (0, 99, 0, 150)))
FLAG = above(square(5, "solid", "red"), crop(1, 1, 5, 5, circle(5, "outline", "blue")))
KINDS = [FISH, flip_horizontal(FISH), flip_vertical(FLAG), scale(2, FLAG), star(7, "solid", "teal")]

@frozen
class Crowd(World):
    x: int = 0

    def on_key(self, key):
        return Crowd(self.x + 1)

    def to_draw(self):
        scene = empty_scene(800, 400)
        for n in range(400 if self.x else 0):
            scene = place_image(KINDS[n % 5], 20 + 40 * (n % 20), 10 + 20 * (n // 20), scene)
        return place_image(square(2, "solid", "white"), 40 * self.x, 2, scene)

if __name__ == "__main__":
    big_bang(Crowd())
"""


def gap(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def test_what_is_copied_from_a_stamp_or_the_backdrop_looks_as_it_did_when_drawn(browser, tmp_path):
    (program := tmp_path / "crowd.py").write_text(CROWD)
    tab = browser.play(program)
    tab.page.set_viewport_size({"width": 800, "height": 400 + HEADER})
    tab.next_frame()
    tab.key("a")  # the first row is filled, and the last is stamped
    shown = tab.canvas()
    first, last = (shown.crop((0, y, 200, y + 20)) for y in (0, 380))
    assert len(first.getcolors(4000)) > 20
    assert gap(first, last) <= 8  # a smooth edge varies a little with its place
    tab.key("a", "a", "a")
    assert gap(tab.canvas(), shown) <= 8


TILES = """
from attrs import frozen
from fishy import World, big_bang
from fishy.image import *

TILE = crop(32, 0, 32, 32, color_list_to_bitmap([(0, 0, 255)] * 64 * 32, 64, 32))
PLACES = [(x, y) for x in range(16, 384, 32) for y in range(16, 384, 32)]

@frozen
class Floor(World):
    def to_draw(self):
        return place_images([TILE] * len(PLACES), PLACES, empty_scene(384, 384, "red"))

if __name__ == "__main__":
    big_bang(Floor())
"""


def test_tiles_from_a_sheet_leave_no_cracks_at_any_scale(browser, tmp_path):
    (program := tmp_path / "floor.py").write_text(TILES)
    tab = browser.play(program)
    for side in (234, 384, 613, 780):
        tab.page.set_viewport_size({"width": side, "height": side + HEADER})
        tab.next_frame()
        assert tab.canvas().getcolors() == [(side * side, (0, 0, 255))]
