"""A call of every function that makes a picture. Releases pickled these, in tests/replays."""

from PIL import Image as Pillow

from fishy.image import *  # noqa: F403

# ruff: noqa: F405


def of_the_first_release():
    """Return the pictures that 8a3224d could make. `bitmap` needs the current folder's file."""
    dot, box = circle(5, "solid", "red"), square(20, "outline", (0, 0, 255, 99))
    sky = empty_scene(50, 40, "#8cf")
    return [
        empty_image, dot, box, sky, bitmap("picture-1.0.0.png"),
        ellipse(width=9, height=5, mode="solid", color=[1, 2, 3]),
        rectangle(9, 5.5, "solid", "Light Blue"), rounded_rectangle(20, 9, 3, "solid", "tan"),
        triangle(9, "solid", "tan"), regular_polygon(9, 6, "outline", "tan"),
        star(9, "solid", "gold"), radial_star(6, 4, 9, "solid", "gold"), line(9, -4, "black"),
        polygon([(0, 0), (9, 2), (3, 8)], "solid", "teal"), text("Fé\nsh", 12, "red", bold=True),
        overlay(dot, empty_image, box), underlay(box, dot), overlay_align("left", "top", dot, box),
        overlay_xy(dot, 3, 4, box), underlay_xy(box, 3, 4, dot), overlay_offset(dot, 3, 4, box),
        beside(dot, box), beside_align("top", dot, box), above(dot, box),
        above_align("left", dot, box), rotate(30, box), scale(2, dot), crop(1, 2, 5, 6, dot),
        flip_horizontal(beside(dot, box)), flip_vertical(above(dot, box)), frame(dot),
        place_image(dot, 3, 4, sky), place_image_align(dot, 3, 4, "left", "top", sky),
        place_images([dot, box], [(3, 4), (20, 20)], sky), scene_line(sky, 1, 2, 30, 20, "red"),
    ]  # fmt: skip


def every_kind():
    """Return those, and the pictures that 377e5af added."""
    dot, box, sky = circle(5, "solid", "red"), square(20, "solid", "tan"), empty_scene(50, 40)
    ink, corners = pen((0, 90, 0), 3, "dot", "butt", "miter"), [(0, 0), (30, 5), (9, 25)]
    bend = (2, 3, 40, 0.5, 30, 20, -40, 0.5)
    return [
        *of_the_first_release(),
        circle(9, "outline", ink), line(9, 4, pen("red", 2)), scene_line(sky, 1, 2, 30, 20, ink),
        rhombus(9, 60, "solid", "red"), star_polygon(9, 7, 3, "outline", "red"),
        wedge(9, 200, "solid", "red"), right_triangle(9, 5, "solid", "red"),
        isosceles_triangle(9, 50, "solid", "red"), triangle_sss(9, 8, 7, "solid", "red"),
        triangle_ass(50, 8, 7, "solid", "red"), triangle_sas(9, 50, 7, "solid", "red"),
        triangle_ssa(9, 8, 50, "solid", "red"), triangle_aas(50, 60, 7, "solid", "red"),
        triangle_asa(50, 8, 60, "solid", "red"), triangle_saa(9, 50, 60, "solid", "red"),
        color_list_to_bitmap(["red", (1, 2, 3)], 2, 1), bitmap(Pillow.new("RGB", (20, 9), "teal")),
        underlay_align("left", "top", box, dot), underlay_offset(box, 3, 4, dot),
        overlay_align_offset("left", "top", dot, 3, 4, box), scale_xy(2, 3, dot),
        underlay_align_offset("left", "top", box, 3, 4, dot), color_frame(ink, box),
        crop_align("left", "top", 4, 6, dot), put_image(dot, 3, 4, sky),
        place_images_align([dot], [(3, 4)], "left", "top", sky), add_line(dot, 0, 0, 20, 9, ink),
        add_polygon(dot, corners, "solid", "red"), scene_polygon(sky, corners, "outline", ink),
        add_curve(dot, *bend, ink), add_solid_curve(dot, *bend, "red"),
        scene_curve(sky, *bend, ink),
    ]  # fmt: skip
