"""The functions that put pictures together in a box that holds them all."""

from fishy.image._calls import arguments as check
from fishy.image._calls.memo import remembered
from fishy.image._model.alignment import lined_up, placed_on
from fishy.image._model.image import Image


@remembered
def overlay(*images: Image) -> Image:
    """Return the pictures piled up by their centres, the first on top.

    >>> from fishy.image import circle, square
    >>> overlay(circle(15, "solid", "white"), square(50, "solid", "navy")).pixel(25, 25)
    (255, 255, 255, 255)
    """
    return lined_up(0.5, 0.5, images[::-1])


@remembered
def underlay(*images: Image) -> Image:
    """Return the pictures piled up by their centres, the first at the bottom.

    >>> from fishy.image import circle
    >>> underlay(circle(25, "solid", "red"), circle(12, "solid", "gold")).pixel(25, 25)
    (255, 215, 0, 255)
    """
    return lined_up(0.5, 0.5, images)


@remembered
def overlay_align(x_place: str, y_place: str, *images: Image) -> Image:
    """Return the pictures piled up by the places named, the first on top.

    >>> from fishy.image import square
    >>> overlay_align("left", "top", square(20, "solid", "red"), square(50, "solid", "tan")).width
    50
    """
    return lined_up(check.x_place(x_place), check.y_place(y_place), images[::-1])


@remembered
def overlay_xy(top: Image, x: float, y: float, bottom: Image) -> Image:
    """Return one picture over another, whose top left is x to the right and y below its own.

    >>> from fishy.image import square
    >>> overlay_xy(square(30, "solid", "red"), 20, 10, square(30, "solid", "tan")).width
    50
    """
    top, bottom = check.image("top", top), check.image("bottom", bottom)
    return placed_on(bottom, -check.number("x", x), -check.number("y", y), top)


@remembered
def underlay_xy(bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return one picture under another, whose top left is x to the right and y below its own.

    >>> from fishy.image import square
    >>> underlay_xy(square(30, "solid", "red"), 20, 10, square(30, "solid", "tan")).height
    40
    """
    bottom, top = check.image("bottom", bottom), check.image("top", top)
    return placed_on(bottom, check.number("x", x), check.number("y", y), top)


@remembered
def overlay_offset(top: Image, x: float, y: float, bottom: Image) -> Image:
    """Return one picture over another, whose centre is x to the right and y below its own.

    >>> from fishy.image import circle
    >>> overlay_offset(circle(20, "solid", (255, 0, 0, 160)), 25, 0, circle(20, "solid", "blue"))
    overlay_offset(circle(20, 'solid', (255, 0, 0, 160)), 25, 0, circle(20, 'solid', 'blue'))
    """
    top, bottom = check.image("top", top), check.image("bottom", bottom)
    x = (bottom._w - top._w) / 2 - check.number("x", x)
    y = (bottom._h - top._h) / 2 - check.number("y", y)
    return placed_on(bottom, x, y, top)


@remembered
def beside(*images: Image) -> Image:
    """Return the pictures in a row, with their centres level.

    >>> from fishy.image import circle
    >>> beside(circle(25, "solid", "teal"), circle(10, "solid", "coral")).width
    70
    """
    return lined_up(None, 0.5, images)


@remembered
def beside_align(y_place: str, *images: Image) -> Image:
    """Return the pictures in a row, level at the place named.

    >>> from fishy.image import square
    >>> beside_align("bottom", square(50, "solid", "teal"), square(20, "solid", "coral")).height
    50
    """
    return lined_up(None, check.y_place(y_place), images)


@remembered
def above(*images: Image) -> Image:
    """Return the pictures in a column, with their centres in line.

    >>> from fishy.image import square, triangle
    >>> above(triangle(40, "solid", "firebrick"), square(30, "solid", "tan")).height
    65
    """
    return lined_up(0.5, None, images)


@remembered
def above_align(x_place: str, *images: Image) -> Image:
    """Return the pictures in a column, in line at the place named.

    >>> from fishy.image import square
    >>> above_align("right", square(20, "solid", "coral"), square(40, "solid", "teal")).width
    40
    """
    return lined_up(check.x_place(x_place), None, images)
