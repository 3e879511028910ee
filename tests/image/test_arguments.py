"""Integers of any make, and files that are found wherever the program is run from."""

import pickle
import runpy

import pytest

from fishy.image import *  # noqa: F403
from fishy.window import Screen

# ruff: noqa: F405


class Whole:
    """An integer that is not an int, and can do nothing but say which it is."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize(
    "make",
    [
        lambda n: regular_polygon(n(10), n(5), "solid", "red"),
        lambda n: radial_star(n(5), n(4), n(9), "solid", "red"),
        lambda n: circle(n(5), "solid", (n(0), n(9), n(255), n(70))),
        lambda n: polygon([(n(0), n(0)), (n(9), 1), (2, n(7))], "solid", [n(1), 2, 3]),
        lambda n: rotate(n(30), scale(n(2), text("a", n(12), "red"))),
        lambda n: place_image(line(n(3), n(4), "red"), n(1), n(2), empty_scene(n(9), n(9))),
        lambda n: place_images([star(n(3), "solid", "red")], [(n(1), n(2))], empty_scene(9, 9)),
        lambda n: scene_line(empty_scene(9, 9), n(0), n(1), n(5), n(6), "red"),
        lambda n: circle(5, "solid", "red").pixel(n(0), n(5)),
    ],
)
def test_any_integer_does_what_an_int_does(make):
    assert make(Whole) == make(int)


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        ('regular_polygon(9, Whole(2), "solid", "red")', ValueError, "from 3 to 100,000 as count"),
        ('regular_polygon(9, 5.5, "solid", "red")', TypeError, "a whole number"),
        ('circle(Whole(-1), "solid", "red")', ValueError, "0 or more, as radius"),
        ('circle(False, "outline", "snow")', TypeError, "a number as radius"),
        ('circle(9, "solid", (0, 0, Whole(256)))', ValueError, "0 to 255 as color"),
        ('circle(9, "solid", (True, 3, 7))', ValueError, "0 to 255 as color"),
        ('circle(9, "solid", "red").pixel(Whole(18), 0)', IndexError, r"\(18, 0\) is outside"),
    ],
)
def test_an_integer_must_still_be_in_range_and_a_bool_is_none(call, kind, words):
    with pytest.raises(kind, match=words):
        eval(call)


@pytest.mark.parametrize("width", [Whole(0), 2.5, "9"])
def test_a_screen_refuses_a_size_that_is_not_whole_or_not_above_zero(width):
    with pytest.raises(ValueError, match="whole sizes above 0"):
        Screen(width, Whole(9))


def test_a_screen_takes_any_integer(desktop):
    code = "from fishy.window import Screen; from fishy.image import empty_scene\n"
    code += "class Whole:\n    def __index__(self): return 120\n"
    code += "screen = Screen(Whole(), Whole())\nwhile True: screen.show(empty_scene(9, 9))"
    assert desktop.start("-c", code).screenshot().size == (120, 120)


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Return the `load` of a program in game/, with the current folder elsewhere."""
    for name in ("game", "elsewhere"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    program = tmp_path / "game" / "main.py"
    program.write_text("from fishy.image import bitmap\ndef load(name): return bitmap(name)")
    return runpy.run_path(str(program))["load"]


def test_a_bitmap_is_found_in_the_current_folder_or_else_beside_the_caller(tmp_path, load):
    square(5, "solid", "red").save(tmp_path / "game" / "pic.png")
    assert load("pic.png").width == 5
    square(9, "solid", "red").save("pic.png")
    assert (load("pic.png").width, repr(load("pic.png"))) == (9, "bitmap('pic.png')")


def test_a_bitmap_found_beside_its_caller_is_unpickled_anywhere(tmp_path, load):
    square(5, "solid", "red").save(tmp_path / "game" / "pic.png")
    assert pickle.loads(pickle.dumps(load("pic.png"))) == load("pic.png")


def test_a_missing_bitmap_names_both_places(tmp_path, load):
    with pytest.raises(FileNotFoundError, match=r"bitmap: cannot open pic\.png") as caught:
        load("pic.png")
    assert str(tmp_path / "elsewhere") in str(caught.value)
    assert str(tmp_path / "game" / "main.py") in str(caught.value)
