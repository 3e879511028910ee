"""Shapes that are stretched more one way than the other, which the shaders cannot do smoothly."""

from math import atan2, cos, hypot, sin

from fishy._plane import Affine, apply, box_around, corners
from fishy.image.internal import Shape


def evened(shape: Shape, matrix: Affine) -> tuple[Shape, Affine] | None:
    """Return the same mark as another shape under an even matrix, if it can be one."""
    kind, color, pen, width, height, detail = shape
    if pen or kind not in ("ellipse", "polygon", "rectangle"):
        return None
    if kind != "ellipse":
        points = apply(matrix, detail if kind == "polygon" else corners(width, height))
        left, top, right, bottom = box_around(points)
        points = [(x - left, y - top) for x, y in points]
        return ("polygon", color, None, right - left, bottom - top, points), (1, 0, left, 0, 1, top)
    # An ellipse stays one. Its axes are the singular values of the map from the unit circle.
    a, b, c, d = (
        matrix[at] * side / 2 for at, side in zip((0, 1, 3, 4), (width, height) * 2, strict=True)
    )
    turning, flipping = hypot(a + d, c - b) / 2, hypot(a - d, c + b) / 2
    long, short = turning + flipping, abs(turning - flipping)
    angle = (atan2(c - b, a + d) + atan2(c + b, a - d)) / 2
    u, v = cos(angle), sin(angle)
    ((x, y),) = apply(matrix, [(width / 2, height / 2)])
    placed = (u, -v, x - u * long + v * short, v, u, y - v * long - u * short)
    return ("ellipse", color, None, 2 * long, 2 * short, None), placed
