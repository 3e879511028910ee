"""Triangles, wedges, drawing on a picture, colour lists, and Pillow's images."""

import pickle

import pytest
from PIL import Image as Pillow

from fishy.image import *  # noqa: F403
from tests.image.chance import write_bitmap
from tests.image.chance_with_pens import ChanceWithPens

# ruff: noqa: F405

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
LOOK, DOT, TILE = ("solid", "red"), circle(5, "solid", "red"), square(40, "solid", "tan")
POINTS = [(0, 0), (30, 5), (10, 50)]


def size(image):
    return image.width, image.height


def test_the_seven_ways_to_give_a_triangle_agree():
    a, b, c, at_a, at_b, at_c = 50, 40, 30, 90, 53.1301024, 36.8698976
    for drawn in (
        triangle_sss(a, b, c, *LOOK),
        triangle_ass(at_a, b, c, *LOOK),
        triangle_sas(a, at_b, c, *LOOK),
        triangle_ssa(a, b, at_c, *LOOK),
        triangle_aas(at_a, at_b, c, *LOOK),
        triangle_asa(at_a, b, at_c, *LOOK),
        triangle_saa(a, at_b, at_c, *LOOK),
    ):
        assert drawn.looks_like(flip_vertical(right_triangle(30, 40, *LOOK)))


@pytest.mark.parametrize(
    ("angle", "expected"),
    [
        (0, (40, 0)),
        (30, (40, 20)),
        (90, (40, 40)),
        (180, (80, 40)),
        (210, (80, 60)),
        (360, (80, 80)),
    ],
)
def test_a_wedge_has_the_smallest_box(angle, expected):
    assert size(wedge(40, angle, *LOOK)) == expected


def test_a_whole_wedge_has_no_cut():
    assert wedge(20, 360, "outline", pen("red", 4)).pixel(28, 20) == CLEAR


def test_scale_xy_keeps_the_other_side_of_a_flat_picture_and_the_detail_of_a_bitmap():
    assert size(scale_xy(0, 1, TILE)) == (0, 40)
    assert scale_xy(2, 2, DOT) == scale(2, DOT)
    stripes = color_list_to_bitmap(["red"] * 64 + ["blue"] * 64, 64, 2)
    assert image_to_color_list(scale_xy(1 / 64, 1, stripes)) == [RED, (0, 0, 255, 255)]
    hollow = scale_xy(4, 1, square(20, "outline", pen("red", 3, join="miter")))
    assert [hollow.pixel(*at) for at in ((11, 9), (12, 9), (40, 2), (40, 3))] == [RED, CLEAR] * 2


def test_lines_from_corner_to_corner_leave_a_tile_its_size():
    for ink in ("red", pen("red", 6)):
        cross = add_line(add_line(TILE, 0, 0, 40, 40, ink), 40, 0, 0, 40, ink)
        assert size(cross) == (40, 40)
    assert cross.looks_like(flip_horizontal(cross))


def test_a_line_that_leaves_a_picture_keeps_all_of_its_ink():
    longer = add_line(TILE, -20, 20, 60, 20, pen("red", 10, cap="projecting"))
    assert (size(longer), longer.pixel(0, 15), longer.pixel(89, 24)) == ((90, 40), RED, RED)
    assert longer.pixel(25, 0) == TILE.pixel(0, 0) != longer.pixel(24, 0)


def test_a_fine_line_shows_on_the_far_edge_and_on_nothing():
    assert add_line(TILE, 40, 0, 40, 40, "red").pixel(39, 20) == RED
    alone = add_line(empty_image, 0, 0, 30, 0, "red")
    assert (size(alone), alone.pixel(15, 0)) == ((30, 1), RED)


def test_a_polygon_on_a_scene_lies_between_pixels_if_its_points_do():
    strip = [(2.5, 0), (6, 0), (6, 9), (2.5, 9)]
    drawn = scene_polygon(empty_scene(9, 9, "transparent"), strip, *LOOK)
    assert [drawn.pixel(x, 4)[3] for x in (1, 2, 3, 6)] == pytest.approx([0, 128, 255, 0], abs=1)


def test_racket_has_more_colour_names_but_css_keeps_its_own():
    shades = ["violet red", "Light Brown", "medium goldenrod", "green"]
    assert image_to_color_list(color_list_to_bitmap(shades, 4, 1)) == [
        (208, 32, 144, 255), (183, 111, 87, 255), (234, 234, 173, 255), (0, 128, 0, 255),
    ]  # fmt: skip


def test_a_picture_survives_the_trip_through_a_colour_list():
    picture = beside(star(20, "solid", (9, 99, 199, 150)), TILE)
    colors = image_to_color_list(picture)
    assert colors[3 * picture.width + 20] == picture.pixel(20, 3)
    assert image_to_color_list(color_list_to_bitmap(iter(colors), *size(picture))) == colors
    assert image_to_color_list(empty_image) == []
    assert size(color_list_to_bitmap([], 0, 7)) == (0, 7)


@pytest.mark.parametrize(
    ("mode", "value", "expected"),
    [
        ("RGB", (1, 2, 3), (1, 2, 3, 255)),
        ("RGBA", (1, 2, 3, 4), (1, 2, 3, 4)),
        ("L", 70, (70, 70, 70, 255)),
        ("1", 1, (255, 255, 255, 255)),
        ("I;16", 257 * 70, (70, 70, 70, 255)),
        ("I", 70, (70, 70, 70, 255)),
        ("CMYK", (0, 255, 255, 0), RED),
    ],
)
def test_a_pillow_image_of_any_mode_is_a_bitmap(mode, value, expected):
    assert bitmap(Pillow.new(mode, (3, 2), value)).pixel(2, 1) == expected


