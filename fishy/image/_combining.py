"""The functions that put pictures together in a box that holds them all."""

from collections.abc import Sequence

from fishy.image import _arguments as check
from fishy.image._group import grouped, paired
from fishy.image._image import Image
from fishy.image._remembering import remembered


@remembered
def overlay(*images: Image) -> Image:
    """Return the pictures piled up by their centres, the first on top.

    >>> from fishy.image import circle, square
    >>> overlay(circle(15, "solid", "white"), square(50, "solid", "navy")).pixel(25, 25)
    (255, 255, 255, 255)
    """
    return piled(0.5, 0.5, images[::-1])


@remembered
def underlay(*images: Image) -> Image:
    """Return the pictures piled up by their centres, the first at the bottom.

    >>> from fishy.image import circle
    >>> underlay(circle(25, "solid", "red"), circle(12, "solid", "gold")).pixel(25, 25)
    (255, 215, 0, 255)
    """
    return piled(0.5, 0.5, images)


@remembered
def overlay_align(x_place: str, y_place: str, *images: Image) -> Image:
    """Return the pictures piled up by the places named, the first on top.

    >>> from fishy.image import square
    >>> overlay_align("left", "top", square(20, "solid", "red"), square(50, "solid", "tan")).width
    50
    """
    return piled(check.x_place(x_place), check.y_place(y_place), images[::-1])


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
    return _row(0.5, images)


@remembered
def beside_align(y_place: str, *images: Image) -> Image:
    """Return the pictures in a row, level at the place named.

    >>> from fishy.image import square
    >>> beside_align("bottom", square(50, "solid", "teal"), square(20, "solid", "coral")).height
    50
    """
    return _row(check.y_place(y_place), images)


@remembered
def above(*images: Image) -> Image:
    """Return the pictures in a column, with their centres in line.

    >>> from fishy.image import square, triangle
    >>> above(triangle(40, "solid", "firebrick"), square(30, "solid", "tan")).height
    65
    """
    return _column(0.5, images)


@remembered
def above_align(x_place: str, *images: Image) -> Image:
    """Return the pictures in a column, in line at the place named.

    >>> from fishy.image import square
    >>> above_align("right", square(20, "solid", "coral"), square(40, "solid", "teal")).width
    40
    """
    return _column(check.x_place(x_place), images)


def _largest(images: Sequence[Image]) -> tuple[float, float]:
    """Check the pictures, and return the greatest width and the greatest height."""
    width = height = 0.0
    for image in images:
        if not isinstance(image, Image):
            check.image("images", image)
        if image._w > width:  # a grid passes here for each cell, and `max` is slow
            width = image._w
        if image._h > height:
            height = image._h
    return width, height


def piled(across: float, down: float, images: Sequence[Image]) -> Image:
    """Return the pictures, lowest first, lined up so far across and down, from 0 to 1."""
    if len(images) == 2:
        return _pair(across, down, images)
    (width, height), layers = _largest(images), []
    for image in images:
        layers.append((image, (width - image._w) * across, (height - image._h) * down))
    return grouped(width, height, layers)


def _row(down: float, images: Sequence[Image]) -> Image:
    if len(images) == 2:
        return _pair(None, down, images)
    x, (_, height), layers = 0.0, _largest(images), []
    for image in images:
        layers.append((image, x, (height - image._h) * down))
        x += image._w
    return grouped(x, height, layers)


def _column(across: float, images: Sequence[Image]) -> Image:
    if len(images) == 2:
        return _pair(across, None, images)
    y, (width, _), layers = 0.0, _largest(images), []
    for image in images:
        layers.append((image, (width - image._w) * across, y))
        y += image._h
    return grouped(width, y, layers)


def _pair(across: float | None, down: float | None, images: Sequence[Image]) -> Image:
    """Line up two pictures, as each step of a fold does, with no loops. None is side by side."""
    one, two = images
    if not (isinstance(one, Image) and isinstance(two, Image)):
        _largest(images)  # which says what is wrong
    a, b = one._w, two._w
    if across is None:
        width, x1, x2 = 0.0 + a + b, 0.0, 0.0 + a
    else:
        width = a if a >= b else b
        x1, x2 = (width - a) * across, (width - b) * across
    a, b = one._h, two._h
    if down is None:
        height, y1, y2 = 0.0 + a + b, 0.0, 0.0 + a
    else:
        height = a if a >= b else b
        y1, y2 = (height - a) * down, (height - b) * down
    return paired(width, height, (one, x1, y1), (two, x2, y2))


def placed_on(bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return `top` at (x, y) on `bottom`."""
    left, upper = x if x < 0 else 0.0, y if y < 0 else 0.0
    width, height = max(bottom._w, x + top._w) - left, max(bottom._h, y + top._h) - upper
    return paired(width, height, (bottom, -left, -upper), (top, x - left, y - upper))
