import io
import math
import struct

import pytest
from PIL import Image as Pillow
from PIL import ImageOps

from fishy.image import *  # noqa: F403
from tests.worlds import Log

# ruff: noqa: F405

RED, WHITE, CLEAR = (255, 0, 0, 255), (255, 255, 255, 255), (0, 0, 0, 0)


def pixels(image):
    return [image.pixel(x, y) for y in range(image.height) for x in range(image.width)]


def ink(image):
    return sum(alpha for *_, alpha in pixels(image)) / 255


@pytest.mark.parametrize(
    ("image", "area"),
    [
        (circle(30, "solid", "red"), math.pi * 30**2),
        (circle(30, "outline", "red"), math.pi * (30**2 - 29**2)),
        (rotate(25, ellipse(80, 30, "solid", "red")), math.pi * 40 * 15),
        (triangle(60, "solid", "red"), math.sqrt(3) / 4 * 60**2),
        (regular_polygon(30, 6, "solid", "red"), 6 * math.sqrt(3) / 4 * 30**2),
        (rounded_rectangle(60, 40, 10, "solid", "red"), 60 * 40 - (4 - math.pi) * 10**2),
        (rounded_rectangle(60, 40, 0, "outline", "red"), 60 * 40 - 58 * 38),
        (rectangle(60, 40, "outline", "red"), 60 * 40 - 58 * 38),
        (polygon([(0, 0), (50, 0), (50, 50), (0, 50)], "outline", "red"), 50**2 - 48**2),
        (line(60, 80, "red"), 101),
        (rotate(30, crop(0, 0, 40, 40, circle(40, "solid", "red"))), math.pi * 40**2 / 4),
    ],
    ids=repr,
)
def test_a_shape_covers_its_area(image, area):
    assert ink(image) == pytest.approx(area, rel=0.015)


# As Racket 8.7 measures them.
@pytest.mark.parametrize(
    ("image", "size"),
    [
        (star(100, "solid", "red"), (162, 154)),
        (radial_star(7, 30, 100, "solid", "red"), (188, 193)),
        (regular_polygon(40, 7, "solid", "red"), (90, 88)),
        (polygon([(10, 10), (50, -20), (30, 40)], "solid", "red"), (40, 60)),
        (line(-30, 20, "red"), (31, 21)),
        (rotate(45, line(100, 0, "red")), (72, 72)),
        (rotate(45, crop(0, 0, 100, 100, circle(10, "solid", "red"))), (20, 20)),
        (rotate(45, frame(circle(10, "solid", "red"))), (28, 28)),
    ],
    ids=repr,
)
def test_sizes_are_rackets(image, size):
    assert (image.width, image.height) == size


def test_rotation_is_counter_clockwise():
    turned = rotate(90, beside(square(10, "solid", "white"), square(10, "solid", "red")))
    assert (turned.pixel(5, 5), turned.pixel(5, 15)) == (RED, WHITE)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (rotate(37, circle(20, "solid", "red")), circle(20, "solid", "red")),
        (scale(10, circle(5, "solid", "red")), circle(50, "solid", "red")),
        (flip_horizontal(star(30, "solid", "red")), star(30, "solid", "red")),
        (rotate(90, rectangle(10, 20, "solid", "red")), rectangle(20, 10, "solid", "red")),
        (flip_vertical(line(20, 20, "red")), line(20, -20, "red")),
        (
            overlay(circle(9, "solid", "red"), empty_scene(30, 30)),
            place_image(circle(9, "solid", "red"), 15, 15, empty_scene(30, 30)),
        ),
    ],
    ids=repr,
)
def test_the_same_shape_looks_the_same_however_it_was_built(one, other):
    assert one.looks_like(other)


def test_looks_like_notices_one_pixel_or_another_size():
    scene = empty_scene(30, 30)
    assert not scene.looks_like(place_image(square(1, "solid", "snow"), 3, 3, scene))
    assert not scene.looks_like(empty_scene(30, 31))


@pytest.mark.parametrize(
    "image",
    [
        circle(20, "solid", "white"),
        overlay(circle(9, "solid", "white"), star(30, "solid", "white")),
        rotate(20, text("Soft", 30, "white")),
    ],
    ids=repr,
)
def test_edges_are_smooth_and_have_no_dark_fringe(image):
    edge = [pixel for pixel in pixels(image) if 0 < pixel[3] < 255]
    assert len({alpha for *_, alpha in edge}) > 5
    assert {pixel[:3] for pixel in edge} == {(255, 255, 255)}


