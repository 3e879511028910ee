"""The figures that a pen draws. Like every figure, each has all of its ink inside its box."""

from collections.abc import Sequence
from math import floor

from fishy._plane import Point, Ring, box_around
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._geometry.outlines import edge_of
from fishy.image._geometry.strokes import MITER_LIMIT, ink_box
from fishy.image._model.figures import Figure, Rectangle
from fishy.image._model.image import Image, Layer
from fishy.image._model.marks import Nib, Shape
from fishy.image._pens import Pen

_CORNER = 0.75  # the corner of a square cap lies less than so many widths from its point


def pen_line(x: float, y: float, pen: Pen) -> Image:
    """Return the line from (0, 0) to (x, y), in the smallest box that holds its ink."""
    left, top, right, bottom = ink_box((((0, 0), (x, y)), False), pen._nib)
    path = ((-left, -top), (x - left, y - top)), False
    return Figure(("path", pen._rgba, pen._nib, right - left, bottom - top, path))


def pen_layer(points: Sequence[Point], is_closed: bool, pen: Pen) -> Layer:
    """Return a stroke for a scene. Its box is on whole pixels, so the scene will not move it."""
    nib = pen._nib
    reach = nib.width * (MITER_LIMIT / 2 if nib.join == "miter" else _CORNER) + 1
    left, top, right, bottom = box_around(points)
    left, top = floor(left - reach), floor(top - reach)
    dx, dy = pen._shift - left, pen._shift - top
    path = tuple([(x + dx, y + dy) for x, y in points]), is_closed
    shape = ("path", pen._rgba, nib, right + reach - left, bottom + reach - top, path)
    return Figure(shape), left, top


def pen_outline(
    kind: str, width: float, height: float, is_outline: bool, pen: Pen, detail: object = None
) -> Image:
    """Return the outline of a shape, drawn inside the box that the shape has with any colour."""
    if not is_outline:
        raise solid_pen(pen)
    rgba, nib = pen._rgba, pen._nib
    shape: Shape = (kind, rgba, Nib(nib.width), width, height, detail)
    thickest = min(width, height)
    if not thickest:  # a flat shape has no inside
        return Figure((kind, rgba, None, width, height, detail))
    # Where it can, it stays a plain shape, which is quicker to draw than a path.
    if kind != "polygon" and not nib.dashes:
        radius = detail if isinstance(detail, float) else 0.0
        if kind == "ellipse" or radius >= nib.width / 2:
            return Figure(shape)
        if nib.join == "round":
            return Figure(("rounded", *shape[1:5], min(nib.width, thickest) / 2))
        if nib.join == "miter":
            return Rectangle(("rectangle", *shape[1:5], None), rgba[3] > 0)
    nib = nib._replace(width=min(nib.width, thickest))
    edge = edge_of(shape, nib.width / 2)
    if (points := _fitted(edge, nib, width, height)) is None:
        nib = nib._replace(cap="round", join="round")  # which always fits
        points = _fitted(edge, nib, width, height)
    return Figure(("path", rgba, nib, width, height, (points, True)))


def solid_pen(pen: Pen) -> BadArgumentError:
    """Return the complaint about a pen that is asked to fill a shape."""
    hint = ' A pen draws only lines: make the mode "outline", or give a plain colour.'
    return BadArgumentError("color", "a colour to fill with", pen, TypeError, hint)


def _fitted(edge: Ring, nib: Nib, width: float, height: float) -> tuple[Point, ...] | None:
    """Return an edge, shrunk until the pen's ink stays in the box, if the box has room for that."""
    x0, y0, x1, y1 = box_around(edge)
    left = top = right = bottom = nib.width / 2  # the margins
    for _ in range(12):  # shrinking changes the corners, and so how far their points stick out
        room_x, room_y = width - left - right, height - top - bottom
        if min(room_x, room_y) < -1e-9:
            break
        across, down = room_x / (x1 - x0 or 1), room_y / (y1 - y0 or 1)
        points = tuple([(left + (x - x0) * across, top + (y - y0) * down) for x, y in edge])
        ink = ink_box((points, True), nib)
        over = (-ink[0], -ink[1], ink[2] - width, ink[3] - height)
        if max(over) < 0.02 + 1e-12 * max(width, height):
            return points
        left, top, right, bottom = (
            margin + max(more, 0)
            for margin, more in zip((left, top, right, bottom), over, strict=True)
        )
    return None
