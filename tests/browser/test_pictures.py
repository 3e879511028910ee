"""The canvas draws what `save` does, and a program learns the same of a picture as on a desktop."""

import runpy
import shutil
from pathlib import Path

from PIL import Image as Pillow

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
