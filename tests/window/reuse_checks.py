"""Checks that the OpenGL painter draws little again, and is right all the same."""

from itertools import product

from fishy.image import *  # noqa: F403
from tests.image.chance import Chance
from tests.window.comparing import GLASS, HEIGHT, OLD, PAPER, RED, WIDTH, agree, counting
from tests.window.easel import gaps

# ruff: noqa: F405


def a_crowd_of_every_kind_takes_few_draw_calls(easel):
    chance = Chance(1, "patches.png")
    shapes = [rotate(n % 3 * 20, scale(0.4, chance.shape())) for n in range(300)]
    picture = place_images(shapes, [(n * 37 % WIDTH, n * 0.8) for n in range(300)], PAPER)
    with counting() as counts:
        agree(easel, picture)
    assert counts["calls"] <= len(shapes) / 10


def dots(count, under=PAPER):
    for n in range(count):
        dot = circle(4, "solid", (n % 16 * 16, 0, 99))
        under = place_image(dot, n * 37 % 320, n * 0.37 % 240, under)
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
    spots = [(n * 37 % 220, n * 1.3) for n in range(120)]
    parts = [rotate(n % 3 * 20, ellipse(9, 6, "solid", (2 * n, 0, 99, 200))) for n in range(120)]
    for ground, zoom in product(("pink", GLASS, "transparent"), (1, 1.37)):
        board = empty_scene(220, 160, ground)
        easel.draw(PAPER)
        agree(easel, place_images(parts, spots, board), zoom, times=4)
        for gone in (20, 60, 61, 119, 120):
            kept = [*parts[:gone], *parts[gone + 1 :]], [*spots[:gone], *spots[gone + 1 :]]
            with counting() as counts:
                agree(easel, picture := place_images(*kept, board), zoom, why=(ground, gone))
            assert counts["instances"] < len(parts) / 2, (ground, gone, counts)
            easel.draw(picture, zoom)


def a_layer_is_right_when_two_of_its_parts_change_places(easel):
    red, blue, base = square(30, "solid", RED), square(30, "solid", "blue"), dots(100)
    for pair in ([red, blue], [blue, red], [red, red], [red, blue]):
        agree(easel, place_images(pair, [(50, 50)] * 2, base), times=40)


def many_copies_become_a_sprite_in_their_first_frame(easel):
    badge = place_image(star(5, "solid", "gold"), 6, 6, empty_scene(12, 12, "plum"))
    spots = [(8 + n % 20 * 15, 8 + n // 20 * 15) for n in range(300)]
    with counting() as counts:
        agree(easel, place_images([badge] * 300, spots, PAPER))
    assert counts["instances"] < 2 * len(spots)


def a_long_wavy_shape_becomes_one_quad(easel):
    top = [(x, 9 * (x % 20 > 0)) for x in range(0, 301, 10)]
    ground = polygon([*top, (300, 14), (0, 14)], "solid", RED)
    easel.draw(empty_image)  # so that no layer is left from another check
    for y in range(OLD):
        with counting() as counts:
            agree(easel, place_image(ground, 160.25, 99.5 + y, PAPER))
    assert counts["instances"] == 1


def a_sprite_takes_no_room_for_its_clear_margins(easel):
    atlas, clear = (
        easel.screen._renderer._placer._atlas,
        rectangle(280, 200, "solid", "transparent"),
    )
    fish = overlay_offset(
        overlay(star(14, "solid", RED), ellipse(60, 30, "solid", "teal")), 50, 20, clear
    )
    for picture, zoom in product((fish, flip_horizontal(fish), scale(0.9, fish)), (1, 1.37)):
        easel.draw(empty_image)
        before = atlas._spent
        for x in range(OLD):
            with counting() as counts:
                agree(easel, place_image(picture, 150 + x, 120, PAPER), zoom)
        assert counts["instances"] == 1
        assert 0 < atlas._spent - before < 100 * 60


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
    one_by_one = 1 + 5 + 2
    for t in range(OLD + 5):
        with counting() as counts:
            easel.draw(
                picture := place_images(
                    [ship, rotate(t + 1, ship)], [(50 + t, 50), (200, 99)], PAPER
                )
            )
    assert counts["instances"] == 1 + one_by_one  # one that turns is drawn in its parts
    agree(easel, picture)


def a_few_small_discs_are_right_as_they_drift(easel):
    eyes = beside(circle(4, "solid", "white"), circle(3, "solid", GLASS))
    face = overlay(eyes, circle(11, "solid", "teal"))
    for t in range(OLD):
        easel.draw(picture := place_images([face, eyes], [(50 + t / 3, 50), (99, 99)], PAPER))
    for zoom in (1, 1.37):
        agree(easel, picture, zoom, times=3)


def sprites_in_use_come_back_after_a_full_atlas(easel):
    ship = overlay(circle(5, "solid", "blue"), star(20, "solid", "gold"), text("Hi", 20, "red"))
    atlas = easel.screen._renderer._placer._atlas
    for t in range(3 * OLD):
        edition, pages, atlas.is_crowded = atlas.edition, atlas._pages[:1], t % OLD == 0
        atlas.age += 1000
        with counting() as counts:
            agree(easel, place_images([ship, ship], [(50 + t, 50), (200 - t, 99)], PAPER))
        assert (atlas.edition is not edition) == (t % OLD == 0)
        assert t < OLD or atlas._pages[0] is pages[0]  # a new one would hold up the frame
        assert counts["instances"] == 2 or t % OLD == 0 or t < OLD - 1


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


CHECKS = [
    a_crowd_of_every_kind_takes_few_draw_calls,
    what_stands_still_is_not_drawn_again,
    a_layer_never_shows_what_has_gone,
    a_layer_is_mended_where_a_few_of_its_parts_come_and_go,
    a_layer_is_right_when_two_of_its_parts_change_places,
    many_copies_become_a_sprite_in_their_first_frame,
    a_long_wavy_shape_becomes_one_quad,
    a_sprite_takes_no_room_for_its_clear_margins,
    a_part_that_starts_to_move_is_left_out_of_its_layer,
    a_clear_layer_shows_whatever_comes_under_it,
    a_map_under_a_camera_is_right_wherever_it_goes,
    a_picture_that_repeats_becomes_one_quad,
    a_few_small_discs_are_right_as_they_drift,
    sprites_in_use_come_back_after_a_full_atlas,
    more_than_the_atlas_holds_is_not_uploaded_again,
    all_is_right_when_the_atlas_is_emptied_or_the_scratch_is_full,
]
