"""Finding where shapes touch along a side.

Two smooth edges that share a pixel each cover part of it, and together still let some background
through. So shapes that touch are drawn on a patch, with several samples to a pixel.
"""

from math import hypot

from fishy._plane import Affine, Ring, apply, corners, sides
from fishy.image.internal import Mark, Part, Shape, marks_of

# Sides are sorted by a sum of their direction and their distance from the origin. The odd factors
# keep round numbers from lying just where rounding noise would decide.
_ACROSS, _DOWN, _AWAY = 973.137, 1571.93, 2.71828


def is_flat_sided(shape: Shape) -> bool:
    """Has a shape straight sides that another could lie against, with more than a line behind?"""
    return shape[0] in ("rectangle", "polygon", "rounded", "bitmap") and not shape[2]


def layers_touch(part: Part) -> bool:
    """Do two layers of a picture touch along a side?"""
    marks = marks_of(part.picture, (1, 0, 0, 0, 1, 0))  # a level bitmap goes to whole pixels
    return have_seams([mark for mark in marks if mark[0][0] != "bitmap" or mark[1][1]])


def have_seams(marks: list[Mark]) -> bool:
    """Does a side of one mark lie along a side of another?"""
    flat = [(shape, matrix) for shape, matrix, _ in marks if is_flat_sided(shape) and shape[1][3]]
    seen: dict[int, list[tuple[int, float, float, float, float]]] = {}
    for index, (shape, matrix) in enumerate(flat if len(flat) > 1 else ()):
        ring = _clockwise(shape, matrix)  # so that sides that touch run opposite ways
        for (x0, y0), (x1, y1) in sides(ring):
            if 0.0 < (length := hypot(x1 - x0, y1 - y0)) < 1e100:
                u, v = (x1 - x0) / length, (y1 - y0) / length
                key = round(u * _ACROSS + v * _DOWN + (x0 * v - y0 * u) * _AWAY)
                for other, x2, y2, x3, y3 in seen.get(-key, ()):
                    x2, y2, x3, y3 = x2 - x0, y2 - y0, x3 - x0, y3 - y0
                    start, end = max(x3 * u + y3 * v, 0.0), min(x2 * u + y2 * v, length)
                    is_near = abs(x2 * v - y2 * u) + abs(x3 * v - y3 * u) < 1.0
                    if is_near and other != index and end - start > 0.01:
                        return True
                seen.setdefault(key, []).append((index, x0, y0, x1, y1))
    return False


def _clockwise(shape: Shape, matrix: Affine) -> Ring:
    """Return where the corners of a flat-sided shape go."""
    ring = apply(matrix, shape[5] if shape[0] == "polygon" else corners(shape[3], shape[4]))
    area = sum([x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(ring)])
    return ring if area >= 0.0 else ring[::-1]
