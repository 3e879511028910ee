"""Pictures as values, after Racket's 2htdp/image. They need no display.

The origin is top left, y runs down, and sizes are in pixels.

>>> flag = beside(square(20, "solid", "blue"), square(20, "solid", "yellow"))
>>> flag.width, flag.height, flag.pixel(30, 10)
(40, 20, (255, 255, 0, 255))
"""

from fishy.image._bitmap import bitmap
from fishy.image._changing import crop, flip_horizontal, flip_vertical, frame, rotate, scale
from fishy.image._color import Color
from fishy.image._combining import (
    above,
    above_align,
    beside,
    beside_align,
    overlay,
    overlay_align,
    overlay_offset,
    overlay_xy,
    underlay,
    underlay_xy,
)
from fishy.image._image import Image, empty_image
from fishy.image._scenes import (
    empty_scene,
    place_image,
    place_image_align,
    place_images,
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

__all__ = [
    "Color", "Image", "above", "above_align", "beside", "beside_align", "bitmap", "circle", "crop",
    "ellipse", "empty_image", "empty_scene", "flip_horizontal", "flip_vertical", "frame", "line",
    "overlay", "overlay_align", "overlay_offset", "overlay_xy", "place_image", "place_image_align",
    "place_images", "polygon", "radial_star", "rectangle", "regular_polygon", "rotate",
    "rounded_rectangle", "scale", "scene_line", "square", "star", "text", "triangle", "underlay",
    "underlay_xy",
]  # fmt: skip
