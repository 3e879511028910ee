"""The geometry that pictures and their painters share: points, boxes, polygons and matrices."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Point = tuple[float, float]
Ring = list[Point]
"""The corners of a polygon, in order."""
Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""
Clip = tuple[int, int, int, int]
"""A box of whole pixels."""
Affine = tuple[float, float, float, float, float, float]
"""A `Matrix`, or its six numbers in a bare tuple, which is several times quicker to make."""

HALF = 0.500001
"""Added before rounding down. The extra keeps rounding noise from deciding an exact half."""


class Matrix(NamedTuple):
    """The map from (x, y) to (xx·x + xy·y + dx, yx·x + yy·y + dy)."""

    xx: float = 1.0
    xy: float = 0.0
    dx: float = 0.0
    yx: float = 0.0
    yy: float = 1.0
    dy: float = 0.0

    @property
    def is_upright(self) -> bool:
        """Do level lines stay level?"""
        return self.xy == 0 == self.yx

    @property
    def zoom(self) -> float:
        """How many times longer things become."""
        return math.sqrt(abs(self.xx * self.yy - self.xy * self.yx))

    def apply(self, points: Iterable[Point]) -> Ring:
        """Return where the points go."""
        return apply(self, points)

    def at(self, x: float, y: float) -> Matrix:
        """Return the map for a part whose own origin lies at (x, y)."""
        xx, xy, dx, yx, yy, dy = self
        return Matrix(xx, xy, xx * x + xy * y + dx, yx, yy, yx * x + yy * y + dy)

    def then(self, outer: Affine) -> Matrix:
        """Return this map followed by another."""
        return Matrix(*then(self, outer))

    def inverse(self) -> Matrix:
        """Return the map that undoes this one."""
        xx, xy, dx, yx, yy, dy = self
        area = xx * yy - xy * yx
        return Matrix(yy / area, -xy / area, 0, -yx / area, xx / area, 0).at(-dx, -dy)


def apply(matrix: Affine, points: Iterable[Point]) -> Ring:
    """Return where a map sends the points."""
    xx, xy, dx, yx, yy, dy = matrix
    return [(xx * x + xy * y + dx, yx * x + yy * y + dy) for x, y in points]


def then(inner: Affine, outer: Affine) -> Affine:
    """Return one map followed by another."""
    xx, xy, dx, yx, yy, dy = inner
    a, b, c, d, e, f = outer
    return (
        a * xx + b * yx, a * xy + b * yy, a * dx + b * dy + c,
        d * xx + e * yx, d * xy + e * yy, d * dx + e * dy + f,
    )  # fmt: skip


def is_even(matrix: Affine) -> bool:
    """Does a map stretch alike in all directions? Only those of `scale_xy` do not."""
    xx, xy, _, yx, yy, _ = matrix
    turned, mirrored = math.hypot(xx + yy, xy - yx), math.hypot(xx - yy, xy + yx)
    return mirrored <= 1e-6 * turned or turned <= 1e-6 * mirrored


def stretch(matrix: Affine) -> float:
    """Return how many times longer things become in the direction that grows most.

    >>> stretch(scaling(2, 2)), stretch(scaling(0.5, 3))
    (2.0, 3.0)
    """
    xx, xy, _, yx, yy, _ = matrix
    if is_even(matrix):
        return math.sqrt(abs(xx * yy - xy * yx))
    return (math.hypot(xx + yy, xy - yx) + math.hypot(xx - yy, xy + yx)) / 2


def scaling(x: float, y: float) -> Matrix:
    """Return the map that stretches from the origin."""
    return Matrix(x, 0.0, 0.0, 0.0, y, 0.0)


def towards(length: float, degrees: float) -> Point:
    """Return the point so far from the origin, clockwise from the right. Right angles are exact.

    >>> towards(10, 90)
    (0.0, 10.0)
    """
    angle = math.radians(degrees % 360)
    # Adding 6 rounds off the last few bits, so that sin 30° is 0.5. `round` is far slower.
    return length * (math.cos(angle) + 6 - 6), length * (math.sin(angle) + 6 - 6)


def corners(width: float, height: float) -> Ring:
    """Return a rectangle whose top left is the origin."""
    return [(0, 0), (width, 0), (width, height), (0, height)]


def ring_of(box: Box) -> Ring:
    """Return a box's corners."""
    left, top, right, bottom = box
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def box_around(points: Iterable[Point]) -> Box:
    """Return the smallest box that holds the points."""
    left = top = math.inf
    right = bottom = -math.inf
    for x, y in points:  # for a few points, this is three times as quick as `min` and `max`
        if x < left:
            left = x
        if x > right:
            right = x
        if y < top:
            top = y
        if y > bottom:
            bottom = y
    return left, top, right, bottom


