"""What a turned picture of many figures keeps, so that turning it again is quick.

A fold that turns at each step would measure all of its figures again at each. Instead each step
takes over the reach of the last and adds its own figures, and the inner ones are dropped.
"""

from __future__ import annotations

from math import hypot
from typing import NamedTuple

from fishy._plane import Affine, Box, Matrix, Ring, apply, corners, sides, then
from fishy.image._geometry.outlines import rings_of
from fishy.image._geometry.strokes import ink_corners, is_round
from fishy.image._model.group import Transformed
from fishy.image._model.image import Image

_FEW = 12  # so many figures are measured one by one, however often they are turned

_Part = tuple[Image, Affine]
_Contents = tuple[Ring, list[Affine], list[_Part]]
"""Corners; ellipses, as maps of the unit circle; and pictures that must be measured each time."""


class Reach(NamedTuple):
    """All that can decide a picture's tight box, in a space that the matrix maps onto it."""

    lists: _Contents  # shared with later steps, which only add to them
    counts: tuple[int, int, int]  # how much of each list is this step's
    room: int  # how many corners and ellipses there may be before the inner ones are dropped
    matrix: Affine
    figures: int

    def contents(self) -> _Contents:
        """Return this step's part of the lists."""
        (points, ellipses, others), (one, two, three) = self.lists, self.counts
        return points[:one], ellipses[:two], others[:three]

    def boxes(self, matrix: Affine) -> list[Box]:
        """Return the box round the corners and ellipses, if there are any."""
        xx, xy, dx, yx, yy, dy = matrix
        points, ellipses, _ = self.contents()
        xs, ys = [xx * x + xy * y for x, y in points], [yx * x + yy * y for x, y in points]
        for a, b, x, c, d, y in ellipses:
            middle, half = xx * x + xy * y, hypot(xx * a + xy * c, xx * b + xy * d)
            xs += middle - half, middle + half
            middle, half = yx * x + yy * y, hypot(yx * a + yy * c, yx * b + yy * d)
            ys += middle - half, middle + half
        return [(min(xs) + dx, min(ys) + dy, max(xs) + dx, max(ys) + dy)] if xs else []


def parts_of(image: Image, matrix: Affine) -> list[_Part]:
    """Return the pictures in one, each with where it goes."""
    if change := image._change:
        return [(image._layers()[0][0], then(change, matrix))]
    xx, xy, dx, yx, yy, dy = matrix
    return [
        (part, (xx, xy, xx * x + xy * y + dx, yx, yy, yx * x + yy * y + dy))
        for part, x, y in image._layers()
    ]


def reach_of(image: Image) -> Reach | None:
    """Return the reach of a picture, if it is one that keeps a reach."""
    if type(image) is not Transformed or image._figures <= _FEW:
        return None
    reach: Reach = image._reach or _measure(image)
    image._reach = reach
    return reach


def _measure(whole: Transformed) -> Reach:
    new: _Contents = ([], [], [])
    inner, pending = [], parts_of(whole, Matrix())
    while pending:
        image, matrix = pending.pop()
        if reach := reach_of(image):
            inner.append((reach, Matrix(*then(reach.matrix, matrix))))
        elif image._depth() and not image._crops:
            pending += parts_of(image, matrix)
        else:
            _add_figure(new, image, matrix)

    inner.sort(key=lambda one: sum(one[0].counts))
    lists: _Contents = ([], [], [])
    room, base = 2 * _FEW, Matrix()
    if inner and 1e-3 < inner[-1][1].zoom < 1e3:  # build on the largest, while that is accurate
        last, base = inner.pop()
        is_taken = _counts(last.lists) != last.counts
        lists, room = last.contents() if is_taken else last.lists, last.room
    for reach, matrix in inner:
        _add(new, reach.contents(), matrix)
    _add(lists, new, base.inverse())
    if len(lists[0]) + len(lists[1]) > room:
        lists = _outermost(lists)
        room = 2 * (len(lists[0]) + len(lists[1]) + _FEW)
    return Reach(lists, _counts(lists), room, base, whole._figures)


def _counts(lists: _Contents) -> tuple[int, int, int]:
    return len(lists[0]), len(lists[1]), len(lists[2])


def _add_figure(contents: _Contents, image: Image, matrix: Affine) -> None:
    points, ellipses, others = contents
    shape, width, height = image._shape, image._w, image._h
    if shape is None or shape[0] == "rounded":
        others.append((image, matrix))
    elif shape[0] == "ellipse":
        ellipses.append(then((width / 2, 0, width / 2, 0, height / 2, height / 2), matrix))
    elif shape[0] == "path" and (pen := shape[2]):
        half = pen.width / 2
        if is_round(pen):
            ellipses += [then((half, 0, x, 0, half, y), matrix) for x, y in shape[5][0]]
        else:
            points += apply(matrix, ink_corners(shape[5], pen))
    elif shape[0] == "stroke":
        points += rings_of(shape, Matrix(*matrix))[0]
    else:
        points += apply(matrix, shape[5] if shape[0] == "polygon" else corners(width, height))


def _add(contents: _Contents, more: _Contents, matrix: Affine) -> None:
    contents[0].extend(apply(matrix, more[0]))
    contents[1].extend([then(ellipse, matrix) for ellipse in more[1]])
    contents[2].extend([(image, then(its, matrix)) for image, its in more[2]])


def _outermost(contents: _Contents) -> _Contents:
    """Return the contents without what lies inside the rest, however they are turned."""
    points, ellipses, others = contents
    hull = _hull(points + [(x, y) for _, _, x, _, _, y in ellipses])
    walls = [(x, y, v - y, x - u) for (x, y), (u, v) in sides(hull[:: len(hull) // 16 + 1])]

    def sticks_out(ellipse: Affine) -> bool:
        a, b, x, c, d, y = ellipse
        return any(
            (x - wall_x) * out_x + (y - wall_y) * out_y
            >= -hypot(out_x * a + out_y * c, out_x * b + out_y * d)
            for wall_x, wall_y, out_x, out_y in walls
        )

    return hull, list(filter(sticks_out, ellipses)), others[:]


def _hull(points: Ring) -> Ring:
    """Return the corners of the smallest convex polygon that holds the points."""
    ordered, hull = sorted(set(points)), []
    for way in (ordered, ordered[::-1]):
        half: Ring = []
        for x, y in way:
            while len(half) > 1:
                (ax, ay), (bx, by) = half[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                half.pop()
            half.append((x, y))
        hull += half[:-1]
    return hull or ordered
