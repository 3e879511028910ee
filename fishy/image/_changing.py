"""The functions that make a picture from one other."""

import math

from fishy.image import _arguments as check
from fishy.image._figures import Rectangle
from fishy.image._functions import picture_function, remembered
from fishy.image._geometry import Box, Matrix, box_around, clamp, scaling
from fishy.image._group import Cropped, Group, Transformed
from fishy.image._image import Image, empty_image


@remembered
@picture_function
def rotate(degrees: float, image: Image) -> Image:
    """Return the picture turned counter-clockwise, in the smallest box that holds it.

    >>> from fishy.image import ellipse
    >>> rotate(30, ellipse(70, 20, "solid", "olive")).height
    39
    """
    degrees, image = check.number("degrees", degrees) % 360, check.image("image", image)
    if degrees == 0:
        return image
    # Rounded, so that right angles are exact.
    cos, sin = (round(part(math.radians(degrees)), 15) for part in (math.cos, math.sin))
    turn = Matrix(cos, sin, 0, -sin, cos, 0)
    left, top, right, bottom = _tight_box(image, turn)
    return _transformed(image, turn._replace(dx=-left, dy=-top), right - left, bottom - top)


@remembered
@picture_function
def scale(factor: float, image: Image) -> Image:
    """Return the picture so many times as large. Shapes and text stay sharp.

    >>> from fishy.image import star
    >>> scale(4, star(10, "solid", "purple")).width
    65
    """
    factor, image = check.size("factor", factor), check.image("image", image)
    return _transformed(image, scaling(factor, factor), image._w * factor, image._h * factor)


@remembered
@picture_function
def flip_horizontal(image: Image) -> Image:
    """Return the picture with left and right swapped.

    >>> from fishy.image import text
    >>> flip_horizontal(text("Fishy", 32, "teal")).height
    40
    """
    image = check.image("image", image)
    return _transformed(image, Matrix(xx=-1, dx=image._w), image._w, image._h)


@remembered
@picture_function
def flip_vertical(image: Image) -> Image:
    """Return the picture with top and bottom swapped.

    >>> from fishy.image import triangle
    >>> flip_vertical(triangle(50, "solid", "red")).pixel(5, 1)
    (255, 0, 0, 255)
    """
    image = check.image("image", image)
    return _transformed(image, Matrix(yy=-1, dy=image._h), image._w, image._h)


@remembered
@picture_function
def crop(x: float, y: float, width: float, height: float, image: Image) -> Image:
    """Return the part of the picture in a box whose top left is (x, y).

    >>> from fishy.image import circle
    >>> crop(0, 0, 40, 40, circle(40, "solid", "chocolate")).width
    40
    """
    x, y = check.number("x", x), check.number("y", y)
    width, height = check.size("width", width), check.size("height", height)
    return Cropped.of(width, height, [(check.image("image", image), -x, -y)])


@remembered
@picture_function
def frame(image: Image) -> Image:
    """Return the picture with its box drawn in black.

    >>> from fishy.image import circle
    >>> frame(circle(25, "solid", "pink")).pixel(0, 0)
    (0, 0, 0, 255)
    """
    if check.image("image", image) is empty_image:
        return image
    border = Rectangle(image._w, image._h, False, (0, 0, 0, 255))
    return Group.of(image._w, image._h, [(image, 0, 0), (border, 0, 0)])


def _transformed(image: Image, matrix: Matrix, width: float, height: float) -> Image:
    if isinstance(image, Transformed):  # two changes in a row are one
        matrix, image = image._matrix.then(matrix), image._image
    if image is empty_image or matrix.zoom == 0:
        return empty_image
    if (matrix, width, height) == (Matrix(), image._w, image._h):
        return image
    has_blocks = image._has_blocks and matrix.is_upright
    return Transformed(
        width, height, image, matrix, weight=image._weight + 1, has_blocks=has_blocks
    )


def _tight_box(image: Image, matrix: Matrix) -> Box:
    """Return the box round all the figures in a turned picture, within whatever crops them."""
    points = []
    pending = [(image, matrix, (-math.inf, -math.inf, math.inf, math.inf))]
    while pending:
        image, matrix, limit = pending.pop()
        if image._crops:
            limit = clamp(image._bounds(matrix), limit)
        if parts := image._parts(matrix):
            pending.extend((part, its_matrix, limit) for part, its_matrix in parts)
        else:
            left, top, right, bottom = clamp(image._bounds(matrix), limit)
            points += [(left, top), (right, bottom)]
    return box_around(points)
