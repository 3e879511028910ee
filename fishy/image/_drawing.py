"""The functions that draw lines, curves and polygons on a picture, at its own coordinates.

Those named `scene_` cut off what sticks out. Those named `add_` make the picture larger instead.
"""

from collections.abc import Iterable
from math import ceil, floor

from fishy._plane import Box, Point, Ring, box_around
from fishy.image._calls import arguments as check
from fishy.image._calls.decorators import copied, picture_function
from fishy.image._geometry.curves import curve
from fishy.image._geometry.strokes import ink_box
from fishy.image._model.color import Color
from fishy.image._model.figures import Figure
from fishy.image._model.group import grouped
from fishy.image._model.image import Image
from fishy.image._model.pen_figures import pen_layer, solid_pen
from fishy.image._model.scene import on_top
from fishy.image._pens import Ink, Pen, pen
from fishy.image._shapes import polygon_corners


@picture_function
def scene_curve(
    scene: Image, x1: float, y1: float, angle1: float, pull1: float,
    x2: float, y2: float, angle2: float, pull2: float, color: Ink,
) -> Image:  # fmt: skip
    """Return the scene with a curve that leaves (x1, y1) and reaches (x2, y2) at these angles.

    The greater an end's pull, the longer the curve keeps to that end's angle.

    >>> sky = empty_scene(100, 60, "skyblue")
    >>> scene_curve(sky, 10, 60, 90, 0.8, 90, 60, -90, 0.8, pen("red", 6)).pixel(50, 12)
    (255, 0, 0, 255)
    """
    scene = check.image("scene", scene)
    return _stroked(scene, curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2), False, _soft(color))


@picture_function
def scene_polygon(scene: Image, points: Iterable[Point], mode: str, color: Ink) -> Image:
    """Return the scene with the polygon through some (x, y) points.

    >>> sky = empty_scene(100, 60, "skyblue")
    >>> scene_polygon(sky, [(-20, 60), (40, 10), (110, 60)], "solid", "seagreen").width
    100
    """
    given, ring = check.image("scene", scene), polygon_corners(points)
    if check.pen(mode):
        drawn = _stroked(given, ring, True, _as_pen(color))
    else:
        drawn = _filled(given, ring, color)
    return drawn._built_by("scene_polygon", scene, tuple(ring), mode, copied(color))


@picture_function
def add_line(image: Image, x1: float, y1: float, x2: float, y2: float, color: Ink) -> Image:
    """Return the picture with a line from (x1, y1) to (x2, y2), made larger if need be.

    >>> add_line(circle(20, "solid", "gold"), 20, 20, 80, 50, "black").width
    80
    """
    image = check.image("image", image)
    x1, y1, x2, y2 = map(check.number, ("x1", "y1", "x2", "y2"), (x1, y1, x2, y2))
    return _with_lines(image, [(x1, y1), (x2, y2)], False, color)


@picture_function
def add_polygon(image: Image, points: Iterable[Point], mode: str, color: Ink) -> Image:
    """Return the picture with the polygon through some (x, y) points, made larger if need be.

    >>> add_polygon(square(40, "solid", "tan"), [(-8, 0), (20, -20), (48, 0)], "solid", "red").width
    56
    """
    given, ring = check.image("image", image), polygon_corners(points)
    if check.pen(mode):
        drawn = _with_lines(given, ring, True, color)
    else:
        drawn = _filled(*_grown(given, box_around(ring), ring), color)
    return drawn._built_by("add_polygon", image, tuple(ring), mode, copied(color))


@picture_function
def add_curve(
    image: Image, x1: float, y1: float, angle1: float, pull1: float,
    x2: float, y2: float, angle2: float, pull2: float, color: Ink,
) -> Image:  # fmt: skip
    """Return the picture with a curve as in `scene_curve`, made larger if need be.

    >>> face = circle(30, "solid", "gold")
    >>> add_curve(face, 14, 35, -60, 0.5, 46, 35, 60, 0.5, pen("black", 4)).pixel(30, 45)
    (0, 0, 0, 255)
    """
    image, points = check.image("image", image), curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2)
    its_pen = _soft(color)
    return _stroked(*_grown(image, _inked(points, False, its_pen), points), False, its_pen)


@picture_function
def add_solid_curve(
    image: Image, x1: float, y1: float, angle1: float, pull1: float,
    x2: float, y2: float, angle2: float, pull2: float, color: Color,
) -> Image:  # fmt: skip
    """Return the picture with the space filled between a curve and the line through its ends.

    >>> face = circle(30, "solid", "gold")
    >>> add_solid_curve(face, 14, 33, -90, 0.7, 46, 33, 90, 0.7, "brown").pixel(30, 40)
    (165, 42, 42, 255)
    """
    image, points = check.image("image", image), curve(x1, y1, angle1, pull1, x2, y2, angle2, pull2)
    return _filled(*_grown(image, box_around(points), points), color)


def _as_pen(color: Ink) -> Pen:
    return color if isinstance(color, Pen) else pen(check.color(color), 1)


def _soft(color: Ink) -> Pen:
    """Return the pen for a curve, which has no corners however it is cut into straight pieces."""
    given = _as_pen(color)
    return pen(given.color, given.width, given.style, given.cap)


def _stroked(scene: Image, points: Ring, is_closed: bool, its_pen: Pen) -> Image:
    return on_top(scene, pen_layer(points, is_closed, its_pen))


def _filled(scene: Image, ring: Ring, color: Ink) -> Image:
    if isinstance(color, Pen):
        raise solid_pen(color)
    left, top, right, bottom = box_around(ring)
    left, top = floor(left), floor(top)  # on whole pixels, so the scene will not move it
    corners = tuple([(x - left, y - top) for x, y in ring])
    shape = ("polygon", check.color(color), None, ceil(right) - left, ceil(bottom) - top, corners)
    return on_top(scene, (Figure(shape), left, top))


def _inked(points: Ring, is_closed: bool, its_pen: Pen) -> Box:
    left, top, right, bottom = ink_box((points, is_closed), its_pen._nib)
    shift = its_pen._shift
    return left + shift, top + shift, right + shift, bottom + shift


def _grown(image: Image, box: Box, points: Ring) -> tuple[Image, Ring]:
    """Return the picture with room for a box, and where some points in it have then gone."""
    left, top, right, bottom = box_around([box[:2], box[2:], (0, 0), (image._w, image._h)])
    larger = grouped(right - left, bottom - top, [(image, -left, -top)])
    return larger, [(x - left, y - top) for x, y in points]


def _with_lines(image: Image, points: Ring, is_closed: bool, color: Ink) -> Image:
    """Add straight lines. The picture grows only where they leave it, however wide the pen is.

    So two lines from corner to corner of a tile make a cross, and it is still the size of a tile.
    """
    left, top, right, bottom = box_around(points)
    if isinstance(color, Pen):
        ink = _inked(points, is_closed, color)
        left, top = ink[0] if left < 0 else 0, ink[1] if top < 0 else 0
        right = ink[2] if right > image._w or not image._w else 0
        bottom = ink[3] if bottom > image._h or not image._h else 0
        return _stroked(*_grown(image, (left, top, right, bottom), points), is_closed, color)
    box = (left, top, max(right, min(left, 0) + 1), max(bottom, min(top, 0) + 1))
    image, points = _grown(image, box, points)
    # A fine line along the right or bottom edge would lie just outside, so it takes the last pixel.
    points = [(min(x, image._w - 1), min(y, image._h - 1)) for x, y in points]
    return _stroked(image, points, is_closed, _as_pen(color))