@pytest.mark.parametrize("side", [10, 10.5, 100 / 7])
@pytest.mark.parametrize("color", [RED, (255, 0, 0, 128)])
def test_adjacent_squares_leave_no_seam(side, color):
    tile = square(side, "solid", color)
    board = above(*[beside(*[tile] * 5)] * 5)
    centres = [((x + 0.5) * side, (y + 0.5) * side) for x in range(5) for y in range(5)]
    placed = place_images([tile] * 25, centres, empty_scene(5 * side, 5 * side, "transparent"))
    inside_turned = crop(round(2 * side), round(2 * side), 25, 25, rotate(30, board))
    for image in (board, scale(1.37, board), placed, inside_turned):
        assert set(pixels(image)) == {color}


def test_translucent_colours_blend_and_keep_their_value():
    glass = (0, 0, 255, 51)
    assert circle(9, "solid", (10, 20, 30, 9)).pixel(9, 9) == (10, 20, 30, 9)
    for shape in (square(18, "solid", glass), circle(9, "solid", glass)):
        assert overlay(shape, circle(9, "solid", "red")).pixel(9, 9) == (204, 0, 51, 255)
        assert overlay(shape, shape).pixel(9, 9) == pytest.approx((0, 0, 255, 92), abs=1)


def test_a_scene_crops_what_is_placed_on_it_wherever_it_goes():
    scene = place_image(circle(30, "solid", "red"), 20, 10, empty_scene(20, 20))
    for left in (scene, rotate(180, rotate(180, overlay(scene, scene))), flip_vertical(scene)):
        row = beside(left, empty_scene(20, 20, "transparent"))
        assert (row.pixel(19, 10), row.pixel(20, 10)) == (RED, CLEAR)


def test_only_the_visible_part_of_a_huge_shape_is_drawn():
    planet = place_image(circle(10**6, "solid", "red"), 10, 10**6 + 10, empty_scene(20, 20))
    assert (planet.pixel(10, 8), planet.pixel(10, 12)) == (WHITE, RED)


def test_a_shape_larger_than_one_stamp_has_no_joints():
    big = circle(400, "solid", "red")
    assert {big.pixel(x, y) for x in range(505, 520) for y in range(505, 520)} == {RED}


@pytest.mark.filterwarnings("ignore:text. Give a font")
@pytest.mark.parametrize("letter", "éßÅñΩλЖя←↑→↓")
def test_the_font_has_the_letter(letter):
    drawn = text(letter, 30, "black")
    assert ink(drawn) > 20
    assert not drawn.looks_like(text("\U000e0fff", 30, "black"))


def test_text_takes_several_lines_or_none():
    lines = [text(line, 20, "black") for line in ("one", "three")]
    both = text("one\r\nthree", 20, "black")
    assert (both.width, both.height) == (lines[1].width, 2 * lines[0].height)
    assert ink(both) == pytest.approx(ink(lines[0]) + ink(lines[1]), rel=0.03)
    assert (text("", 20, "black").width, text("", 20, "black").height) == (0, lines[0].height)
    assert text("e\u0301", 20, "black") == text("é", 20, "black")


def test_scaled_text_is_as_sharp_as_large_text():
    def blur(image):
        return sum(0 < alpha < 255 for *_, alpha in pixels(image))

    assert blur(scale(8, text("H", 10, "black"))) < 1.5 * blur(text("H", 80, "black"))


def test_a_saved_picture_and_a_notebook_show_the_same_pixels(tmp_path):
    image = overlay(star(20, "solid", (0, 90, 200, 99)), circle(9, "solid", "red"))
    image.save(tmp_path / "star.png")
    assert pixels(bitmap(tmp_path / "star.png")) == pixels(image)
    assert image._repr_png_() == (tmp_path / "star.png").read_bytes()
    assert Pillow.open(io.BytesIO(Log()._repr_png_())).size == (200, 100)
    assert empty_image._repr_png_() is None
    image.save(tmp_path / "star.jpg")
    assert bitmap(tmp_path / "star.jpg").pixel(0, 0) == pytest.approx(WHITE, abs=12)


