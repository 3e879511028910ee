"""The kinds of picture that are one shape in one colour. An outline lies inside its shape."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence

from attrs import frozen

from fishy.image._canvas import Canvas
from fishy.image._color import RGBA
from fishy.image._geometry import Box, Matrix, Point, Ring, box_around, corners, sides, stroke
from fishy.image._image import Image
from fishy.image._layout import Clip, Quad, add_quad, box_of, snapped


@frozen(eq=False, repr=False, getstate_setstate=False)
class Figure(Image):
    """A shape that fills its box, solid or as an outline one pixel wide."""

    _is_solid: bool
    _color: RGBA

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._w, self._h, self._is_solid, self._color), ()

    def _paint(self, canvas: Canvas, matrix: Matrix) -> None:
        rings = [self._edge(matrix, 0)]
        if not self._is_solid and min(self._w, self._h) > 2:
            rings.append(self._edge(matrix, 1)[::-1])
        canvas.fill(rings, self._color)

    def _edge(self, matrix: Matrix, inset: float) -> Ring:
        """Return the shape's edge, moved in by so many pixels."""
        return matrix.at(inset, inset).apply(corners(self._w - 2 * inset, self._h - 2 * inset))


@frozen(eq=False, repr=False, getstate_setstate=False)
class Rectangle(Figure):
    """A rectangle. While it stands upright it needs no rasterising."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_has_blocks", self._color[3] > 0)  # a clear one only takes room

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> None:
        if self._color[3] == 0:
            return
        left, top, right, bottom = box = snapped(box_of(self, matrix))
        pen = max(1, round(matrix.zoom))
        if self._is_solid or min(right - left, bottom - top) <= 2 * pen:
            add_quad(quads, self._color, box, clip)
            return
        for side in (
            (left, top, right, top + pen),
            (left, bottom - pen, right, bottom),
            (left, top + pen, left + pen, bottom - pen),
            (right - pen, top + pen, right, bottom - pen),
        ):
            add_quad(quads, self._color, side, clip)


@frozen(eq=False, repr=False, getstate_setstate=False)
class Ellipse(Figure):
    """An ellipse or a circle."""

    def _bounds(self, matrix: Matrix) -> Box:
        across, lean, down = self._radii(matrix, 0)
        reach = math.hypot(lean, down)
        ((x, y),) = matrix.apply([(self._w / 2, self._h / 2)])
        return x - across, y - reach, x + across, y + reach

    def _edge(self, matrix: Matrix, inset: float) -> Ring:
        across, lean, down = self._radii(matrix, inset)
        ((x, y),) = matrix.apply([(self._w / 2, self._h / 2)])
        quarter = _quarter_circle(max(across, abs(lean), down))[:-1]
        half = quarter + [(-b, a) for a, b in quarter]
        return Matrix(across, 0, x, lean, down, y).apply(half + [(-a, -b) for a, b in half])

    def _radii(self, matrix: Matrix, inset: float) -> tuple[float, float, float]:
        """Describe the moved ellipse as a sheared circle, the same way however it was turned."""
        a, b = self._w / 2 - inset, self._h / 2 - inset
        xx, xy, yx, yy = matrix.xx * a, matrix.xy * b, matrix.yx * a, matrix.yy * b
        across = math.hypot(xx, xy)
        if across == 0:
            return 0, 0, math.hypot(yx, yy)
        return across, (xx * yx + xy * yy) / across, abs(xx * yy - xy * yx) / across


@frozen(eq=False, repr=False, getstate_setstate=False)
class RoundedRectangle(Figure):
    """A rectangle whose corners are quarter circles."""

    _radius: float

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._w, self._h, self._is_solid, self._color, self._radius), ()

    def _bounds(self, matrix: Matrix) -> Box:
        return box_around(self._edge(matrix, 0))

    def _edge(self, matrix: Matrix, inset: float) -> Ring:
        radius = max(self._radius - inset, 0)
        near = radius + inset
        right, bottom = self._w - near, self._h - near
        quarter = _quarter_circle(radius * matrix.zoom)
        return matrix.apply(
            [(right + radius * a, bottom + radius * b) for a, b in quarter]
            + [(near - radius * b, bottom + radius * a) for a, b in quarter]
            + [(near - radius * a, near - radius * b) for a, b in quarter]
            + [(right + radius * b, near - radius * a) for a, b in quarter]
        )


@frozen(eq=False, repr=False, getstate_setstate=False)
class Polygon(Figure):
    """A polygon, whose sides may cross."""

    _corners: tuple[Point, ...]

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._is_solid, self._color, self._corners), ()

    def _bounds(self, matrix: Matrix) -> Box:
        return box_around(matrix.apply(self._corners))

    def _paint(self, canvas: Canvas, matrix: Matrix) -> None:
        if self._is_solid:
            canvas.fill([matrix.apply(self._corners)], self._color)
        else:
            # The pen runs half a pixel inside the box, so that all of its ink shows.
            across, down = (1 - 1 / max(side, 1) for side in (self._w, self._h))
            path = Matrix(across, 0, 0.5, 0, down, 0.5).apply(self._corners)
            canvas.fill([matrix.apply(stroke(*side)) for side in sides(path)], self._color)


@frozen(eq=False, repr=False, getstate_setstate=False)
class Line(Polygon):
    """A line one pixel wide, through the centres of the pixels at its two ends."""

    def _bounds(self, matrix: Matrix) -> Box:
        return box_around(self._edge(matrix, 0))

    def _edge(self, matrix: Matrix, inset: float) -> Ring:
        return matrix.at(0.5, 0.5).apply(stroke(*self._corners))

    def _paint(self, canvas: Canvas, matrix: Matrix) -> None:
        canvas.fill([self._edge(matrix, 0)], self._color)


def _quarter_circle(radius: float) -> Ring:
    """Return points from (1, 0) to (0, 1), enough of them to look round at this radius."""
    steps = min(2 + round(2 * math.sqrt(radius)), 2000)
    angles = (math.pi / 2 * step / steps for step in range(steps + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
