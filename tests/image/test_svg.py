"""Saving as SVG: what the file holds, and how another program draws it."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter

from fishy.image import *  # noqa: F403
from tests.image.chance_with_pens import ChanceWithPens

# ruff: noqa: F405


@pytest.fixture
def saved(tmp_path):
    def save(image):
        image.save(tmp_path / "picture.SVG")
        return ElementTree.parse(tmp_path / "picture.SVG").getroot()

    return save


@pytest.mark.filterwarnings("ignore:text. Give a font")
def test_text_stays_text_whatever_it_says(saved):
    lines = ['</text><script>alert("&amp;")</script>', "  ♠ ]]> 'é'", "bell\a \ud800"]
    root = saved(text("\n".join(lines), 20, "red"))
    found = [element.text for element in root.findall(".//{*}text")]
    assert found == [*lines[:2], "bell\ufffd \ufffd"]
    assert {element.tag.split("}")[1] for element in root.iter()} == {"svg", "g", "text"}


def test_a_line_of_text_is_given_its_place_and_length(saved):
    label = text("Hello", 40, "red", bold=True)
    root = saved(label)
    assert (root.get("width"), root.get("height")) == (str(label.width), "50")
    assert (root[0].get("font-size"), root[0].get("font-weight")) == ("40", "bold")
    assert float(root[0][0].get("textLength")) == pytest.approx(label.width, abs=1)


def test_a_bitmap_is_stored_once_however_often_it_shows(saved):
    sprite = color_list_to_bitmap(["red", "blue"], 2, 1)
    root = saved(beside(*[sprite] * 20))
    assert (len(root.findall(".//{*}image")), len(root.findall(".//{*}use"))) == (1, 20)


def test_a_deep_fold_is_not_a_deep_file(saved):
    scene = empty_scene(50, 50)
    for n in range(3000):
        scene = place_image(circle(3, "solid", "red"), n % 50, 9, scene)
    assert len(saved(scene).findall("./{*}g/{*}ellipse")) == 3000


class NoText(ChanceWithPens):
    def words(self):  # the other program has other fonts
        return ""


def strays(one, other):
    """Count the pixels in flat parts of one picture whose colour is nowhere near in the other."""
    (low, high), (least, most) = (
        (image.filter(ImageFilter.MinFilter(5)), image.filter(ImageFilter.MaxFilter(5)))
        for image in (one, other)
    )
    flat = ImageChops.difference(low, high).convert("L").point(lambda gap: 255 * (gap == 0))
    off = ImageChops.lighter(ImageChops.subtract(least, one), ImageChops.subtract(one, most))
    return ImageChops.darker(flat, off.convert("L").point(lambda gap: 255 * (gap > 5))).histogram()[
        255
    ]


if sys.platform == "linux":

    @pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs librsvg2-bin")
    @pytest.mark.parametrize("seed", range(12))
    def test_another_program_draws_it_as_the_png_is_drawn(seed, tmp_path):
        square(20, "solid", (9, 99, 9, 150)).save(tmp_path / "flat.png")  # which it would smooth
        picture = NoText(seed, str(tmp_path / "flat.png")).scene(220, 160, 8)
        picture.save(tmp_path / "ours.png")
        picture.save(tmp_path / "ours.svg")
        subprocess.run(["rsvg-convert", "ours.svg", "-o", "theirs.png"], cwd=tmp_path, check=True)
        ours, theirs = (
            Pillow.open(tmp_path / f"{name}.png").convert("RGB") for name in ("ours", "theirs")
        )
        assert strays(ours, theirs) + strays(theirs, ours) == 0
