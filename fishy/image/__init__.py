"""Pictures as values, after Racket's 2htdp/image. They need no display.

The origin is top left, y runs down, and sizes are in pixels.

>>> flag = beside(square(20, "solid", "blue"), square(20, "solid", "yellow"))
>>> flag.width, flag.height, flag.pixel(30, 10)
(40, 20, (255, 255, 0, 255))
"""

import sys
from inspect import isfunction

from fishy._usercode.hiding import NamingHiders

with NamingHiders():
    from fishy.image._bitmap import bitmap
    from fishy.image._color_lists import color_list_to_bitmap, image_to_color_list
    from fishy.image._combining import (
        above,
        above_align,
        beside,
        beside_align,
        overlay,
        overlay_align,
        overlay_align_offset,
        overlay_offset,
        overlay_xy,
        underlay,
        underlay_align,
        underlay_align_offset,
        underlay_offset,
        underlay_xy,
    )
    from fishy.image._drawing import (
        add_curve,
        add_line,
        add_polygon,
        add_solid_curve,
        scene_curve,
        scene_polygon,
    )
    from fishy.image._model.color import Color
    from fishy.image._model.image import Image, empty_image
    from fishy.image._pens import Pen, pen
    from fishy.image._polygons import rhombus, star_polygon, wedge
    from fishy.image._scenes import (
        empty_scene,
        place_image,
        place_image_align,
        place_images,
        place_images_align,
        put_image,
        scene_line,
    )
    from fishy.image._shapes import (
        circle,
        ellipse,
        line,
        polygon,
        radial_star,
        rectangle,
        regular_polygon,
        rounded_rectangle,
        square,
        star,
        triangle,
    )
    from fishy.image._text import text
    from fishy.image._transforms import (
        color_frame,
        crop,
        crop_align,
        flip_horizontal,
        flip_vertical,
        frame,
        rotate,
        scale,
        scale_xy,
    )
    from fishy.image._triangles import (
        isosceles_triangle,
        right_triangle,
        triangle_aas,
        triangle_asa,
        triangle_ass,
        triangle_saa,
        triangle_sas,
        triangle_ssa,
        triangle_sss,
    )

__all__ = [
    "Color", "Image", "Pen", "above", "above_align", "add_curve", "add_line", "add_polygon",
    "add_solid_curve", "beside", "beside_align", "bitmap", "circle", "color_frame",
    "color_list_to_bitmap", "crop", "crop_align", "ellipse", "empty_image", "empty_scene",
    "flip_horizontal", "flip_vertical", "frame", "image_to_color_list", "isosceles_triangle",
    "line", "overlay", "overlay_align", "overlay_align_offset", "overlay_offset", "overlay_xy",
    "pen", "place_image", "place_image_align", "place_images", "place_images_align", "polygon",
    "put_image", "radial_star", "rectangle", "regular_polygon", "rhombus", "right_triangle",
    "rotate", "rounded_rectangle", "scale", "scale_xy", "scene_curve", "scene_line",
    "scene_polygon", "square", "star", "star_polygon", "text", "triangle", "triangle_aas",
    "triangle_asa", "triangle_ass", "triangle_saa", "triangle_sas", "triangle_ssa", "triangle_sss",
    "underlay", "underlay_align", "underlay_align_offset", "underlay_offset", "underlay_xy",
    "wedge",
]  # fmt: skip

# A pickle names a function by its module. With this name, the private modules are free to move.
for _public in filter(isfunction, map(globals().get, __all__)):
    _public.__module__ = __name__

# Pickles from older releases name private modules. These are the ones that are gone.
for _gone in ("_changing", "_image", "_offsets"):
    sys.modules[f"{__name__}.{_gone}"] = sys.modules[__name__]
