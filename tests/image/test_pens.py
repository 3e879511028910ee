"""Pens: where their ink lies, worked out from the geometry."""

import math
import random
from itertools import pairwise

import attrs
import pytest

from fishy._plane import Matrix, box_around
from fishy.image import *  # noqa: F403
from fishy.image._geometry.outlines import rings_of
from fishy.image._model.marks import marks_of
from tests.image.chance import write_bitmap
from tests.image.chance_with_pens import CAPS, JOINS, STYLES, ChanceWithPens

# ruff: noqa: F405

CLEAR = empty_scene(100, 100, "transparent")
GLASS = (200, 0, 0, 100)


def inked(image):
    return {
        divmod(index, image.width)[::-1]
        for index, color in enumerate(image_to_color_list(image))
        if color[3] > 127
    }


def box(left, top, right, bottom):
    return {(x, y) for x in range(left, right) for y in range(top, bottom)}


@pytest.mark.parametrize(("cap", "past"), [("butt", 0), ("projecting", 5)])
def test_a_square_cap_ends_at_the_point_or_half_a_width_past_it(cap, past):
    drawn = scene_line(CLEAR, 20, 50, 80, 50, pen("red", 10, cap=cap))
    assert inked(drawn) == box(20 - past, 45, 80 + past, 55)
    alone = line(60, 0, pen("red", 10, cap=cap))
    assert alone.looks_like(rectangle(60 + 2 * past, 10, "solid", "red"))


def distance(point, start, end):
    (x, y), (ax, ay), (bx, by) = point, start, end
    along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / (math.dist(start, end) ** 2 or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (ax + along * (bx - ax), ay + along * (by - ay)))


@pytest.mark.parametrize("seed", range(8))
def test_a_round_pen_inks_all_within_half_its_width_and_nothing_else(seed):
    chance = random.Random(seed)
    spread, width = chance.choice([4, 40]), 2 * chance.randint(2, 10)  # sides may be very short
    points = [(50 + chance.uniform(-spread, spread), 50 + chance.uniform(-9, 9)) for _ in range(5)]
    points += [points[-1], points[-2]]  # it stands still, and turns right round
    ink = inked(scene_polygon(CLEAR, points, "outline", pen("red", width)))
    for x, y in box(0, 25, 100, 75):
        gap = min(distance((x + 0.5, y + 0.5), *side) for side in pairwise([*points, points[0]]))
        assert abs(gap - width / 2) < 0.6 or ((x, y) in ink) == (gap < width / 2)


@pytest.mark.parametrize(("join", "reach"), [("miter", 10), ("round", 7), ("bevel", 5)])
def test_a_join_decides_how_far_a_corner_reaches(join, reach):
    corners = [(30, 30), (70, 30), (70, 70), (30, 70)]
    ink = inked(scene_polygon(CLEAR, corners, "outline", pen("red", 20, join=join)))
    assert (31 - reach, 31 - reach) in ink
    assert (29 - reach, 29 - reach) not in ink


def test_a_very_sharp_miter_is_bevelled():
    needle = [(5, 49), (60, 50), (5, 51)]
    ink = inked(scene_polygon(CLEAR, needle, "outline", pen("red", 10, join="miter")))
    assert max(x for x, _ in ink) <= 60


@pytest.mark.parametrize(
    ("style", "width", "row"),
    [  # Racket's patterns, which start two or four pixels in
        ("dot", 4, "##........####........####.."),
        ("short-dash", 4, "######........########......"),
        ("long-dash", 4, "##############........######"),
        ("dot-dash", 2, "..########....##....########"),
        ("long-dash", 1, "##....####....####....####.."),
    ],
)
def test_dashes_follow_their_pattern(style, width, row):
    ink = inked(line(28, 0, pen("red", width, style, "butt")))
    assert "".join(".#"[(x, 0) in ink] for x in range(28)) == row


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("cap", "join"), list(zip(CAPS, JOINS, strict=True)))
def test_a_translucent_stroke_is_no_darker_where_it_overlaps_itself(style, cap, join):
    glass = pen(GLASS, 12, style, cap, join)
    for drawn in (
        star(50, "outline", glass),
        square(50, "outline", glass),
        scene_curve(CLEAR, 20, 80, 30, 2.5, 80, 80, -30, 2.5, glass),
    ):
        assert max(color[3] for color in image_to_color_list(drawn)) == GLASS[3]


