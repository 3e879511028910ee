"""Without Pillow, sizes and pixels are what Pillow makes them."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from fishy._web.measurements import Measured, decoded
from fishy.image import bitmap, circle, image_to_color_list, overlay, rotate, scale, square
from fishy.image._fonts.faces import font_at, has_letter
from fishy.image._fonts.metrics import MEASURING_SIZE
from fishy.image.internal import Face, MeasuredFont, sources
from tests.image.chance import Chance, write_bitmap
from tests.image.chance_with_pens import ChanceWithPens

LETTERS = "aWfjé Ж→♞★魚\u0301\u200b\0\x7f\U0001f600\U0001f9a9"


@pytest.mark.parametrize("source", sources(Face()), ids=lambda source: Path(source).name)
def test_letters_measure_exactly_the_same(source):
    real = font_at(source, MEASURING_SIZE)
    ours = MeasuredFont(MeasuredFont.table_of(Path(source).read_bytes()))
    assert tuple(ours.getmetrics()) == real.getmetrics()
    for letter in LETTERS:
        assert (letter in ours.letters) == has_letter(source, letter), letter
        assert ours.getlength(letter) == real.getlength(letter), letter
        for spread in (0, MEASURING_SIZE / 48):
            assert (
                ours.getbbox(letter, spread)[::2] == real.getbbox(letter, stroke_width=spread)[::2]
            )


@pytest.mark.parametrize("flavor", [None, "woff"])
def test_a_font_has_just_the_letters_that_it_lists(flavor):
    font = TTFont(sources(Face())[0])
    for table in font["cmap"].tables:
        table.cmap = {ord("a"): "a", ord("魚"): "b"} if table.isUnicode() else {}
    font.flavor = flavor
    font.save(file := BytesIO())
    assert MeasuredFont(MeasuredFont.table_of(file.getvalue())).letters.keys() == {" ", "a", "魚"}


def test_what_is_no_font_or_picture_is_not_measured(tmp_path):
    (fake := tmp_path / "a.png").write_bytes(b"OTTO, and no more")
    assert (MeasuredFont.table_of(fake.read_bytes()), decoded(fake)) == (None, None)
    assert json.loads(MeasuredFont.table_of(Path(sources(Face())[0]).read_bytes()))["other"][0] > 0


def pixels_of(picture):
    data = Measured(None).pixels(picture)
    return [tuple(data[at : at + 4]) if data[at + 3] else (0,) * 4 for at in range(0, len(data), 4)]


@pytest.mark.parametrize("seed", range(40))
def test_shapes_have_the_very_same_pixels(seed):
    chance = (Chance, ChanceWithPens)[seed % 2](seed, None)
    chance.words = str  # no text, whose ink is the browser's
    chance.path = scale(1, square(1, "solid", "red"))._pixels()
    picture = chance.scene(30, 24, 2)
    assert pixels_of(picture) == image_to_color_list(picture)
    assert Measured(None).pixel(picture, 17, 9) == picture.pixel(17, 9)


@pytest.mark.parametrize("factor", [1, 0.5, 1.5, 0.7, 0.1])
def test_upright_bitmaps_have_the_very_same_pixels(factor, tmp_path):
    patches = bitmap(write_bitmap(tmp_path / "a.png"))
    for picture in (
        scale(factor, patches),
        scale(factor, overlay(circle(9, "solid", "red"), patches)),
    ):
        assert pixels_of(picture) == image_to_color_list(picture)


def test_pictures_are_alike_as_on_the_desktop():
    disc = circle(6, "solid", (200, 0, 0, 128))
    others = [
        rotate(90, disc),
        circle(6, "solid", (202, 0, 0, 128)),
        circle(6, "solid", (212, 0, 0, 128)),
    ]
    assert [Measured(None).are_alike(disc, one) for one in others] == [True, True, False]
    assert [disc.looks_like(one) for one in others] == [True, True, False]
