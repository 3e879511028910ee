"""Finding where shapes touch along a side.

Two smooth edges that share a pixel each cover part of it, and together still let some background
through. A few opaque shapes get a thread under each seam. Others need a patch, which is dear.
"""

from collections.abc import Iterator
from math import dist, hypot

from fishy._plane import Affine, Point, Ring, apply
from fishy.image import Image
from fishy.image.internal import Mark, Shape, marks_of

# Sides are sorted by a sum of their direction and their distance from the origin. The odd factors
# keep round numbers from lying just where rounding noise would decide.
_ACROSS, _DOWN, _AWAY = 973.137, 1571.93, 2.71828
_MOST_SEWN = 16  # marks
_THREAD = 1.8  # pixels wide, which is just enough to fill every pixel that a seam goes through

_Seam = tuple[int, int, float, float, float, float, float]
"""The lower and the upper mark; where it starts; its direction; and its length."""


def is_flat_sided(shape: Shape) -> bool:
    """Has a shape straight sides that another could lie against, with more than a line behind?"""
    return shape[0] in ("rectangle", "polygon", "rounded", "bitmap") and not shape[2]


def layers_touch(image: Image) -> bool:
    """Do two layers of a picture touch along a side?"""
    if image._has_seams is None and image._depth():
        image._has_seams = _may_touch(image) and _do_touch(image)
    return bool(image._has_seams)


def _may_touch(image: Image) -> bool:
    flat, slants = 0, set()  # rectangles can touch only if their sides slant alike
    for part, _, _ in image._layers():
        change, shape = part._change, part._shape
        if change:
            shape = part._own_layers[0][0]._shape
        if shape is None or is_flat_sided(shape):
            flat += 1
            if shape and shape[0] != "polygon":
                xx, xy = change[:2] if change else (1, 0)
                slants.add(round(abs(xx * xy) / (xx * xx + xy * xy or 1) * 1000))
    return flat > 1 and flat > len(slants)


def _do_touch(image: Image) -> bool:
    marks = marks_of(image, (1, 0, 0, 0, 1, 0))  # a level bitmap goes to whole pixels instead
    if any(_seams([mark for mark in marks if mark[0][0] != "bitmap" or mark[1][1]])):
        return True
    pending = [image]  # nor do any within it, which spares a fold from asking at each step
    while pending:
        if not (part := pending.pop())._shape and part._depth():
            part._has_seams = False
            pending += [inner for inner, _, _ in part._layers()]
    return False


def sewn(marks: list[Mark]) -> list[Mark] | None:
    """Return the marks with a thread of the lower one's colour under each seam, if that does."""
    seams, ends = list[_Seam](), list[Point]()
    for seam in _seams(marks):
        lower, upper, x, y, u, v, length = seam
        are_fit = _hides_thread(marks[lower]) and _hides_thread(marks[upper])
        if not are_fit or len(marks) > _MOST_SEWN or len(seams) > 2 * _MOST_SEWN:
            return None
        seams.append(seam)
        ends += (x, y), (x + u * length, y + v * length)

    def reach(end: Point) -> float:
        """Lap over where seams meet. At any other end, a sharp corner would not hide it."""
        return 0.9 if len(seams) > 1 and sum(dist(end, one) < 1 for one in ends) > 1 else -0.5

    marks = marks[:]
    for lower, _, x, y, u, v, length in sorted(seams, reverse=True):
        before, after = reach((x, y)), reach((x + u * length, y + v * length))
        if (length := before + length + after) > 0:
            x, y = x - u * before + v * _THREAD / 2, y - v * before - u * _THREAD / 2
            thread: Shape = ("rectangle", marks[lower][0][1], None, length, _THREAD, None)
            marks.insert(lower, (thread, (u, -v, x, v, u, y), None))
    return marks


def _hides_thread(mark: Mark) -> bool:
    (kind, color, _, width, height, _), (xx, xy, _, yx, yy, _), _ = mark
    is_thick = width * hypot(xx, yx) > 2 * _THREAD < height * hypot(xy, yy)
    return is_thick and color[3] == 255 and kind in ("rectangle", "polygon")


def _seams(marks: list[Mark]) -> Iterator[_Seam]:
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
                        yield other, index, x0 + u * start, y0 + v * start, u, v, end - start
                if index < last:
                    seen.setdefault(key, []).append((index, x0, y0, x1, y1))
            x0, y0 = x1, y1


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
