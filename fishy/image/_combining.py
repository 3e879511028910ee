"""The functions that put pictures together in a box that holds them all."""

from fishy.image._calls import arguments as check
from fishy.image._calls.memo import remembered
from fishy.image._model.alignment import lined_up, placed_on
from fishy.image._model.image import Image


@remembered
def overlay(*images: Image) -> Image:
    """Return the pictures piled up by their centres, the first on top.

    >>> overlay(circle(15, "solid", "white"), square(50, "solid", "navy")).pixel(25, 25)
    (255, 255, 255, 255)
    """
    return lined_up(0.5, 0.5, images[::-1])


@remembered
def underlay(*images: Image) -> Image:
    """Return the pictures piled up by their centres, the first at the bottom.

    >>> underlay(circle(25, "solid", "red"), circle(12, "solid", "gold")).pixel(25, 25)
    (255, 215, 0, 255)
    """
    return lined_up(0.5, 0.5, images)


@remembered
def overlay_align(x_place: str, y_place: str, *images: Image) -> Image:
    """Return the pictures piled up by the places named, the first on top.

    >>> overlay_align("left", "top", square(20, "solid", "red"), square(50, "solid", "tan")).width
    50
    """
    return lined_up(check.x_place(x_place), check.y_place(y_place), images[::-1])


@remembered
def overlay_xy(top: Image, x: float, y: float, bottom: Image) -> Image:
    """Return one picture over another, whose top left is x to the right and y below its own.

    >>> overlay_xy(square(30, "solid", "red"), 20, 10, square(30, "solid", "tan")).width
    50
    """
    top, bottom = check.image("top", top), check.image("bottom", bottom)
    return placed_on(bottom, -check.number("x", x), -check.number("y", y), top)


@remembered
def underlay_xy(bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return one picture under another, whose top left is x to the right and y below its own.

    >>> underlay_xy(square(30, "solid", "red"), 20, 10, square(30, "solid", "tan")).height
    40
    """
    bottom, top = check.image("bottom", bottom), check.image("top", top)
    return placed_on(bottom, check.number("x", x), check.number("y", y), top)


@remembered
def overlay_offset(top: Image, x: float, y: float, bottom: Image) -> Image:
    """Return one picture over another, whose centre is x to the right and y below its own.

    >>> overlay_offset(circle(20, "solid", (255, 0, 0, 160)), 25, 0, circle(20, "solid", "blue"))
    overlay_offset(circle(20, 'solid', (255, 0, 0, 160)), 25, 0, circle(20, 'solid', 'blue'))
    """
    top, bottom = check.image("top", top), check.image("bottom", bottom)
    return placed_on(bottom, -check.number("x", x), -check.number("y", y), top, 0.5, 0.5)


@remembered
def underlay_align(x_place: str, y_place: str, *images: Image) -> Image:
    """Return the pictures piled up by the places named, the first at the bottom.

    >>> tile, badge = square(50, "solid", "tan"), square(20, "solid", "red")
    >>> underlay_align("right", "top", tile, badge).pixel(49, 0)
    (255, 0, 0, 255)
    """
    return lined_up(check.x_place(x_place), check.y_place(y_place), images)


@remembered
def underlay_offset(bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return one picture under another, whose centre is x to the right and y below its own.

    >>> underlay_offset(circle(25, "solid", "gold"), 20, -10, circle(15, "solid", "navy")).width
    60
    """
    bottom, top = check.image("bottom", bottom), check.image("top", top)
    return placed_on(bottom, check.number("x", x), check.number("y", y), top, 0.5, 0.5)


@remembered
def overlay_align_offset(
    x_place: str, y_place: str, top: Image, x: float, y: float, bottom: Image
) -> Image:
    """Return one picture over another, which is lined up with it and then moved by x and y.

    >>> tile, badge = square(50, "solid", "tan"), square(20, "solid", "red")
    >>> overlay_align_offset("left", "top", badge, 8, 8, tile).width
    58
    """
    across, down = check.x_place(x_place), check.y_place(y_place)
    top, bottom = check.image("top", top), check.image("bottom", bottom)
    return placed_on(bottom, -check.number("x", x), -check.number("y", y), top, across, down)


@remembered
def underlay_align_offset(
    x_place: str, y_place: str, bottom: Image, x: float, y: float, top: Image
) -> Image:
    """Return one picture under another, which is lined up with it and then moved by x and y.

    >>> tile, badge = square(50, "solid", "tan"), square(20, "solid", "red")
    >>> underlay_align_offset("right", "bottom", tile, -5, -5, badge).pixel(44, 44)
    (255, 0, 0, 255)
    """
    across, down = check.x_place(x_place), check.y_place(y_place)
    bottom, top = check.image("bottom", bottom), check.image("top", top)
    return placed_on(bottom, check.number("x", x), check.number("y", y), top, across, down)


@remembered
def beside(*images: Image) -> Image:
    """Return the pictures in a row, with their centres level.

    >>> beside(circle(25, "solid", "teal"), circle(10, "solid", "coral")).width
    70
    """
    return lined_up(None, 0.5, images)


@remembered
def beside_align(y_place: str, *images: Image) -> Image:
    """Return the pictures in a row, level at the place named.

    >>> beside_align("bottom", square(50, "solid", "teal"), square(20, "solid", "coral")).height
    50
    """
    return lined_up(None, check.y_place(y_place), images)


@remembered
def above(*images: Image) -> Image:
    """Return the pictures in a column, with their centres in line.

    >>> above(triangle(40, "solid", "firebrick"), square(30, "solid", "tan")).height
    65
    """
    return lined_up(0.5, None, images)


@remembered
def above_align(x_place: str, *images: Image) -> Image:
    """Return the pictures in a column, in line at the place named.

    >>> above_align("right", square(20, "solid", "coral"), square(40, "solid", "teal")).width
    40
    """
    return lined_up(check.x_place(x_place), None, images)
