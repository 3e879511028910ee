"""What test_painter.py checks: python -m tests.window.painter_checks GROUP"""

import sys
from collections import Counter
from contextlib import contextmanager
from itertools import product
from math import cos, sin

from PIL import Image as Pillow
from PIL import ImageOps

from fishy.image import *  # noqa: F403
from tests.image.chance import Chance, write_bitmap
from tests.image.chance_with_pens import CAPS, JOINS, STYLES, ChanceWithPens
from tests.window.easel import Easel, gaps, gaps_off_edges, worst_when_blurred

# ruff: noqa: F405

WIDTH, HEIGHT = 320, 240
PAPER = empty_scene(WIDTH, HEIGHT)
RED, GLASS = (200, 0, 0, 255), (200, 0, 0, 128)
OLD = (
    20  # frames, after which a picture that repeats is a sprite, and one that stands still a layer
)


def agree(easel, picture, zoom=1, times=1, why=None):
    """Check that the window differs from a saved picture at edges only."""
    shown, saved = easel.shown(picture, zoom, times), easel.saved(picture, zoom)
    counts = gaps_off_edges(shown, saved).histogram()
    # Each translucent layer rounds. A sliver may slip between Pillow's samples, and show no edge.
    assert sum(counts[4:]) <= 12, (why or picture, sum(counts[4:]))
    assert sum(counts[32:]) == 0, why or picture
    assert worst_when_blurred(shown, saved) <= 72, why or picture