def test_an_outline_keeps_its_shapes_size_and_lies_inside_it():
    hollow = square(40, "outline", pen("red", 6, join="miter"))
    assert inked(hollow) == box(0, 0, 40, 40) - box(6, 6, 34, 34)
    ring = circle(20, "outline", pen("red", 6))
    assert [ring.pixel(x, 20)[3] for x in (1, 4, 7)] == [255, 255, 0]
    assert circle(3, "outline", pen("red", 50)).looks_like(circle(3, "solid", "red"))
    for join in JOINS:
        drawn = star(40, "outline", pen("red", 7, "dot", join=join))
        assert (drawn.width, drawn.height) == (65, 62)


def test_no_ink_lies_outside_a_figures_box(tmp_path):
    chance = ChanceWithPens(1, write_bitmap(tmp_path / "patches.png"))
    marks = [mark for _ in range(400) for mark in marks_of(chance.picture(1), Matrix())]
    paths = [shape for shape, _, _ in marks if shape[0] == "path"]
    assert len(paths) > 200
    for shape in paths:
        if points := [point for ring in rings_of(shape, Matrix()) for point in ring]:
            left, top, right, bottom = box_around(points)
            assert max(-left, -top, right - shape[3], bottom - shape[4]) < 0.05, shape


def test_a_pen_of_odd_width_is_crisp_and_one_of_no_width_is_the_finest():
    plain = scene_line(CLEAR, 10, 20, 60, 20, "red")
    for width in (0, 1):
        assert scene_line(CLEAR, 10, 20, 60, 20, pen("red", width, cap=CAPS[1])).looks_like(plain)


def test_a_line_of_no_length_is_a_dot():
    assert line(0, 0, pen("red", 10, cap="projecting")).looks_like(square(10, "solid", "red"))
    assert len(inked(scene_line(CLEAR, 50, 50, 50, 50, pen("red", 20)))) == pytest.approx(314, 0.03)
    assert not inked(scene_line(CLEAR, 50, 50, 50, 50, pen("red", 20, cap="butt")))


def test_a_pen_grows_with_its_picture_and_turns_in_a_tight_box():
    stroke = line(30, 0, pen("red", 4, cap="butt"))
    assert scale(3, stroke).looks_like(rectangle(90, 12, "solid", "red"))
    assert scale_xy(1, 5, stroke).looks_like(rectangle(30, 20, "solid", "red"))
    turned = rotate(45, line(40, 40, pen("red", 10)))
    assert (turned.width, turned.height) == (round(40 * math.sqrt(2) + 10), 10)


@pytest.mark.parametrize("cap", CAPS)
def test_a_fold_that_turns_at_each_step_has_a_box_that_just_holds_its_ink(cap):
    curl = empty_image
    for n in range(60):
        curl = rotate(17, above(curl, line(0, 4, pen("red", 2 + n % 7, cap=cap))))
    marks = marks_of(curl, Matrix())
    rings = [ring for shape, matrix, _ in marks for ring in rings_of(shape, Matrix(*matrix))]
    ink = box_around([point for ring in rings for point in ring])
    assert ink == pytest.approx((0, 0, curl._w, curl._h), abs=0.1)


def test_a_dashed_line_to_a_far_point_is_drawn_solid_and_at_once():
    drawn = scene_line(CLEAR, 0, 50, 1e12, 50, pen("red", 2, "dot", "butt"))
    assert inked(drawn) == box(0, 49, 100, 51)


def test_a_pen_is_a_frozen_value():
    color = [1, 2, 3]
    first = pen(color, 4, join="miter")
    color[0] = 9
    assert first == eval(repr(first)) == pen("#010203", 4.0, "solid", "round", "miter")
    assert hash(first) == hash(eval(repr(first)))
    assert attrs.evolve(first, width=9) == pen((1, 2, 3), 9, join="miter") != first
    assert line(5, 0, attrs.evolve(first, width=9)).height == 9
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        first.width = 5