@pytest.mark.parametrize(
    ("name", "mode", "stored", "options", "expected"),
    [
        ("a.png", "L", 90, {}, (90, 90, 90, 255)),
        ("a.png", "LA", (90, 40), {}, (90, 90, 90, 40)),
        ("a.png", "I;16", 90 * 257, {}, (90, 90, 90, 255)),
        ("a.png", "P", (9, 8, 7), {}, (9, 8, 7, 255)),
        ("a.png", "P", (9, 8, 7), {"transparency": 0}, CLEAR),
        ("a.gif", "P", (9, 8, 7), {}, (9, 8, 7, 255)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), {}, RED),
    ],
)
def test_bitmap_opens_what_people_save(tmp_path, name, mode, stored, options, expected):
    Pillow.new(mode, (8, 8), stored).save(tmp_path / name, **options)
    assert bitmap(tmp_path / name).pixel(4, 4) == pytest.approx(expected, abs=1)


def test_a_photo_is_turned_as_its_exif_says(tmp_path):
    photo, exif = Pillow.new("RGB", (32, 16), "white"), Pillow.Exif()
    photo.paste("black", (0, 0, 16, 16))
    exif[0x0112] = 6  # turn it clockwise, so that the left comes to the top
    photo.save(tmp_path / "photo.jpg", exif=exif)
    image = bitmap(tmp_path / "photo.jpg")
    assert (image.width, image.height) == (16, 32)
    assert image.pixel(8, 4)[0] < 9 < 246 < image.pixel(8, 28)[0]


@pytest.mark.parametrize("turn", range(10))
def test_a_photo_opens_upright_whatever_other_tags_it_has(tmp_path, turn):
    photo, exif = Pillow.frombytes("L", (3, 2), bytes(range(0, 240, 40))), Pillow.Exif()
    exif[0x0112] = turn
    photo.save(tmp_path / "plain.png", exif=exif)
    tags = [(0x0112, 3, 1, turn), (0x011A, 2, 4, 0x636261)]  # its resolution is the text "abc"
    block = struct.pack("<4sIH", b"II*\0", 8, 2) + b"".join(struct.pack("<HHII", *t) for t in tags)
    photo.save(tmp_path / "odd.png", exif=block + bytes(4))
    photo.save(tmp_path / "damaged.png", exif=b"nonsense")
    with Pillow.open(tmp_path / "plain.png") as plain:
        assert bitmap(tmp_path / "odd.png").looks_like(bitmap(ImageOps.exif_transpose(plain)))
    assert bitmap(tmp_path / "damaged.png").looks_like(bitmap(photo))


def test_a_bitmap_scales_turns_and_crops_like_a_shape(tmp_path):
    flag = beside(square(40, "solid", "red"), square(40, "solid", "white"))
    flag.save(tmp_path / "flag.png")
    for change in (flip_horizontal, lambda i: scale(3, i), lambda i: scale(0.1, i)):
        assert change(bitmap(tmp_path / "flag.png")).looks_like(change(flag))
    turned = rotate(90, crop(30, 0, 20, 10, bitmap(tmp_path / "flag.png")))
    assert turned.looks_like(rotate(90, crop(30, 0, 20, 10, flag)))


def test_bitmap_sees_a_file_change(tmp_path):
    for side in (5, 9):
        square(side, "solid", "red").save(tmp_path / "a.png")
        assert bitmap(tmp_path / "a.png").width == side


@pytest.mark.parametrize("length", [0, 5, 60])
def test_a_broken_file_is_named(tmp_path, length):
    (tmp_path / "cut.png").write_bytes(star(50, "solid", "red")._repr_png_()[:length])
    with pytest.raises(ValueError, match=r"bitmap: .*cut\.png"):
        bitmap(tmp_path / "cut.png")


def test_a_backdrop_is_right_each_time_and_wherever_it_goes():
    backdrop = place_image(circle(3, "solid", "red"), 5, 5, empty_scene(20, 10))
    for x in (12, 14, 16, 16):
        scene = place_image(square(2, "solid", "blue"), x, 5, backdrop)
        assert [scene.pixel(at, 5) for at in (5, x - 2, x)] == [RED, WHITE, (0, 0, 255, 255)]
    assert [beside(backdrop, backdrop).pixel(x, 5) for x in (5, 15, 25)] == [RED, WHITE, RED]


def test_squares_shrunk_below_a_pixel_keep_their_share_of_ink():
    black, clear = (square(1, "solid", color) for color in ("black", "transparent"))
    chessboard = above(*[beside(*[black, clear] * 8), beside(*[clear, black] * 8)] * 8)
    assert set(pixels(scale(0.5, chessboard))) == {(0, 0, 0, 128)}


def test_a_fractal_may_go_on_far_below_what_can_be_seen():
    spiral = empty_image
    for _ in range(700):
        spiral = overlay(scale(0.5, spiral), text("o", 20, "red"))
    assert ink(rotate(10, spiral)) > 10