@contextmanager
def counting():
    """Count what the painter asks of OpenGL."""
    from fishy.window._painter.device import Device

    counts, draw, upload, copy = Counter(), Device.draw, Device.upload, Device.copy

    def counted_draw(self, kinds, texture, instances, *rest):
        counts.update(calls=1, instances=len(instances) // 100)
        draw(self, kinds, texture, instances, *rest)

    def counted_upload(*arguments):
        counts.update(uploads=1)
        upload(*arguments)

    def counted_copy(self, source, *rest):
        counts.update(instances=int(source != self._swatch))  # that one only clears
        copy(self, source, *rest)

    Device.draw, Device.upload, Device.copy = counted_draw, counted_upload, counted_copy
    yield counts
    Device.draw, Device.upload, Device.copy = draw, upload, copy


def random_pictures_differ_at_edges_only(easel):
    for seed in range(60):
        zoom = (1, 1, 2, 1.37)[seed % 4]
        chance = (Chance, ChanceWithPens)[seed // 4 % 2](seed, "patches.png")
        picture = chance.scene(WIDTH / zoom, HEIGHT / zoom, 7)
        agree(easel, picture, zoom, why=seed)
        if seed < 24:
            agree(easel, picture, zoom, OLD, why=seed)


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


def a_round_shape_with_its_own_outline_is_one_instance(easel):
    makers = (lambda *how: circle(30, *how), lambda *how: rounded_rectangle(70, 41, 14, *how))
    pairs = [
        overlay(make("outline", pen(rim, 9)), make("solid", fill))
        for make, rim, fill in product(makers, (RED, GLASS), ("teal", (0, 99, 0, 60)))
    ]
    picture = place_images(pairs, [(40 + n % 4 * 80, 50 + n // 4 * 90) for n in range(8)], PAPER)
    with counting() as counts:
        agree(easel, picture)
    assert counts["instances"] == len(pairs)


def a_crowd_of_every_kind_takes_few_draw_calls(easel):
    chance = Chance(1, "patches.png")
    shapes = [rotate(n % 3 * 20, scale(0.4, chance.shape())) for n in range(300)]
    picture = place_images(shapes, [(n * 37 % WIDTH, n * 0.8) for n in range(300)], PAPER)
    with counting() as counts:
        agree(easel, picture)
    assert counts["calls"] <= len(shapes) / 10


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
        ):
            agree(easel, overlay(picture, PAPER))
            agree(easel, overlay(rotate(25, picture), PAPER))
    agree(easel, place_image(circle(1e6, "solid", RED), 100, 1e6 + 100, PAPER))
    agree(easel, place_image(square(1e40, "outline", RED), 0, 0, PAPER))
    agree(easel, scene_line(PAPER, -1e7, -1e7, 1e7, 1e7, RED))
    agree(easel, place_image(scale(9000, bitmap("patches.png")), 36_100, 120, PAPER))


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


def dots(count, under=PAPER):
    for n in range(count):
        under = place_image(
            circle(4, "solid", (n % 256, 0, 99)), n * 37 % 320, n * 0.37 % 240, under
        )
    return under


def what_stands_still_is_not_drawn_again(easel):
    hero = square(20, "solid", "gold")
    for x in range(6):  # built afresh each time
        with counting() as counts:
            easel.draw(place_image(hero, 30 * x, 50, dots(600)))
    assert counts["instances"] < 30
    painting = dots(600)
    for x in range(300):
        painting = scene_line(painting, x, 0, x, 30, "teal")
        with counting() as counts:
            easel.draw(painting)
        assert counts["instances"] < 200 or x < 3
    agree(easel, painting)


def a_layer_never_shows_what_has_gone(easel):
    base = dots(600)
    for picture in (
        dots(900, base),
        dots(300, base),
        base,
        dots(600, empty_scene(WIDTH, HEIGHT, "pink")),
        dots(600, empty_scene(WIDTH, HEIGHT, GLASS)),
        overlay(circle(50, "solid", GLASS), flip_vertical(base)),
        PAPER,
    ):
        for times in (1, 4):
            agree(easel, picture, times=times)


def a_layer_is_mended_where_a_few_of_its_parts_come_and_go(easel):
    spots = [(n * 37 % 220, n * 0.27) for n in range(600)]
    parts = [rotate(n % 3 * 20, ellipse(9, 6, "solid", (n % 256, 0, 99, 200))) for n in range(600)]
    for ground, zoom in product(("pink", GLASS, "transparent"), (1, 1.37)):
        board = empty_scene(220, 160, ground)
        easel.draw(PAPER)
        agree(easel, place_images(parts, spots, board), zoom, times=4)
        for gone in (20, 300, 301, 599, 600):
            kept = [*parts[:gone], *parts[gone + 1 :]], [*spots[:gone], *spots[gone + 1 :]]
            with counting() as counts:
                agree(easel, place_images(*kept, board), zoom, why=(ground, gone))
            assert counts["instances"] < len(parts) / 4, (ground, gone, counts)


def a_part_that_starts_to_move_is_left_out_of_its_layer(easel):
    below, hero = dots(600), square(9, "solid", "gold")
    for x in [0] * 4 + list(range(9)):
        picture = dots(40, place_image(hero, 50 + x, 50, below))
        with counting() as counts:
            easel.draw(picture)
    assert counts["instances"] == 1 + 16 + 1 + 40  # the layer leaves its top 16 loose
    agree(easel, picture)


def a_clear_layer_shows_whatever_comes_under_it(easel):
    glass, device = dots(600, empty_scene(300, 220, "transparent")), easel.screen._renderer._device
    wall = overlay_align("left", "top", rectangle(10, 200, "solid", "navy"), PAPER)
    others = [empty_scene(WIDTH, HEIGHT, "pink"), overlay(square(9, "solid", "lime"), PAPER)]
    for device.copies_quickly, other in product((False, True), others):
        easel.draw(PAPER)
        agree(easel, overlay(glass, wall), times=4)
        agree(easel, overlay(glass, other))
        agree(easel, overlay(glass, other), times=4)


def a_map_under_a_camera_is_right_wherever_it_goes(easel):
    tiles = [frame(square(16, "solid", color)) for color in ("tan", "teal", "gold")]
    level = above(*[beside(*[tiles[x * y % 7 % 3] for x in range(70)]) for y in range(40)])
    spots = [(9 * n, 4 * n) for n in range(40)] + [(-50, -20), (900, 500), (900, 500), (3, 3)]
    cheap = 0
    for x, y in spots:
        view = crop(x, y, WIDTH, HEIGHT, level)
        with counting() as counts:
            assert gaps(easel.shown(view), easel.saved(view)).getbbox() is None, (x, y)
        cheap += counts["instances"] == 1
    assert cheap > len(spots) * 2 / 3


def a_picture_that_repeats_becomes_one_quad(easel):
    ship = overlay(circle(5, "solid", "blue"), star(20, "solid", "gold"), text("Hi", 20, "red"))
    for t in range(OLD + 5):
        with counting() as counts:
            easel.draw(
                picture := place_images(
                    [ship, rotate(t + 1, ship)], [(50 + t, 50), (200, 99)], PAPER
                )
            )
    assert counts["instances"] == 2
    agree(easel, picture)


def a_few_small_discs_need_no_sprite(easel):
    eyes = beside(circle(4, "solid", "white"), circle(3, "solid", GLASS))
    face, atlas = overlay(eyes, circle(11, "solid", "teal")), easel.screen._renderer._placer._atlas
    spent = atlas._spent
    for t in range(OLD):
        easel.draw(picture := place_images([face, eyes], [(50 + t / 3, 50), (99, 99)], PAPER))
    for zoom in (1, 1.37):
        agree(easel, picture, zoom, times=3)
    assert atlas._spent == spent


def sprites_in_use_outlast_a_full_atlas(easel):
    ship = overlay(circle(5, "solid", "blue"), star(20, "solid", "gold"), text("Hi", 20, "red"))
    atlas = easel.screen._renderer._placer._atlas
    for t in range(OLD + 9):
        edition, atlas.is_crowded = atlas.edition, t >= OLD and t % 3 == 0
        atlas._age += 1000
        picture = place_images([ship, rotate(t + 1, ship)], [(50 + t, 50), (200, 99)], PAPER)
        with counting() as counts:
            agree(easel, picture)
        if t >= OLD:
            assert (atlas.edition is not edition) == (t % 3 == 0)
            assert counts["instances"] == (2 if t % 3 else 4)  # each is copied, and not drawn anew


def more_than_the_atlas_holds_is_not_uploaded_again(easel):
    letters = [text(chr(0x410 + n), 700, (9 * n % 256, 0, n)) for n in range(32)]

    def picture(t):
        return place_images(letters, [(t + 11 * n, 37 * n % 240) for n in range(32)], PAPER)

    easel.draw(picture(0))
    with counting() as counts:
        for t in range(1, 4):
            easel.draw(picture(t))
    assert counts["uploads"] == 0


def all_is_right_when_the_atlas_is_emptied_or_the_scratch_is_full(easel):
    chance, atlas = Chance(5, "patches.png"), easel.screen._renderer._placer._atlas
    picture = chance.scene(WIDTH, HEIGHT, 12)
    agree(easel, picture, times=OLD)
    edition, atlas._spent = atlas.edition, 10**9
    agree(easel, place_image(circle(1, "solid", RED), 0, 0, flip_vertical(picture)))
    agree(easel, picture)
    assert atlas.edition is not edition
    stars = [rotate(n, star(120, "solid", (n, 0, 0, 9))) for n in range(0, 72, 2)]
    agree(easel, overlay(*stars, PAPER))


GROUPS = {
    "what_pillow_does": [
        random_pictures_differ_at_edges_only,
        every_shape_has_as_much_ink_as_when_saved,
        every_pen_is_right_and_none_darkens_where_it_overlaps,
        wedges_are_right_and_a_pie_shows_no_seam,
        a_round_shape_with_its_own_outline_is_one_instance,
        large_and_huge_shapes_are_right,
        a_bitmap_wider_than_any_texture_is_whole,
        shapes_that_touch_show_no_seam,
        squares_below_a_pixel_keep_their_share_of_ink,
        deep_folds_and_endless_fractals_are_drawn,
    ],
    "little_again": [
        a_crowd_of_every_kind_takes_few_draw_calls,
        what_stands_still_is_not_drawn_again,
        a_layer_never_shows_what_has_gone,
        a_layer_is_mended_where_a_few_of_its_parts_come_and_go,
        a_part_that_starts_to_move_is_left_out_of_its_layer,
        a_clear_layer_shows_whatever_comes_under_it,
        a_map_under_a_camera_is_right_wherever_it_goes,
        a_picture_that_repeats_becomes_one_quad,
        a_few_small_discs_need_no_sprite,
        sprites_in_use_outlast_a_full_atlas,
        more_than_the_atlas_holds_is_not_uploaded_again,
        all_is_right_when_the_atlas_is_emptied_or_the_scratch_is_full,
    ],
}

if __name__ == "__main__":
    write_bitmap("patches.png")
    easel = Easel(WIDTH, HEIGHT)
    for check in GROUPS[sys.argv[1]]:
        check(easel)
        print(check.__name__)