@pytest.mark.parametrize("side", [3, 300])
def test_a_bitmap_does_not_change_with_its_pillow_image(side):
    source = Pillow.new("RGBA", (side, side), "red")
    before = bitmap(source)
    source.putpixel((1, 1), (0, 0, 255, 255))
    assert before.pixel(1, 1) == RED != bitmap(source).pixel(1, 1)
    assert pickle.loads(stored := pickle.dumps(before)) == before != bitmap(source)
    assert len(stored) < 4 * side * side + 400
    assert eval(repr(before)) == before if side == 3 else len(repr(before)) < 50


def test_a_pillow_image_whose_file_is_closed_says_so(tmp_path):
    with Pillow.open(write_bitmap(tmp_path / "patches.png")) as unread:
        pass
    with pytest.raises(ValueError, match="bitmap: cannot read the Pillow image"):
        bitmap(unread)


def test_repr_and_pickle_rebuild_random_pictures(tmp_path):
    chance = ChanceWithPens(2, write_bitmap(tmp_path / "patches.png"))
    pictures = [chance.picture(2) for _ in range(150)]
    pictures += [
        add_polygon(TILE, iter(POINTS), *LOOK),
        scene_polygon(TILE, points=map(list, POINTS), mode="outline", color="red"),
        place_images_align(iter([DOT] * 3), iter(POINTS), "left", "top", TILE),
        put_image(DOT, 1, 2, scene=TILE),
        crop_align("left", "top", 9, 9, TILE),
        overlay_align_offset("left", "top", DOT, 1, 2, underlay_offset(TILE, 3, 4, DOT)),
        underlay_align_offset("left", "top", DOT, 1, 2, underlay_align("left", "top", TILE, DOT)),
    ]
    for picture in pictures:
        assert eval(repr(picture)) == picture == pickle.loads(pickle.dumps(picture))


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        ('pen(4, "red")', TypeError, r"pen: .* as color.*pen\(color, width, style='solid'"),
        ('pen("red", -1)', ValueError, "pen: .* as width"),
        ('pen("red", 1e200)', ValueError, "0 to 10,000 as width"),
        ('pen("red", 2, "long dash")', ValueError, 'as style.*Did you mean "long-dash"'),
        ('pen("red", 2, cap="square")', ValueError, '"projecting" or "butt" as cap'),
        ('pen("red", 2, join="mitre")', ValueError, 'Did you mean "miter"'),
        ('circle(9, "solid", pen("red", 2))', TypeError, 'circle: .*make the mode "outline"'),
        ('scene_polygon(TILE, POINTS, "solid", pen("red", 2))', TypeError, "draws only lines"),
        ('text("a", 9, pen("red", 2))', TypeError, r"text: .* as color, given pen\('red', 2\)"),
        ("triangle_sss(10, 3, 4, *LOOK)", ValueError, "at most 7 as side_a.*too short to meet"),
        ("triangle_aas(100, 80, 9, *LOOK)", ValueError, "less than 180 as angle_a and angle_b"),
        ("triangle_saa(9, -5, 30, *LOOK)", ValueError, "triangle_saa: .* as angle_b"),
        ("star_polygon(9, 8, 2, *LOOK)", ValueError, "as step.*Try 1, 3, 5, 7"),
        ("wedge(9, 400, *LOOK)", ValueError, "0 to 360 as angle"),
        ('rhombus(9, "solid", "red", 30)', TypeError, r"rhombus\(side, angle, mode, color\)"),
        ('add_line(0, 0, 9, 9, "red", TILE)', TypeError, "add_line: .* as image"),
        ('add_curve(TILE, 0, 0, 0, None, 9, 9, 0, 1, "red")', TypeError, "as pull1"),
        ('add_curve(TILE, 0, 0, 0, 1, 9, 9, 0, 1, "bleu")', ValueError, "add_curve: .*blue"),
        ("add_polygon(TILE, POINTS[:2], *LOOK)", ValueError, "three .* as points"),
        ("scale_xy(1, -1, DOT)", ValueError, "as y_factor"),
        ('crop_align("top", "left", 5, 5, DOT)', ValueError, "as x_place"),
        ('color_frame(DOT, "red")', TypeError, r"color_frame\(color, image\)"),
        ("put_image(DOT, 1, 2, None)", TypeError, "put_image: .* as scene"),
        ('place_images_align([DOT], [], "left", "top", TILE)', ValueError, "as positions"),
        ('color_list_to_bitmap(["red"] * 5, 2, 3)', ValueError, "6 colours.*given 5"),
        ('color_list_to_bitmap(b"abc", 1, 1)', ValueError, "4 bytes.*given 3"),
        ('color_list_to_bitmap(["bleu"], 1, 1)', ValueError, "each of colors.*blue"),
        ("color_list_to_bitmap([], 1.5, 0)", TypeError, "as width"),
        ("image_to_color_list(3)", TypeError, "image_to_color_list: .* as image"),
        ("bitmap(DOT)", TypeError, "or a Pillow image as path"),
    ],
)
def test_a_mistake_names_the_function_and_the_argument(call, kind, words):
    with pytest.raises(kind, match=words):
        eval(call)
