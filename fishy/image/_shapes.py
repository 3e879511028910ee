"""The functions that make shapes. A mode is "solid" or "outline"."""

import math
from collections.abc import Iterable
from contextlib import suppress

from fishy._plane import Point, Ring, box_around, towards
from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.memo import remembered
from fishy.image._model.color import NAMES
from fishy.image._model.figures import Figure, Rectangle
from fishy.image._model.image import Image
from fishy.image._model.marks import THIN
from fishy.image._model.pen_figures import pen_line, pen_outline
from fishy.image._pens import Ink, Pen


@remembered
def circle(radius: float, mode: str, color: Ink) -> Image:
    """Return a circle.

    >>> circle(30, "solid", "tomato").width
    60
    """
    side = 2 * check.size("radius", radius)
    return figure("ellipse", side, side, mode, color)


@remembered
def ellipse(width: float, height: float, mode: str, color: Ink) -> Image:
    """Return an ellipse.

    >>> ellipse(80, 40, "outline", "navy").height
    40
    """
    width, height = check.size("width", width), check.size("height", height)
    return figure("ellipse", width, height, mode, color)


@remembered
def rectangle(width: float, height: float, mode: str, color: Ink) -> Image:
    """Return a rectangle.

    >>> rectangle(80, 40, "solid", "teal").pixel(0, 0)
    (0, 128, 128, 255)
    """
    width, height = check.size("width", width), check.size("height", height)
    return figure("rectangle", width, height, mode, color)


@remembered
def square(side: float, mode: str, color: Ink) -> Image:
    """Return a square.

    >>> square(40, "solid", "gold") == rectangle(40, 40, "solid", "gold")
    True
    """
    side = check.size("side", side)
    return figure("rectangle", side, side, mode, color)


@remembered
def rounded_rectangle(width: float, height: float, radius: float, mode: str, color: Ink) -> Image:
    """Return a rectangle with corners of this radius, or of the largest that fits.

    >>> rounded_rectangle(80, 40, 12, "solid", "orchid").pixel(0, 0)
    (0, 0, 0, 0)
    """
    width, height = check.size("width", width), check.size("height", height)
    radius = min(check.size("radius", radius), width / 2, height / 2)
    return figure("rounded", width, height, mode, color, radius)


@remembered
def triangle(side: float, mode: str, color: Ink) -> Image:
    """Return a triangle with equal sides that points up.

    >>> triangle(60, "solid", "seagreen").height
    52
    """
    side = check.size("side", side)
    height = side * math.sqrt(3) / 2
    points = ((side / 2, 0), (side, height), (0, height))
    return figure("polygon", side, height, mode, color, points)


@remembered
def regular_polygon(side: float, count: int, mode: str, color: Ink) -> Image:
    """Return a polygon with `count` equal sides, standing on one of them.

    >>> regular_polygon(30, 6, "solid", "orange").width
    60
    """
    return shape_around(
        regular_corners(check.size("side", side), check.count("count", count, 3)), mode, color
    )


@remembered
def star(side: float, mode: str, color: Ink) -> Image:
    """Return the star that joins the corners of a pentagon with sides this long.

    >>> star(40, "solid", "goldenrod").width
    65
    """
    pentagon = regular_corners(check.size("side", side), 5)
    return shape_around(pentagon[::2] + pentagon[1::2], mode, color)


@remembered
def radial_star(points: int, inner: float, outer: float, mode: str, color: Ink) -> Image:
    """Return a star whose corners lie by turns on an inner and an outer circle.

    >>> radial_star(8, 12, 36, "solid", "crimson").width
    65
    """
    points = check.count("points", points, 2)
    # Racket takes a pixel off each radius.
    radii = [max(check.size("inner", inner) - 1, 0), max(check.size("outer", outer) - 1, 0)]
    ring = [towards(radius, 180 * index / points) for index, radius in enumerate(radii * points)]
    return shape_around(ring, mode, color)


def polygon(points: Iterable[Point], mode: str, color: Ink) -> Image:
    """Return the polygon through some (x, y) points, in the smallest box that holds it.

    >>> polygon([(0, 0), (70, 20), (0, 40), (20, 20)], "solid", "slateblue").width
    70
    """
    with suppress(TypeError, ValueError):  # `_polygon` will say what is wrong
        points = tuple([(x, y) for x, y in points])  # an iterator can be read only once
    return _polygon(points, mode, color)


@remembered
def _polygon(points: Iterable[Point], mode: str, color: Ink) -> Image:
    return shape_around(polygon_corners(points), mode, color)


def polygon_corners(points: Iterable[Point]) -> Ring:
    """Check the points of a polygon."""
    ring = check.points("points", points)
    if len(ring) < 3:
        raise BadArgumentError("points", "three (x, y) pairs or more", points, ValueError)
    return ring


@remembered
def line(x: float, y: float, color: Ink) -> Image:
    """Return the line from (0, 0) to (x, y). Both ends are drawn, so its box is a pixel larger.

    >>> line(60, 30, "black").width
    61
    """
    x, y = check.number("x", x), check.number("y", y)
    return pen_line(x, y, color) if type(color) is Pen else line_to(x, y, color)


def line_to(x: float, y: float, color: Ink) -> Image:
    """Return `line(x, y, color)` for numbers that have been checked."""
    x0, x1 = (-x, 0.0) if x < 0 else (0.0, x)
    y0, y1 = (-y, 0.0) if y < 0 else (0.0, y)
    return figure("stroke", x0 + x1 + 1, y0 + y1 + 1, "outline", color, ((x0, y0), (x1, y1)))


def figure(
    kind: str, width: float, height: float, mode: str, color: Ink, detail: object = None
) -> Image:
    """Return a shape of sizes that have been checked. `_model/marks.py` lists the kinds."""
    # Nearly every shape comes through here, so it spares itself calls where it can.
    pen = None if mode == "solid" else THIN if mode == "outline" else check.pen(mode)
    if type(color) is Pen:
        return pen_outline(kind, width, height, pen is not None, color, detail)
    rgba = (type(color) is str and NAMES.get(color)) or check.color(color)
    shape = (kind, rgba, pen, width, height, detail)
    # A clear rectangle only takes room, and is no block.
    return Rectangle(shape, rgba[3] > 0) if kind == "rectangle" else Figure(shape)


def regular_corners(side: float, count: int) -> Ring:
    """Return the corners of a polygon with equal sides, standing on one of them."""
    radius = side / 2 / math.sin(math.pi / count)
    return [towards(radius, 90 + 360 * (index + 0.5) / count) for index in range(count)]


def shape_around(ring: Ring, mode: str, color: Ink) -> Image:
    """Return the polygon with these corners, in the smallest box that holds them."""
    left, top, right, bottom = box_around(ring)
    points = tuple([(x - left, y - top) for x, y in ring])
    return figure("polygon", right - left, bottom - top, mode, color, points)
