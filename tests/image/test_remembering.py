"""A picture depends only on its own call: not on earlier calls, nor on what changes later."""

import pickle
from enum import StrEnum

import pytest

from fishy.image import *  # noqa: F403
from tests.image.test_arguments import Whole
from tests.image.test_fonts import BLACK

# ruff: noqa: F405

DOT, SKY, CORNERS = circle(5, "solid", "red"), empty_scene(50, 40), [(0, 0), (9, 0), (0, 9)]
BEND = (2, 3, 40, 0.5, 30, 20, -40, 0.5)
OF_A_COLOR = [
    lambda color: square(9, "solid", color),
    lambda color: square(9, "solid", color=color),
    lambda color: polygon(CORNERS, "solid", color),
    lambda color: text("a", 12, color, bold=True),
    lambda color: text("a", 12, color, font=BLACK),
    lambda color: empty_scene(9, 9, color),
    lambda color: line(9, 9, pen(color, 2)),
    lambda color: color_frame(color, DOT),
    lambda color: scene_line(SKY, 0, 0, 9, 9, color),
    lambda color: add_line(SKY, 0, 0, 9, 9, color),
    lambda color: scene_curve(SKY, *BEND, color),
    lambda color: scene_polygon(SKY, CORNERS, "solid", color),
    lambda color: add_polygon(SKY, CORNERS, "outline", color),
    lambda color: color_list_to_bitmap([color], 1, 1),
]
OF_A_NUMBER = [
    lambda n: circle(n, "solid", "red"),
    lambda n: circle(radius=n, mode="solid", color="red"),
    lambda n: circle(9, "outline", pen("red", n)),
    lambda n: polygon([(n, 0), (9, 0), (0, 9)], "solid", "red"),
    lambda n: empty_scene(n, 9),
    lambda n: rotate(n, DOT),
    lambda n: place_image(DOT, n, 2, SKY),
    lambda n: place_images([DOT], [(n, 2)], SKY),
    lambda n: put_image(DOT, n, 2, SKY),
    lambda n: scene_line(SKY, n, 0, 9, 9, "red"),
]
OF_POINTS = [
    lambda points: polygon(points, "solid", "red"),
    lambda points: scene_polygon(SKY, points, "solid", "red"),
    lambda points: add_polygon(DOT, points, "solid", "red"),
    lambda points: place_images([DOT] * 3, points, SKY),
    lambda points: place_images_align([DOT] * 3, points, "left", "top", SKY),
]


def is_rebuilt(picture):
    return eval(repr(picture)) == pickle.loads(pickle.dumps(picture)) == picture


@pytest.mark.parametrize("make", OF_A_COLOR)
def test_a_colour_in_a_list_may_change_later(make):
    red = make(color := [255, 0, 3])
    color[0] = 0
    assert is_rebuilt(red)
    assert make(color) != red == make((255, 0, 3))


@pytest.mark.parametrize("make", OF_POINTS)
def test_points_in_lists_may_change_later(make):
    picture = make(points := [[0, 0], [10, 0], [0, 10]])
    points[1][0] = 20
    assert is_rebuilt(picture)
    assert make(points) != picture == make(map(iter, [(0, 0), (10, 0), (0, 10)]))


@pytest.mark.parametrize("make", OF_A_NUMBER)
def test_a_number_of_another_make_may_change_later(make):
    picture = make(number := Whole(3))
    number.value = 7
    assert is_rebuilt(picture)
    assert make(number) != picture == make(3)


@pytest.mark.parametrize("bad", [(255.0, 1, 0), (255, True, 0)])
@pytest.mark.parametrize("make", OF_A_COLOR)
def test_a_bad_colour_is_refused_after_an_equal_good_one(make, bad):
    _kept = make((255, 1, 0))
    with pytest.raises(ValueError, match="whole numbers from 0 to 255"):
        make(bad)


@pytest.mark.parametrize("bad", [True, 1 + 0j])
@pytest.mark.parametrize("make", OF_A_NUMBER)
def test_what_is_no_number_is_refused_after_an_equal_number(make, bad):
    _kept = make(1)
    with pytest.raises(TypeError, match="expected a number"):
        make(bad)


def test_a_float_is_no_count_after_an_equal_count():
    regular_polygon(9, 5, "solid", "red")
    with pytest.raises(TypeError, match="whole number"):
        regular_polygon(9, 5.0, "solid", "red")


def test_a_colour_from_an_enum_is_recorded_by_its_value():
    assert repr(square(9, "solid", StrEnum("Shade", ["TAN"]).TAN)) == "square(9, 'solid', 'tan')"
