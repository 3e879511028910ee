"""More ways to pile pictures up: by a named place, with an offset, or both."""

from fishy.image._calls import arguments as check
from fishy.image._calls.memo import remembered
from fishy.image._model.alignment import lined_up, placed_on
from fishy.image._model.image import Image


@remembered
def underlay_align(x_place: str, y_place: str, *images: Image) -> Image:
    """Return the pictures piled up by the places named, the first at the bottom.

    >>> from fishy.image import square
    >>> tile, badge = square(50, "solid", "tan"), square(20, "solid", "red")
    >>> underlay_align("right", "top", tile, badge).pixel(49, 0)
    (255, 0, 0, 255)
    """
    return lined_up(check.x_place(x_place), check.y_place(y_place), images)


@remembered
def underlay_offset(bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return one picture under another, whose centre is x to the right and y below its own.

    >>> from fishy.image import circle
    >>> underlay_offset(circle(25, "solid", "gold"), 20, -10, circle(15, "solid", "navy")).width
    60
    """
    bottom, top = check.image("bottom", bottom), check.image("top", top)
    return _shifted(0.5, 0.5, bottom, check.number("x", x), check.number("y", y), top)


@remembered
def overlay_align_offset(
    x_place: str, y_place: str, top: Image, x: float, y: float, bottom: Image
) -> Image:
    """Return one picture over another, which is lined up with it and then moved by x and y.

    >>> from fishy.image import square
    >>> tile, badge = square(50, "solid", "tan"), square(20, "solid", "red")
    >>> overlay_align_offset("left", "top", badge, 8, 8, tile).width
    58
    """
    across, down = check.x_place(x_place), check.y_place(y_place)
    top, bottom = check.image("top", top), check.image("bottom", bottom)
    return _shifted(across, down, bottom, -check.number("x", x), -check.number("y", y), top)


@remembered
def underlay_align_offset(
    x_place: str, y_place: str, bottom: Image, x: float, y: float, top: Image
) -> Image:
    """Return one picture under another, which is lined up with it and then moved by x and y.

    >>> from fishy.image import square
    >>> tile, badge = square(50, "solid", "tan"), square(20, "solid", "red")
    >>> underlay_align_offset("right", "bottom", tile, -5, -5, badge).pixel(44, 44)
    (255, 0, 0, 255)
    """
    across, down = check.x_place(x_place), check.y_place(y_place)
    bottom, top = check.image("bottom", bottom), check.image("top", top)
    return _shifted(across, down, bottom, check.number("x", x), check.number("y", y), top)


def _shifted(across: float, down: float, bottom: Image, x: float, y: float, top: Image) -> Image:
    """Return `top` lined up on `bottom`, and then moved by x and y."""
    return placed_on(
        bottom, (bottom._w - top._w) * across + x, (bottom._h - top._h) * down + y, top
    )