def clamp(box: Box, limit: Box) -> Box:
    """Return a box with each side pushed inside the limit."""
    left, top, right, bottom = limit
    return (
        min(max(box[0], left), right),
        min(max(box[1], top), bottom),
        min(max(box[2], left), right),
        min(max(box[3], top), bottom),
    )


def snapped(box: Box) -> Clip:
    """Return a box on whole pixels. Boxes that touch still touch, and a thin one stays visible."""
    left, top, right, bottom = (math.floor(side + HALF) for side in box)
    return left, top, max(right, left + (box[2] > box[0])), max(bottom, top + (box[3] > box[1]))


def overlap(one: Clip, other: Clip) -> Clip | None:
    """Return the pixels that two boxes share, if any."""
    (a, b, c, d), (e, f, g, h) = one, other  # `min` and `max` would take three times as long
    left, top = a if a > e else e, b if b > f else f
    right, bottom = c if c < g else g, d if d < h else h
    return (left, top, right, bottom) if left < right and top < bottom else None


def blocks(box: Clip, pen_width: float | None, pen_height: float | None = None) -> list[Clip]:
    """Return the boxes of whole pixels that make up a rectangle: one, or an outline's four."""
    left, top, right, bottom = box
    if pen_width is None:
        return [box]
    across, down = max(1, round(pen_width)), max(1, round(pen_height or pen_width))
    if right - left <= 2 * across or bottom - top <= 2 * down:
        return [box]
    return [
        (left, top, right, top + down),
        (left, bottom - down, right, bottom),
        (left, top + down, left + across, bottom - down),
        (right - across, top + down, right, bottom - down),
    ]


def sides(ring: Ring) -> Iterator[tuple[Point, Point]]:
    """Return each corner paired with the next."""
    return zip(ring, ring[1:] + ring[:1], strict=True)


def clip_ring(ring: Ring, window: Ring) -> Ring:
    """Return the part of a polygon that lies in a convex one, cutting along one side at a time."""
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in sides(window))
    for (ax, ay), (bx, by) in sides(window):
        depths = [area * ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) for x, y in ring]
        kept = []
        for index, ((x, y), (next_x, next_y)) in enumerate(sides(ring)):
            depth, next_depth = depths[index], depths[(index + 1) % len(ring)]
            if depth >= 0:
                kept.append((x, y))
            if depth * next_depth < 0:
                part = depth / (depth - next_depth)
                kept.append((x + part * (next_x - x), y + part * (next_y - y)))
        ring = kept
    return ring if area else []


def stroke(start: Point, end: Point) -> Ring:
    """Return the rectangle that a square pen one pixel wide covers between two points."""
    (ax, ay), (bx, by) = start, end
    length = math.dist(start, end)
    x, y = ((bx - ax) / length / 2, (by - ay) / length / 2) if length else (0.5, 0)
    return [
        (ax - x + y, ay - y - x),
        (bx + x + y, by + y - x),
        (bx + x - y, by + y + x),
        (ax - x - y, ay - y + x),
    ]
