"""What makes pictures quick must not change them."""

import hashlib
import math
import re
import subprocess
import sys
import weakref
from fractions import Fraction
from functools import cache, partial, reduce

import pytest
from PIL import ImageColor

from fishy.image import *  # noqa: F403
from fishy.image._cache import Cache
from fishy.image._calls import memo
from tests.desktop import ROOT
from tests.image.chance import Chance, write_bitmap

# ruff: noqa: F405

ROOM = 256
DOT, SCENE = circle(5, "solid", "red"), empty_scene(50, 40)


class Wordless(Chance):
    def words(self):  # letters vary with the version of FreeType
        return ""


def fingerprint(path):
    digest = hashlib.sha256()
    for seed in range(80):
        digest.update(Wordless(seed, path).scene(90, 70, 3)._pixels().tobytes())
    return digest.hexdigest()[:16]


def test_random_pictures_have_the_pixels_that_version_1_gave_them(tmp_path):
    assert fingerprint(write_bitmap(tmp_path / "patches.png")) == "61192ec38bc16a6a"


def test_building_measuring_and_flattening_shapes_loads_no_painter():
    code = (
        "import sys; from fishy.image import *; from fishy.image.internal import marks_of\n"
        "house = above(triangle(9, 'solid', '#f00'), square(9, 'outline', 'Light Blue'))\n"
        "scene = place_image(rotate(30, house), 5, 5, empty_scene(20, 20))\n"
        "print(scene.width, len(marks_of(scene, (1, 0, 0, 0, 1, 0))), *sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert printed.split()[:2] == ["20", "3"]
    assert not re.findall(r"PIL|fontTools|filelock|fishy\.image\._painting", printed)


def test_every_css_name_is_the_colour_that_pillow_knows():
    for name in list(ImageColor.colormap):
        assert square(1, "solid", name) == square(1, "solid", ImageColor.getrgb(name))


@pytest.fixture
def fresh(monkeypatch):
    """Return a maker of picture functions whose tables are empty, and quick to fill."""
    monkeypatch.setattr(memo, "LEAST_ROOM", ROOM)
    monkeypatch.setattr(memo, "TABLES", [])
    return cache(lambda function: memo.remembered(function.__wrapped__))


def test_a_scene_with_more_shapes_than_a_table_first_holds_keeps_them_all(fresh):
    def frame():
        return [fresh(ellipse)(3, 1 + n / 7, "solid", "red") for n in range(3 * ROOM)]

    shown = frame()
    for _ in range(3):
        last, shown = shown, frame()
    assert all(one is other for one, other in zip(last, shown, strict=True))


def test_shapes_that_never_come_again_are_not_piled_up(fresh):
    for n in range(10 * ROOM):
        fresh(ellipse)(3, 1 + n / 7, "solid", "red")
    assert 0 < sum(map(len, memo.TABLES)) <= ROOM


@pytest.mark.parametrize(
    "step",
    [
        lambda fresh, picture, tile: fresh(beside)(picture, tile),
        lambda fresh, picture, tile: fresh(frame)(picture),
        lambda fresh, picture, tile: fresh(rotate)(0, fresh(overlay)(empty_image, tile)),
    ],
)
def test_folds_that_never_come_again_are_not_piled_up(step, fresh):
    def remembered_after(times):
        for n in times:
            tiles = [fresh(square)(n + part / 50, "solid", "red") for part in range(46)]
            reduce(partial(step, fresh), tiles)
        return sum(map(len, memo.TABLES))

    settled = remembered_after(range(1, 120))
    assert remembered_after(range(120, 240)) <= settled + 20


@pytest.mark.parametrize("ink", ["red", (0, 0, 200, 99), pen("teal", 5, "solid", "butt", "miter")])
def test_a_line_inside_a_picture_is_the_same_whatever_kind_its_numbers_are(ink):
    for ends in ((0, 0, 49, 39), (3.5, 30, 44, 2.25), (7, 7, 7, 7)):
        slowly = add_line(SCENE, *map(Fraction, ends), ink)
        assert add_line(SCENE, *ends, ink)._pixels() == slowly._pixels()


@pytest.mark.parametrize("bad", [(True, 0, 0), (0, 0, 256), (0, 0), (1.0, 2, 3), (-1, 0, 0)])
def test_one_bad_colour_among_plain_ones_is_named(bad):
    with pytest.raises(ValueError, match=f"as each of colors, given {re.escape(repr(bad))}"):
        color_list_to_bitmap([(1, 2, 3), bad], 2, 1)


@pytest.mark.parametrize("colors", [[(1, 2, 3), (4, 5, 6)], [(1, 2, 3), (4, 5, 6, 255)]])
def test_a_colour_of_three_numbers_is_opaque_in_a_bitmap(colors):
    made = color_list_to_bitmap(colors, 2, 1)
    assert image_to_color_list(made) == [(1, 2, 3, 255), (4, 5, 6, 255)]


def test_a_cache_that_is_a_little_too_small_still_mostly_hits():
    cache, misses = Cache(100), 0
    for key in list(range(110)) * 20:
        if cache.get(key) is None:
            misses += cache.keep(key, 1)
    assert misses < 110 * 20 / 3


def test_two_scenes_are_compared_from_the_top_and_only_down_to_what_they_share(monkeypatch):
    kept = SCENE
    for n in range(1000):
        kept = place_image(overlay(DOT, square(n, "solid", "tan")), n, 0, kept)
    monkeypatch.setattr(type(kept), "_layers", None)  # listing them would take time
    assert place_image(DOT, 1, 1, kept) == place_image(DOT, 1, 1, kept) != kept
    assert place_image(DOT, 1, 1, kept) != place_image(DOT, 2, 1, kept)


@pytest.mark.parametrize(
    "part",
    [
        lambda n: square(20 + n, "outline", "red"),
        lambda n: ellipse(150 - n, 9, "solid", "red"),
        lambda n: crop(0, 0, 9, 20 + n, circle(40, "solid", "red")),
    ],
)
def test_a_fold_that_turns_at_each_step_has_the_box_of_its_parts(part):
    fold = empty_image
    for n in range(120):
        fold = rotate(7, beside(fold, part(n)) if n % 30 == 0 else overlay(part(n), fold))
    left, top, right, bottom = fold._pixels().getbbox()
    slack = 15 if "crop" in repr(part(0)) else 1  # a crop counts as its corners, ink or not
    assert max(left, top, fold.width - right, fold.height - bottom) <= slack
    assert (rotate(90, fold).width, rotate(90, fold).height) == (fold.height, fold.width)


def test_a_rosette_is_as_wide_as_the_circle_that_its_corners_lie_on():
    rosette = empty_image
    for _ in range(360):
        rosette = rotate(1, overlay(square(100, "outline", "red"), rosette))
    assert rosette.width == rosette.height == round(100 * math.sqrt(2))


def test_a_fold_that_begins_as_the_last_one_did_is_not_built_again():
    def fold(end):
        scene = scene_line(place_image(DOT, 3, 4, empty_scene(50, 41)), 0, 0, 9, 9, "red")
        return scene, scene_line(scene, 0, 0, 9, end, pen("red", 2))

    (start, whole), (again, other) = fold(5), fold(6)
    assert start is again
    assert whole != other
    assert fold(6)[1] is other


def test_a_fold_is_not_taken_for_the_last_one_if_an_argument_only_looks_alike():
    color = [255, 0, 0]
    red, dotted = scene_line(SCENE, 0, 1, 9, 1, color), place_image(DOT, 1, 1, DOT)
    color[1] = 255
    assert scene_line(SCENE, 0, 1, 9, 1, color).pixel(4, 1) == (255, 255, 0, 255) != red.pixel(4, 1)
    with pytest.raises(TypeError, match="as x"):
        place_image(DOT, True, 1, DOT)
    twin = circle(5, "solid", "#f00")
    assert "#f00" in repr(place_image(twin, 1, 1, DOT)) != repr(dotted)
    kept = scene_line(SCENE, 0, 1, 9, 1, "red")
    with pytest.raises(TypeError, match="as y1"):
        scene_line(SCENE, 0, True, 9, 1, "red")
    assert kept.width == empty_scene(50, 40, [1, 2, 3]).width


def test_a_scene_does_not_keep_alive_what_was_placed_on_it():
    placed = weakref.ref(place_image(DOT, 7, 7, SCENE))
    assert placed() is None
