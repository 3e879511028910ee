"""The ink that a pen leaves along a path: its dashes, the caps at their ends, and its corners.

The ink comes as polygons that all wind the same way. Filled together they paint each point once,
so a translucent stroke is no darker where it crosses itself.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from math import atan2, ceil, cos, dist, hypot, pi, sin, sqrt, tan

from fishy._plane import Affine, Box, Point, Ring, apply, box_around
from fishy.image._model.marks import Nib

MITER_LIMIT = 10
"""A corner whose point would be longer than so many widths of the pen is bevelled instead."""

_MOST_DASHES = 5000  # a path that would repeat its pattern more often is drawn solid

Path = tuple[Sequence[Point], bool]
"""Some points, and whether the pen goes on from the last to the first."""


def ink_rings(path: Path, pen: Nib, zoom: float = 1) -> list[Ring]:
    """Return polygons round the ink, with enough corners to look round at a zoom.

    >>> ink_rings(([(0, 0), (10, 0)], False), Nib(4, "butt"))
    [[(10.0, -2.0), (10.0, 2.0), (0.0, 2.0), (0.0, -2.0)]]
    """
    step = pi / min(4 + 3 * sqrt(pen.width * zoom), 2000)  # the angle of one side of an arc
    return [ring for dash in dashes(path, pen) for ring in _around(dash, pen, step)]


def ink_box(path: Path, pen: Nib, matrix: Affine = (1, 0, 0, 0, 1, 0)) -> Box:
    """Return the smallest box that holds the path and its ink, once a matrix has moved them."""
    if not is_round(pen):
        return box_around(apply(matrix, ink_corners(path, pen)))
    left, top, right, bottom = box_around(apply(matrix, path[0]))
    across, down = hypot(*matrix[:2]) * pen.width / 2, hypot(*matrix[3:5]) * pen.width / 2
    return left - across, top - down, right + across, bottom + down


def is_round(pen: Nib) -> bool:
    """Is the pen simply a disc that slides along its path?"""
    return pen.cap == "round" == pen.join


def ink_corners(path: Path, pen: Nib) -> Ring:
    """Return points that reach as far as the ink does, or would with no gaps between its dashes."""
    rings = ink_rings(path, pen._replace(dashes=()), 4)
    if pen.dashes:
        rings += ink_rings(path, pen, 4)
    return [*path[0], *(point for ring in rings for point in ring)]


def dashes(path: Path, pen: Nib) -> list[Path]:
    """Return the stretches of a path along which the pen is down, with no point twice in a row.

    >>> dashes(([(0, 0), (4, 0), (4, 4)], False), Nib(1, dashes=(5, 2)))
    [([(0, 0), (4, 0), (4.0, 1.0)], False), ([(4.0, 3.0), (4, 4)], False)]
    """
    points, is_closed = _distinct(path[0]), path[1]
    if is_closed and points[0] == points[-1]:
        points = points[:-1] or points
    walk = points + points[:1] if is_closed else points
    if len(points) == 1 or not is_dashed(walk, pen):
        return [(points, is_closed and len(points) > 1)]
    found = list(_cut(walk, pen))
    if is_closed and found and found[0][0] == found[-1][-1]:  # one dash runs through the start
        if len(found) == 1:
            return [(points, True)]
        found[0] = found.pop() + found[0]
    return [(_distinct(dash), False) for dash in found]


def is_dashed(points: Sequence[Point], pen: Nib) -> bool:
    """Does the pen have dashes, and are they few enough along these points to be drawn?"""
    most = _MOST_DASHES * sum(pen.dashes)
    return most > 0 and sum(map(dist, points, points[1:])) <= most


def _cut(points: Ring, pen: Nib) -> Iterator[Ring]:
    lengths = cycle(pen.dashes)
    is_down, left = True, next(lengths) - pen.skip  # what is left of this dash or gap
    while left <= 0:
        is_down, left = not is_down, left + next(lengths)
    dash = points[:1]
    for (x, y), end in pairwise(points):
        length = dist((x, y), end)
        while left < length - 1e-9:
            here = (x + (end[0] - x) * left / length, y + (end[1] - y) * left / length)
            if is_down:
                yield [*dash, here]
            dash, is_down, left = [here], not is_down, left + next(lengths)
        left = max(left - length, 0)
        dash.append(end)
    if is_down:
        yield dash


def _distinct(points: Sequence[Point]) -> Ring:
    kept = [points[0]]
    for point in points:
        if dist(point, kept[-1]) > 1e-9:
            kept.append(point)
    return kept


def _around(dash: Path, pen: Nib, step: float) -> list[Ring]:
    """Return the edge of one dash: out along one side of it, and back along the other."""
    points, is_closed = list(dash[0]), dash[1]
    if is_closed:
        return [_side(way + way[:2], pen, step) for way in (points, points[::-1])]
    if len(points) == 1:  # a dot, which is all cap
        ways = ((pen.width / 2, 0.0), (-pen.width / 2, 0.0))
        return [[corner for way in ways for corner in _cap(points[0], way, pen, step)]]
    ring: Ring = []
    for way in (points, points[::-1]):
        ring += _side(way, pen, step) + _cap(way[-1], _heading(way[-2], way[-1], pen), pen, step)
    return [ring]


def _heading(start: Point, end: Point, pen: Nib) -> Point:
    """Return the way from one point to another, as long as half the pen is wide."""
    part = pen.width / 2 / dist(start, end)
    return (end[0] - start[0]) * part, (end[1] - start[1]) * part


def _side(points: Ring, pen: Nib, step: float) -> Ring:
    """Return the left edge of the ink at each point but the first and the last."""
    edge: Ring = []
    pieces = [(dist(start, end), _heading(start, end, pen)) for start, end in pairwise(points)]
    for (x, y), (before, after) in zip(points[1:], pairwise(pieces), strict=False):
        (one, (ax, ay)), (other, (bx, by)) = before, after
        turn = atan2(ax * by - ay * bx, ax * bx + ay * by)
        is_inside = -pi < turn < 0
        if is_inside:  # where a piece is too short, a short cut could leave a hole
            do_meet = pen.width * max(tan(-turn / 2), sin(-turn)) <= min(one, other)
        elif pen.join == "miter":
            do_meet = cos(turn / 2) * MITER_LIMIT >= 1
        else:
            do_meet = pen.join == "round" and abs(turn) < step / 2
        if do_meet and (span := 1 + cos(turn)):  # the two pieces' edges, at one point
            edge.append((x + (ay + by) / span, y - (ax + bx) / span))
        elif is_inside:
            edge += (x + ay, y - ax), (x, y), (x + by, y - bx)
        else:
            between = _arc((x, y), (ax, ay), abs(turn), step) if pen.join == "round" else []
            edge += (x + ay, y - ax), *between, (x + by, y - bx)
    return edge


def _cap(end: Point, heading: Point, pen: Nib, step: float) -> Ring:
    (x, y), (across, down) = end, heading
    if pen.cap == "projecting":
        x, y = x + across, y + down
    between = _arc(end, heading, pi, step) if pen.cap == "round" else []
    return [(x + down, y - across), *between, (x - down, y + across)]


def _arc(centre: Point, heading: Point, turn: float, step: float) -> Ring:
    """Return the points between the ends of an arc that starts at the left of a heading."""
    (x, y), (across, down), count = centre, heading, ceil(turn / step)
    angles = [turn * index / count for index in range(1, count)]
    return [
        (x + down * cos(angle) + across * sin(angle), y - across * cos(angle) + down * sin(angle))
        for angle in angles
    ]
