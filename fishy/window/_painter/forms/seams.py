"""Finding where shapes touch along a side.

Two smooth edges that share a pixel each cover part of it, and together still let some background
through. So shapes that touch are drawn on a patch, with several samples to a pixel.
"""

from math import hypot

from fishy._plane import Affine, Ring, apply
from fishy.image.internal import Mark, Part, Shape, marks_of, part_of

# Sides are sorted by a sum of their direction and their distance from the origin. The odd factors
# keep round numbers from lying just where rounding noise would decide.
_ACROSS, _DOWN, _AWAY = 973.137, 1571.93, 2.71828


def is_flat_sided(shape: Shape) -> bool:
    """Has a shape straight sides that another could lie against, with more than a line behind?"""
    return shape[0] in ("rectangle", "polygon", "rounded", "bitmap") and not shape[2]


def layers_touch(part: Part) -> bool:
    """Do two layers of a picture touch along a side?"""
    if not _may_touch(part):
        return False
    marks = marks_of(part.picture, (1, 0, 0, 0, 1, 0))  # a level bitmap goes to whole pixels
    return have_seams([mark for mark in marks if mark[0][0] != "bitmap" or mark[1][1]])


def _may_touch(whole: Part) -> bool:
    flat, slants = 0, set()  # rectangles can touch only if their sides slant alike
    for picture, _, _ in whole.layers():
        part = part_of(picture)
        shape = part.inner().shape if part.change else part.shape
        if shape is None or is_flat_sided(shape):
            flat += 1
            if shape and shape[0] != "polygon":
                xx, xy = part.change[:2] if part.change else (1, 0)
                slants.add(round(abs(xx * xy) / (xx * xx + xy * xy or 1) * 1000))
    return flat > 1 and flat > len(slants)


def have_seams(marks: list[Mark]) -> bool:
    """Does a side of one mark lie along a side of another?"""
    seen: dict[int, list[tuple[int, float, float, float, float]]] = {}
    last = len(marks) - 1
    for index, (shape, matrix, _) in enumerate(marks):
        if not (is_flat_sided(shape) and shape[1][3]):
            continue
        ring = _clockwise(shape, matrix)  # so that sides that touch run opposite ways
        x0, y0 = ring[-1]
        for x1, y1 in ring:
            if 0.0 < (length := hypot(x1 - x0, y1 - y0)) < 1e100:
                u, v = (x1 - x0) / length, (y1 - y0) / length
                key = round(u * _ACROSS + v * _DOWN + (x0 * v - y0 * u) * _AWAY)
                for other, x2, y2, x3, y3 in seen.get(-key, ()):
                    x2, y2, x3, y3 = x2 - x0, y2 - y0, x3 - x0, y3 - y0
                    start, end = max(x3 * u + y3 * v, 0.0), min(x2 * u + y2 * v, length)
                    is_near = abs(x2 * v - y2 * u) + abs(x3 * v - y3 * u) < 1.0
                    if is_near and other != index and end - start > 0.01:
                        return True
                if index < last:
                    seen.setdefault(key, []).append((index, x0, y0, x1, y1))
            x0, y0 = x1, y1
    return False


def _clockwise(shape: Shape, matrix: Affine) -> Ring:
    """Return where the corners of a flat-sided shape go."""
    if shape[0] == "polygon":
        ring, area = apply(matrix, shape[5]), 0.0
        x0, y0 = ring[-1]
        for x1, y1 in ring:
            area += x0 * y1 - x1 * y0
            x0, y0 = x1, y1
    else:
        (xx, xy, x, yx, yy, y), width, height = matrix, shape[3], shape[4]
        a, b, c, d = xx * width, yx * width, xy * height, yy * height
        ring, area = [(x, y), (x + a, y + b), (x + a + c, y + b + d), (x + c, y + d)], a * d - b * c
    return ring if area >= 0.0 else ring[::-1]
