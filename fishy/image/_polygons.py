"""The functions that make shapes from a length and an angle. Angles are in degrees."""

from math import ceil, gcd, sqrt

from fishy._plane import towards
from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.memo import remembered
from fishy.image._model.image import Image
from fishy.image._pens import Ink
from fishy.image._shapes import regular_corners, shape_around


@remembered
def rhombus(side: float, angle: float, mode: str, color: Ink) -> Image:
    """Return a diamond with four equal sides, and this angle at its top and bottom.

    >>> rhombus(35, 120, "solid", "magenta").height
    35
    """
    x, y = towards(check.size("side", side), check.number("angle", angle) / 2)
    return shape_around([(0, 0), (y, x), (0, 2 * x), (-y, x)], mode, color)


@remembered
def star_polygon(side: float, count: int, step: int, mode: str, color: Ink) -> Image:
    """Return the star that joins the corners of a regular polygon, going `step` corners at a time.

    >>> star_polygon(28, 7, 3, "outline", "darkred").width
    63
    """
    side, count = check.size("side", side), check.count("count", count, 3)
    step = check.count("step", step, 1)
    if step >= count or gcd(step, count) > 1:
        steps = [str(one) for one in range(1, min(count, 40)) if gcd(one, count) == 1]
        hint = f" Only such a step reaches every corner. Try {', '.join(steps[:8])}."
        expected = f"a number below {count} that has no factor in common with it"
        raise BadArgumentError("step", expected, step, ValueError, hint)
    corners = regular_corners(side, count)
    return shape_around([corners[index * step % count] for index in range(count)], mode, color)


@remembered
def wedge(radius: float, angle: float, mode: str, color: Ink) -> Image:
    """Return a slice of a circle, from three o'clock counter-clockwise through an angle.

    >>> wedge(30, 300, "solid", "gold").pixel(50, 35)
    (0, 0, 0, 0)
    """
    radius, degrees = check.size("radius", radius), check.number("angle", angle)
    if not 0 <= degrees <= 360:
        raise BadArgumentError("angle", "a number from 0 to 360", angle, ValueError)
    step = 90 / min(max(ceil(2 * sqrt(radius)), 12), 500)  # degrees
    rim = [towards(radius, -step * index) for index in range(ceil(degrees / step - 1e-9))]
    if degrees == 360:
        return shape_around(rim, mode, color)
    return shape_around([(0, 0), *rim, towards(radius, -degrees)], mode, color)
