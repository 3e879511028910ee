"""The edge of each kind of shape: as polygons to fill, and as the box round it."""

import math

from fishy._plane import (
    Affine,
    Box,
    Matrix,
    Ring,
    apply,
    box_around,
    corners,
    scaling,
    sides,
    stretch,
    stroke,
)
from fishy.image._geometry.strokes import ink_box, ink_rings
from fishy.image._model.marks import Nib, Shape


def rings_of(shape: Shape, matrix: Matrix) -> list[Ring]:
    """Return polygons that wind round all of a shape's ink, and round nothing else."""
    kind, _, pen, width, height, detail = shape
    if pen and kind == "path":
        return [matrix.apply(ring) for ring in ink_rings(detail, pen, stretch(matrix))]
    if pen and kind == "polygon":
        return [matrix.apply(stroke(*side)) for side in sides(pen_path(shape))]
    rings = [_EDGES[kind](shape, matrix, 0)]
    if pen and kind != "stroke" and min(width, height) > 2 * pen.width:
        rings.append(_EDGES[kind](shape, matrix, pen.width)[::-1])
    return rings


def edge_of(shape: Shape, inset: float) -> Ring:
    """Return the edge of a closed shape, moved in by so many pixels unless it is a polygon's."""
    fine = scaling(4, 4)  # so that it stays round when it is enlarged
    return fine.inverse().apply(_EDGES[shape[0]](shape, fine, inset))


def pen_path(polygon: Shape) -> Ring:
    """Return where the pen goes round a polygon: half a pixel inside its box, so all ink shows."""
    _, _, _, width, height, points = polygon
    return apply((1 - 1 / max(width, 1), 0, 0.5, 0, 1 - 1 / max(height, 1), 0.5), points)


def route_of(shape: Shape) -> tuple[tuple[Ring, bool], Nib] | None:
    """Return the path that draws a line or a polygon's outline, and its pen. Others have none."""
    kind, _, pen, _, _, detail = shape
    if pen and kind == "polygon":
        return (pen_path(shape), True), Nib(pen.width, join="round")
    if pen and kind == "stroke":
        return ([(x + 0.5, y + 0.5) for x, y in detail], False), pen
    return (detail, pen) if pen and kind == "path" else None


def bounds_of(shape: Shape, matrix: Affine) -> Box:
    """Return the smallest box round a shape once it has been moved or turned."""
    kind, _, pen, width, height, detail = shape
    xx, xy, dx, yx, yy, dy = matrix
    if kind in ("rectangle", "text", "bitmap"):
        return box_around(apply(matrix, corners(width, height)))
    if pen and kind == "path":
        return ink_box(detail, pen, matrix)
    if kind == "polygon":
        return box_around(apply(matrix, detail))
    if kind == "ellipse":
        across, lean, down = _radii(width / 2, height / 2, matrix)
        reach = math.hypot(lean, down)
        x, y = xx * (width / 2) + xy * (height / 2) + dx, yx * (width / 2) + yy * (height / 2) + dy
        return x - across, y - reach, x + across, y + reach
    return box_around(_EDGES[kind](shape, Matrix(*matrix), 0))


# Each of these returns a shape's edge, moved in by so many pixels.


def _rectangle(shape: Shape, matrix: Matrix, inset: float) -> Ring:
    return matrix.at(inset, inset).apply(corners(shape[3] - 2 * inset, shape[4] - 2 * inset))


def _ellipse(shape: Shape, matrix: Matrix, inset: float) -> Ring:
    _, _, _, width, height, _ = shape
    across, lean, down = _radii(width / 2 - inset, height / 2 - inset, matrix)
    ((x, y),) = matrix.apply([(width / 2, height / 2)])
    quarter = _quarter_circle(max(across, abs(lean), down))[:-1]
    half = quarter + [(-b, a) for a, b in quarter]
    return apply((across, 0, x, lean, down, y), half + [(-a, -b) for a, b in half])


def _rounded(shape: Shape, matrix: Matrix, inset: float) -> Ring:
    _, _, _, width, height, radius = shape
    radius = max(radius - inset, 0)
    near = radius + inset
    right, bottom = width - near, height - near
    quarter = _quarter_circle(radius * stretch(matrix))
    return matrix.apply(
        [(right + radius * a, bottom + radius * b) for a, b in quarter]
        + [(near - radius * b, bottom + radius * a) for a, b in quarter]
        + [(near - radius * a, near - radius * b) for a, b in quarter]
        + [(right + radius * b, near - radius * a) for a, b in quarter]
    )


def _polygon(shape: Shape, matrix: Matrix, inset: float) -> Ring:
    return matrix.apply(shape[5])


def _stroke(shape: Shape, matrix: Matrix, inset: float) -> Ring:
    return matrix.at(0.5, 0.5).apply(stroke(*shape[5]))


_EDGES = {
    "rectangle": _rectangle,
    "ellipse": _ellipse,
    "rounded": _rounded,
    "polygon": _polygon,
    "stroke": _stroke,
}


def _radii(a: float, b: float, matrix: Affine) -> tuple[float, float, float]:
    """Describe a moved ellipse as a sheared circle, the same way however it was turned."""
    xx, xy, yx, yy = matrix[0] * a, matrix[1] * b, matrix[3] * a, matrix[4] * b
    across = math.hypot(xx, xy)
    if across == 0:
        return 0, 0, math.hypot(yx, yy)
    return across, (xx * yx + xy * yy) / across, abs(xx * yy - xy * yx) / across


def _quarter_circle(radius: float) -> Ring:
    """Return points from (1, 0) to (0, 1), enough of them to look round at this radius."""
    steps = min(2 + round(2 * math.sqrt(radius)), 2000)
    angles = (math.pi / 2 * step / steps for step in range(steps + 1))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]
