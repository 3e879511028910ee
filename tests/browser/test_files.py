"""What ran on a student's laptop runs in a page."""

import shutil

from PIL import Image as Pillow

from tests.browser import ears
from tests.desktop import ROOT

GAME = r"""
import os
from pathlib import Path
from attrs import frozen
from fishy import Sound, World, big_bang
from fishy.image import bitmap, text
import rules

SHIP = bitmap("ship.png")
if os.path.exists("best.txt"):
    print("best", Path("best.txt").read_text())

@frozen
class Late(World):
    has_begun: bool = False

    def on_key(self, key):
        names = "assets\\rock.png", "assets/b\xe4r.png", "../assets/photo.jpg"
        print("sizes", *[(bitmap(name).width, bitmap(name).height) for name in names], SHIP.width)
        with open(f"assets\\level{len(key)}.txt") as file:
            print("read", file.read(), Path("near.txt").read_text(), os.path.exists("SHIP.png"))
        print("font", text("Hi", 20, "red", font="assets\\font.ttf").width > 10, rules.LIVES)
        Path("best.txt").write_text(key)
        return Late(True)

    def to_play(self):
        return [Sound("assets\\hop.wav"), Sound("assets/music.ogg")] if self.has_begun else []

    def to_draw(self):
        return SHIP

big_bang(Late())
"""


def test_names_are_found_as_on_a_laptop_and_a_written_file_lasts(browser, tmp_path):
    home, sounds = tmp_path / "mine", ROOT / "examples" / "hopper" / "assets"
    for folder in "src", "Assets":
        (home / folder).mkdir(parents=True)
    texts = {"src/game.py": GAME, "src/Near.txt": "near", "Assets/Level1.TXT": "one"}
    for name, text in (texts | {"rules.py": "LIVES = 3"}).items():
        (home / name).write_text(text, "utf-8")
    for name, width in ("Ship.PNG", 9), ("Assets/Rock.png", 2), ("Assets/Ba\u0308r.png", 3):
        Pillow.new("RGB", (width, 1), "red").save(home / name)
    (tags := Pillow.Exif())[0x0112] = 6  # it lies on its side
    Pillow.new("RGB", (4, 2)).save(home / "Assets/photo.JPG", exif=tags)
    shutil.copy(sounds / "hop.wav", home / "Assets/Hop.WAV")
    shutil.copy(sounds / "music.ogg", home / "Assets/Music.ogg")
    shutil.copy(ROOT / "fishy/image/_fonts/DejaVuSans.ttf", home / "Assets/Font.TTF")

    ears.listen(browser)
    tab = browser.open(address := browser.export(home / "src" / "game.py"))
    tab.key("a")
    assert tab.terminal.splitlines() == [
        "sizes (2, 1) (3, 1) (2, 4) 9",
        "read one near True",
        "font True 3",
    ]
    tab.wait_for(lambda: len(ears.heard(tab)) == 2)
    tab.page.goto("about:blank")
    assert browser.open(address).terminal == "best a\n"
