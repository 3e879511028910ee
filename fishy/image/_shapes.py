"""The functions that make shapes. A mode is "solid" or "outline"."""

import math
from collections.abc import Iterable

from fishy.image import _arguments as check
from fishy.image._arguments import BadArgumentError
from fishy.image._color import Color
from fishy.image._figures import Ellipse, Line, Polygon, Rectangle, RoundedRectangle
from fishy.image._functions import picture_function, remembered
from fishy.image._geometry import Point, Ring, box_around
from fishy.image._image import Image


@remembered
@picture_function
def circle(radius: float, mode: str, color: Color) -> Image:
    """Return a circle.

    >>> circle(30, "solid", "tomato").width
    60
    """
    side = 2 * check.size("radius", radius)
    return Ellipse(side, side, check.is_solid(mode), check.color(color))


@remembered
@picture_function
def ellipse(width: float, height: float, mode: str, color: Color) -> Image:
    """Return an ellipse.

    >>> ellipse(80, 40, "outline", "navy").height
    40
    """
    width, height = check.size("width", width), check.size("height", height)
    return Ellipse(width, height, check.is_solid(mode), check.color(color))


@remembered
@picture_function
def rectangle(width: float, height: float, mode: str, color: Color) -> Image:
    """Return a rectangle.

    >>> rectangle(80, 40, "solid", "teal").pixel(0, 0)
    (0, 128, 128, 255)
    """
    width, height = check.size("width", width), check.size("height", height)
    return Rectangle(width, height, check.is_solid(mode), check.color(color))


@remembered
@picture_function
def square(side: float, mode: str, color: Color) -> Image:
    """Return a square.

    >>> square(40, "solid", "gold") == rectangle(40, 40, "solid", "gold")
    True
    """
    side = check.size("side", side)
    return Rectangle(side, side, check.is_solid(mode), check.color(color))


@remembered
@picture_function
def rounded_rectangle(width: float, height: float, radius: float, mode: str, color: Color) -> Image:
    """Return a rectangle with corners of this radius, or of the largest that fits.

    >>> rounded_rectangle(80, 40, 12, "solid", "orchid").pixel(0, 0)
    (0, 0, 0, 0)
    """
    width, height = check.size("width", width), check.size("height", height)
    radius = min(check.size("radius", radius), width / 2, height / 2)
    return RoundedRectangle(width, height, check.is_solid(mode), check.color(color), radius)


@remembered
@picture_function
def triangle(side: float, mode: str, color: Color) -> Image:
    """Return a triangle with equal sides that points up.

    >>> triangle(60, "solid", "seagreen").height
    52
    """
    side = check.size("side", side)
    height = side * math.sqrt(3) / 2
    points = ((side / 2, 0), (side, height), (0, height))
    return Polygon(side, height, check.is_solid(mode), check.color(color), points)


@remembered
@picture_function
def regular_polygon(side: float, count: int, mode: str, color: Color) -> Image:
    """Return a polygon with `count` equal sides, standing on one of them.

    >>> regular_polygon(30, 6, "solid", "orange").width
    60
    """
    return _shape_around(
        _regular(check.size("side", side), check.count("count", count, 3)), mode, color
    )


@remembered
@picture_function
def star(side: float, mode: str, color: Color) -> Image:
    """Return the star that joins the corners of a pentagon with sides this long.

    >>> star(40, "solid", "goldenrod").width
    65
    """
    pentagon = _regular(check.size("side", side), 5)
    return _shape_around(pentagon[::2] + pentagon[1::2], mode, color)


@remembered
@picture_function
def radial_star(points: int, inner: float, outer: float, mode: str, color: Color) -> Image:
    """Return a star whose corners lie by turns on an inner and an outer circle.

    >>> radial_star(8, 12, 36, "solid", "crimson").width
    65
    """
    step = math.pi / check.count("points", points, 2)
    # Racket takes a pixel off each radius.
    radii = [max(check.size("inner", inner) - 1, 0), max(check.size("outer", outer) - 1, 0)]
    ring = [_polar(radius, index * step) for index, radius in enumerate(radii * points)]
    return _shape_around(ring, mode, color)


def polygon(points: Iterable[Point], mode: str, color: Color) -> Image:
    """Return the polygon through some (x, y) points, in the smallest box that holds it.

    >>> polygon([(0, 0), (70, 20), (0, 40), (20, 20)], "solid", "slateblue").width
    70
    """
    try:  # a list may change, and cannot be remembered
        points = tuple([(x, y) for x, y in points])
    except (TypeError, ValueError):
        return _polygon(points, mode, color)  # which says what is wrong
    return _polygon(points, mode, color)


@remembered
@picture_function
def _polygon(points: Iterable[Point], mode: str, color: Color) -> Image:
    ring = [check.point("points", point) for point in check.several("points", points)]
    if len(ring) < 3:
        raise BadArgumentError("points", "three (x, y) pairs or more", points, ValueError)
    return _shape_around(ring, mode, color)


@remembered
@picture_function
def line(x: float, y: float, color: Color) -> Image:
    """Return the line from (0, 0) to (x, y). Both ends are drawn, so its box is a pixel larger.

    >>> line(60, 30, "black").width
    61
    """
    return line_to(check.number("x", x), check.number("y", y), color)


def line_to(x: float, y: float, color: Color) -> Image:
    """Return `line(x, y, color)` for numbers that have been checked."""
    ends = ((max(-x, 0), max(-y, 0)), (max(x, 0), max(y, 0)))
    return Line(abs(x) + 1, abs(y) + 1, False, check.color(color), ends)


def _polar(radius: float, angle: float) -> Point:
    return radius * math.cos(angle), radius * math.sin(angle)


def _regular(side: float, count: int) -> Ring:
    step = 2 * math.pi / count
    radius = side / 2 / math.sin(step / 2)
    return [_polar(radius, math.pi / 2 + (index + 0.5) * step) for index in range(count)]


def _shape_around(ring: Ring, mode: str, color: Color) -> Image:
    left, top, right, bottom = box_around(ring)
    points = tuple([(x - left, y - top) for x, y in ring])
    return Polygon(right - left, bottom - top, check.is_solid(mode), check.color(color), points)
