"""What test_painter.py checks: python -m tests.window.painter_checks GROUP"""

import sys
from itertools import product
from math import cos, sin
from random import Random
from unittest.mock import patch

from PIL import Image as Pillow
from PIL import ImageChops, ImageFilter, ImageOps

from fishy.image import *  # noqa: F403
from tests.image.chance import Chance, write_bitmap
from tests.image.chance_with_pens import CAPS, JOINS, STYLES, ChanceWithPens
from tests.window import reuse_checks
from tests.window.comparing import GLASS, HEIGHT, OLD, PAPER, RED, WIDTH, agree
from tests.window.easel import Easel

# ruff: noqa: F405


def random_pictures_differ_at_edges_only(easel):
    for seed in range(60):
        zoom = (1, 1, 2, 1.37)[seed % 4]
        chance = (Chance, ChanceWithPens)[seed // 4 % 2](seed, "patches.png")
        picture = chance.scene(WIDTH / zoom, HEIGHT / zoom, 7)
        agree(easel, picture, zoom, why=seed)
        if seed < 24:
            agree(easel, picture, zoom, OLD, why=seed)


def a_shape_that_the_corner_of_the_window_cuts_keeps_its_outline(easel):
    for seed in range(26):
        dice = Random(seed)
        shape = dice.choice([ellipse, rectangle])(*dice.sample(range(60, 90), 2), "solid", GLASS)
        spots = [
            (x + dice.uniform(-30, 30), y + dice.uniform(-30, 30))
            for x, y in product((0, WIDTH), (0, HEIGHT))
        ]
        turned = [rotate(dice.choice([0, dice.uniform(0, 360)]), shape) for _ in spots]
        agree(easel, place_images(turned, spots, PAPER), why=seed + 1)


def every_shape_has_as_much_ink_as_when_saved(easel):
    def ink(pixels):
        counts = ImageOps.invert(pixels.convert("L")).histogram()
        return sum(level * count for level, count in enumerate(counts)) / 255

    for seed in range(120):
        chance = (Chance, ChanceWithPens)[seed % 2](seed, "patches.png")
        picture = overlay(rotate(chance.choice([0, chance.uniform(0, 360)]), chance.shape()), PAPER)
        shown, saved = ink(easel.shown(picture)), ink(easel.saved(picture))
        # Where two sides of an outline pass through one pixel, the window adds them up.
        is_open = "'outline'" in repr(picture) and "circle" not in repr(picture)
        assert 0.94 * saved - 3 <= shown <= (1.5 if is_open else 1.06) * saved + 3, picture


def every_pen_is_right_and_none_darkens_where_it_overlaps(easel):
    for color, (cap, style), join in product(
        (RED, GLASS), zip(CAPS, STYLES[::2], strict=True), JOINS
    ):
        ink = pen(color, 13, style, cap, join)
        picture = scene_polygon(PAPER, [(20, 20), (130, 90), (120, 25), (25, 100)], "outline", ink)
        picture = scene_curve(picture, 30, 220, 30, 2.5, 130, 220, -30, 2.5, ink)
        picture = scene_line(picture, 170, 20, 300, 45, ink)
        picture = place_image(rotate(20, triangle(90, "outline", ink)), 240, 115, picture)
        picture = place_image(scale_xy(4, 0.8, star(25, "solid", color)), 235, 210, picture)
        for times in (1, OLD):
            agree(easel, picture, times=times)
            assert easel.shown(picture).getchannel("G").getextrema()[0] >= 254 - color[3]


def wedges_are_right_and_a_pie_shows_no_seam(easel):
    angles = (9, 45, 89, 90, 91, 179, 180, 181, 269, 270, 300, 359, 360)
    spots = [(32 + n % 5 * 64, 40 + n // 5 * 80) for n in range(len(angles))]
    for color, turn in product((RED, GLASS), (0, 40)):
        wedges = [rotate(turn, wedge(30, angle, "solid", color)) for angle in angles]
        agree(easel, place_images(wedges, spots, PAPER))
    quarter = flip_vertical(wedge(60, 90, "solid", GLASS))
    pie = overlay_align("right", "bottom", quarter, wedge(60, 270, "solid", GLASS))
    middle = easel.shown(overlay(rotate(33, pie), PAPER)).crop((142, 102, 178, 138))
    assert all(high - low <= 2 for low, high in middle.getextrema())


def a_round_shape_with_its_own_outline_is_right(easel):
    makers = (lambda *how: circle(30, *how), lambda *how: rounded_rectangle(70, 41, 14, *how))
    pairs = [
        overlay(make("outline", pen(rim, 9)), make("solid", fill))
        for make, rim, fill in product(makers, (RED, GLASS), ("teal", (0, 99, 0, 60)))
    ]
    picture = place_images(pairs, [(40 + n % 4 * 80, 50 + n // 4 * 90) for n in range(8)], PAPER)
    agree(easel, picture)


def large_and_huge_shapes_are_right(easel):
    waves = [(x, 70 * sin(x / 20)) for x in range(0, 300, 6)]
    spiral = [((20 + 4 * n) * cos(n / 3), (20 + 4 * n) * sin(n / 3)) for n in range(30)]
    for color in (RED, GLASS):
        for picture in (
            circle(115, "solid", color),
            ellipse(310, 200, "solid", color),
            ellipse(310, 60, "outline", color),
            rounded_rectangle(280, 200, 40, "solid", color),
            rectangle(260, 190, "solid", color),
            star(150, "solid", color),
            polygon([*waves, (300, 150), (0, 150)], "solid", color),
            flip_vertical(polygon([*waves, (294, 150), (0, 150)], "solid", color)),
            polygon(spiral + [(0.7 * x, 0.7 * y) for x, y in spiral[::-1]], "solid", color),
            scale(12, triangle(18, "outline", color)),
            text("Wj", 190, color),
            text("سلام x̄\nשלום 12", 70, color),
        ):
            agree(easel, overlay(picture, PAPER))
            agree(easel, overlay(rotate(25, picture), PAPER))
    agree(easel, place_image(circle(1e6, "solid", RED), 100, 1e6 + 100, PAPER))
    agree(easel, place_image(square(1e40, "outline", RED), 0, 0, PAPER))
    agree(easel, scene_line(PAPER, -1e7, -1e7, 1e7, 1e7, RED))
    agree(easel, place_image(scale(9000, bitmap("patches.png")), 36_100, 120, PAPER))


def hills_are_smooth_however_steep_and_whichever_way_up(easel):
    for seed in range(24):
        dice, top, y = Random(seed), [], 100
        for x in range(0, 301, 25):  # with cliffs, plains, and in some of them plains at the base
            for _ in range(dice.choice([1, 1, 2])):
                y = dice.choice([y, y * 0.9, dice.uniform(0, 180), 180 if seed % 4 else 200])
                top.append((x, y))
        corners = [(0, 0), *top[2:-2], (300, 0), (300, 200), (0, 200)][:: dice.choice([1, -1])]
        start, way = dice.randrange(len(corners)), dice.choice([1, -1])
        hill = polygon([(x, way * y) for x, y in corners[start:] + corners[:start]], "solid", RED)
        picture = overlay(rotate(dice.choice([0, 0, 25]), hill), PAPER)
        agree(easel, picture, dice.choice([1, 1.37]), why=seed + 1)
    waves = [(x, 40 * sin(x / 20)) for x in range(0, 301, 3)]
    agree(easel, overlay(polygon([*waves, (300, 180), (0, 180)], "solid", RED), PAPER))
    slope = polygon([(0, 0), (300, 60), (300, 200), (0, 200)], "solid", RED)
    picture = place_image(slope, 160, 120, PAPER)
    shown, saved = (way(picture).crop((20, 0, 300, 200)) for way in (easel.shown, easel.saved))
    assert ImageChops.difference(shown, saved).getchannel("G").getextrema()[1] <= 32


def a_fold_keeps_its_order_and_places_whichever_side_it_grows_on(easel):
    for seed in range(6):
        dice, fold = Random(seed), square(20, "solid", "black")
        for _ in range(90):
            part = dice.choice([rectangle, rectangle, ellipse])(
                dice.uniform(1, 6), dice.uniform(9, 200), "solid", tuple(dice.randbytes(4))
            )
            pair = (fold, part)[:: dice.choice([[1], [-1], [1, -1]][seed % 3])]
            fold = dice.choice([beside, beside, overlay])(*pair)
        agree(easel, overlay(fold, PAPER), (1, 1.37)[seed % 2], why=seed + 1)


def a_bitmap_wider_than_any_texture_is_whole(easel):
    strip = Pillow.new("RGB", (40_000, 30), "teal")
    strip.paste("gold", (32_700, 0, 32_800, 30))
    strip.save("strip.png")
    for zoom in (1, 1.5):
        agree(easel, place_image(bitmap("strip.png"), 20_000 - 32_650, 50, PAPER), zoom)


def shapes_that_touch_show_no_seam(easel):
    def board(tile):
        return above(*[beside(*[tile] * 9)] * 9)

    def halves(side, color):
        upper, lower = [(0, 0), (side, 0), (0, side)], [(side, 0), (side, side), (0, side)]
        return overlay(polygon(upper, "solid", color), polygon(lower, "solid", color))

    Pillow.new("RGBA", (10, 10), RED).save("tile.png")
    tiles = [square(side, "solid", color) for side in (10, 100 / 7) for color in (RED, GLASS)]
    tiles += [bitmap("tile.png"), crop(5, 5, 12, 12, circle(11, "solid", RED))]
    centres = [(x * 12.5, y * 12.5) for x in range(9) for y in range(9)]
    pictures = [board(tile) for tile in tiles]
    pictures += [halves(side, color) for side in (56, 150) for color in (RED, GLASS)]
    pictures += [place_images([square(12.5, "solid", GLASS)] * 81, centres, empty_scene(99, 99))]
    changes = [lambda i: i, lambda i: scale(1.37, i), flip_vertical, lambda i: rotate(33, i)]
    for picture in pictures:
        for change in changes:
            for times in (1, OLD):
                shown = easel.shown(overlay(change(picture), PAPER), times=times)
                middle = shown.crop((142, 102, 178, 138))
                assert all(high - low <= 2 for low, high in middle.getextrema()), change(picture)
                assert middle.getpixel((0, 0))[1] < 200


def nothing_shows_between_a_roof_and_its_walls(easel):
    for seed in range(20):
        dice = Random(seed)
        side, turn = dice.uniform(20, 90), dice.uniform(0, 360)
        walls = beside(square(side / 2, "solid", RED), square(side / 2, "solid", (0, 0, 200)))
        house = rotate(turn, above(triangle(side, "solid", (90, 0, 90)), walls))
        picture = overlay(dice.choice([house, flip_vertical(house)]), PAPER)
        shown = easel.shown(picture)
        # None of the three has any green, so whatever there is inside them has come through.
        inside = easel.saved(picture).getchannel("G").filter(ImageFilter.MaxFilter(5))
        assert shown.getchannel("G").histogram(inside.point([255] + [0] * 255))[3:] == [0] * 253
        agree(easel, picture, why=seed + 1)


def squares_below_a_pixel_keep_their_share_of_ink(easel):
    black, clear = (square(1, "solid", color) for color in ("black", "transparent"))
    chessboard = above(*[beside(*[black, clear] * 16), beside(*[clear, black] * 16)] * 16)
    shown = easel.shown(scale(0.5, chessboard)).crop((1, 1, 15, 15))
    assert all(126 <= low <= high <= 129 for low, high in shown.getextrema())


def deep_folds_and_endless_fractals_are_drawn(easel):
    fold = spiral = empty_image
    for n in range(3000):
        fold = (beside if n % 2 else overlay)(fold, square(0.2, "solid", "red"))
    for _ in range(700):
        spiral = overlay(rotate(9, scale(0.5, spiral)), text("o", 60, "red"))
    agree(easel, overlay(spiral, fold, PAPER))


def every_texture_unit_has_a_texture_in_every_draw(easel):
    from pyglet import gl

    def draw(*arguments):
        for unit in (2, 1, 0):
            gl.glActiveTexture(gl.GL_TEXTURE0 + unit)
            gl.glGetIntegerv(gl.GL_TEXTURE_BINDING_2D, texture := gl.GLint())
            bound.append(texture.value)
        usual(*arguments)

    bound, usual = [], gl.glDrawArraysInstanced
    with patch.object(gl, "glDrawArraysInstanced", draw):
        easel.draw(circle(9, "solid", "red"))
        easel.draw(Chance(1, "patches.png").scene(WIDTH, HEIGHT, 7))
    assert bound
    assert all(bound)


GROUPS = {
    "what_pillow_does": [
        every_texture_unit_has_a_texture_in_every_draw,  # first, before any picture has made one
        random_pictures_differ_at_edges_only,
        a_shape_that_the_corner_of_the_window_cuts_keeps_its_outline,
        every_shape_has_as_much_ink_as_when_saved,
        every_pen_is_right_and_none_darkens_where_it_overlaps,
        wedges_are_right_and_a_pie_shows_no_seam,
        a_round_shape_with_its_own_outline_is_right,
        large_and_huge_shapes_are_right,
        hills_are_smooth_however_steep_and_whichever_way_up,
        a_fold_keeps_its_order_and_places_whichever_side_it_grows_on,
        a_bitmap_wider_than_any_texture_is_whole,
        shapes_that_touch_show_no_seam,
        nothing_shows_between_a_roof_and_its_walls,
        squares_below_a_pixel_keep_their_share_of_ink,
        deep_folds_and_endless_fractals_are_drawn,
    ],
    "little_again": reuse_checks.CHECKS,
}

if __name__ == "__main__":
    write_bitmap("patches.png")
    easel = Easel(WIDTH, HEIGHT)
    for check in GROUPS[sys.argv[1]]:
        check(easel)
        print(check.__name__)
