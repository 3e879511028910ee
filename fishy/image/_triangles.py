"""The functions that make triangles from their sides and angles. Angles are in degrees.

Side a lies across from corner A, and so on. A name such as `triangle_sas` says, for a, b and c in
turn, whether the side or the angle is given.

    A ---- c ---- B
      \\         /
        b     a
          \\ /
           C
"""

from math import dist, radians, sin, sqrt

from fishy._plane import Point, towards
from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.memo import remembered
from fishy.image._model.image import Image
from fishy.image._pens import Ink
from fishy.image._shapes import shape_around


@remembered
def right_triangle(width: float, height: float, mode: str, color: Ink) -> Image:
    """Return a triangle with a right angle at its bottom left.

    >>> right_triangle(60, 40, "solid", "steelblue").pixel(1, 38)
    (70, 130, 180, 255)
    """
    width, height = check.size("width", width), check.size("height", height)
    return shape_around([(0, 0), (0, height), (width, height)], mode, color)


@remembered
def isosceles_triangle(side: float, angle: float, mode: str, color: Ink) -> Image:
    """Return a triangle with this angle between two equal sides. Past 180 it points down.

    >>> isosceles_triangle(50, 120, "solid", "seagreen").height
    25
    """
    down, across = towards(check.size("side", side), check.number("angle", angle) % 360 / 2)
    return shape_around([(0, 0), (across, down), (-across, down)], mode, color)


@remembered
def triangle_sss(side_a: float, side_b: float, side_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with these three sides.

    >>> triangle_sss(50, 40, 30, "solid", "tomato").height
    40
    """
    names = ("side_a", "side_b", "side_c")
    a, b, c = lengths = list(map(check.size, names, (side_a, side_b, side_c)))
    for name, length, others in zip(names, lengths, (b + c, a + c, a + b), strict=True):
        if length > others * (1 + 1e-12):
            hint = " The other two sides are too short to meet."
            raise BadArgumentError(name, f"at most {others:g}", length, ValueError, hint)
    return _triangle(c, _corner_c(a, b, c), mode, color)


@remembered
def triangle_ass(angle_a: float, side_b: float, side_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with an angle at its top left, between a left side and a top side.

    >>> triangle_ass(90, 40, 60, "solid", "orange").height
    40
    """
    angle = check.number("angle_a", angle_a)
    b, c = check.size("side_b", side_b), check.size("side_c", side_c)
    return _triangle(c, towards(b, angle), mode, color)


@remembered
def triangle_sas(side_a: float, angle_b: float, side_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with an angle at its top right, between a right side and a top side.

    >>> triangle_sas(40, 90, 60, "solid", "gold").height
    40
    """
    x, y = towards(check.size("side_a", side_a), check.number("angle_b", angle_b))
    c = check.size("side_c", side_c)
    return _triangle(c, (c - x, abs(y)), mode, color)


@remembered
def triangle_ssa(side_a: float, side_b: float, angle_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with an angle at its bottom, between a right side and a left side.

    >>> triangle_ssa(60, 45, 90, "solid", "yellowgreen").width
    75
    """
    a, b = check.size("side_a", side_a), check.size("side_b", side_b)
    c = dist((a, 0), towards(b, check.number("angle_c", angle_c)))
    return _triangle(c, _corner_c(a, b, c), mode, color)


@remembered
def triangle_aas(angle_a: float, angle_b: float, side_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with angles at its top left and top right, and a top side.

    >>> triangle_aas(45, 45, 70, "solid", "teal").height
    35
    """
    at_a, at_b, at_c = _angles("angle_a", angle_a, "angle_b", angle_b)
    c = check.size("side_c", side_c)
    return _triangle(c, towards(c * _ratio(at_b, at_c), at_a), mode, color)


@remembered
def triangle_asa(angle_a: float, side_b: float, angle_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with angles at its top left and bottom, and a left side.

    >>> triangle_asa(90, 45, 45, "solid", "slateblue").width
    45
    """
    at_a, at_c, at_b = _angles("angle_a", angle_a, "angle_c", angle_c)
    b = check.size("side_b", side_b)
    return _triangle(b * _ratio(at_c, at_b), towards(b, at_a), mode, color)


@remembered
def triangle_saa(side_a: float, angle_b: float, angle_c: float, mode: str, color: Ink) -> Image:
    """Return the triangle with a right side, and angles at its top right and bottom.

    >>> triangle_saa(45, 90, 45, "solid", "orchid").width
    45
    """
    a = check.size("side_a", side_a)
    at_b, at_c, at_a = _angles("angle_b", angle_b, "angle_c", angle_c)
    return _triangle(a * _ratio(at_c, at_a), towards(a * _ratio(at_b, at_a), at_a), mode, color)


def _triangle(side_c: float, corner_c: Point, mode: str, color: Ink) -> Image:
    return shape_around([(0, 0), (side_c, 0), corner_c], mode, color)


def _corner_c(a: float, b: float, c: float) -> Point:
    x = ((b - a) / c * (b + a) + c) / 2 if c else 0
    return x, sqrt(max(b - x, 0)) * sqrt(max(b + x, 0))


def _ratio(one: float, other: float) -> float:
    """Return the ratio of the sides that lie across from two angles: the law of sines."""
    return sin(radians(one)) / sin(radians(other))


def _angles(name: str, angle: float, other_name: str, other: float) -> tuple[float, float, float]:
    """Check two angles of a triangle, and return them with the third."""
    first, second = check.size(name, angle), check.size(other_name, other)
    if first + second >= 180:
        both, hint = f"{name} and {other_name}", " The third angle is what is left of 180."
        expected = "angles that add up to less than 180"
        raise BadArgumentError(both, expected, (angle, other), ValueError, hint)
    return first, second, 180 - (first + second)
