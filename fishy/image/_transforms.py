"""The functions that make a picture from one other."""

from fishy._plane import towards
from fishy.image._calls import arguments as check
from fishy.image._calls.memo import remembered
from fishy.image._model.group import Cropped, grouped, transformed
from fishy.image._model.image import Image, empty_image
from fishy.image._model.tight_box import tight_box
from fishy.image._pens import Ink
from fishy.image._shapes import figure


@remembered
def rotate(degrees: float, image: Image) -> Image:
    """Return the picture turned counter-clockwise, in the smallest box that holds it.

    >>> rotate(30, ellipse(70, 20, "solid", "olive")).height
    39
    """
    degrees, image = check.number("degrees", degrees) % 360, check.image("image", image)
    if degrees == 0:
        return image
    cos, sin = towards(1, degrees)
    (left, top, right, bottom), figures = tight_box(image, (cos, sin, 0.0, -sin, cos, 0.0))
    turn = (cos, sin, -left, -sin, cos, -top)
    return transformed(image, turn, right - left, bottom - top, figures)


@remembered
def scale(factor: float, image: Image) -> Image:
    """Return the picture so many times as large. Shapes and text stay sharp.

    >>> scale(4, star(10, "solid", "purple")).width
    65
    """
    factor, image = check.size("factor", factor), check.image("image", image)
    change = (factor, 0.0, 0.0, 0.0, factor, 0.0)
    return transformed(image, change, image._w * factor, image._h * factor, 0)


@remembered
def scale_xy(x_factor: float, y_factor: float, image: Image) -> Image:
    """Return the picture so many times as wide, and so many times as high.

    >>> scale_xy(3, 1, star(20, "solid", "purple")).width
    97
    """
    across, down = check.size("x_factor", x_factor), check.size("y_factor", y_factor)
    image = check.image("image", image)
    width, height = image._w * across, image._h * down
    if not across or not down:  # flat, but as long as ever, like a health bar that has run out
        return grouped(width, height, [])
    return transformed(image, (across, 0.0, 0.0, 0.0, down, 0.0), width, height, 0)


@remembered
def flip_horizontal(image: Image) -> Image:
    """Return the picture with left and right swapped.

    >>> flip_horizontal(text("Fishy", 32, "teal")).height
    40
    """
    image = check.image("image", image)
    return transformed(image, (-1.0, 0.0, image._w, 0.0, 1.0, 0.0), image._w, image._h, 0)


@remembered
def flip_vertical(image: Image) -> Image:
    """Return the picture with top and bottom swapped.

    >>> flip_vertical(triangle(50, "solid", "red")).pixel(5, 1)
    (255, 0, 0, 255)
    """
    image = check.image("image", image)
    return transformed(image, (1.0, 0.0, 0.0, 0.0, -1.0, image._h), image._w, image._h, 0)


@remembered
def crop(x: float, y: float, width: float, height: float, image: Image) -> Image:
    """Return the part of the picture in a box whose top left is (x, y).

    >>> crop(0, 0, 40, 40, circle(40, "solid", "chocolate")).width
    40
    """
    x, y = check.number("x", x), check.number("y", y)
    width, height = check.size("width", width), check.size("height", height)
    return grouped(width, height, [(check.image("image", image), -x, -y)], Cropped)


@remembered
def crop_align(x_place: str, y_place: str, width: float, height: float, image: Image) -> Image:
    """Return the part of the picture in a box that is lined up with it at the places named.

    >>> crop_align("center", "bottom", 60, 30, circle(40, "solid", "chocolate")).height
    30
    """
    across, down = check.x_place(x_place), check.y_place(y_place)
    width, height = check.size("width", width), check.size("height", height)
    image = check.image("image", image)
    layer = (image, (width - image._w) * across, (height - image._h) * down)
    return grouped(width, height, [layer], Cropped)


@remembered
def frame(image: Image) -> Image:
    """Return the picture with its box drawn in black.

    >>> frame(circle(25, "solid", "pink")).pixel(0, 0)
    (0, 0, 0, 255)
    """
    return _framed(check.image("image", image), "black")


@remembered
def color_frame(color: Ink, image: Image) -> Image:
    """Return the picture with its box drawn in a colour, or with a pen.

    >>> color_frame("red", circle(25, "solid", "pink")).pixel(0, 0)
    (255, 0, 0, 255)
    """
    return _framed(check.image("image", image), color)


def _framed(image: Image, color: Ink) -> Image:
    border = figure("rectangle", image._w, image._h, "outline", color)
    if image is empty_image:
        return image
    return grouped(image._w, image._h, [(image, 0, 0), (border, 0, 0)])
