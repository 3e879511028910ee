"""Which samples a polygon covers.

Pillow's own polygons round their corners and include both edges, so shapes would swell and
neighbours overlap. Here a sample belongs to exactly one of two shapes that share an edge.
"""

from math import ceil, floor

from fishy._plane import Matrix, Ring, sides

SAMPLES = 4
"""Samples along each side of a pixel."""

# Samples sit a hair off centre, so that rounding noise never decides an edge through a centre.
_SAMPLE_X, _SAMPLE_Y = 0.5 + 1e-6, 0.5 + 3.7e-6


def coverage(rings: list[Ring], left: int, top: int, width: int, height: int) -> bytearray:
    """Return the mask of a box, row by row: 255 where the rings wind round a sample."""
    rows: list[list[tuple[float, int]]] = [[] for _ in range(height)]
    for ring in rings:
        for (x0, y0), (x1, y1) in sides(ring):
            turn = 1
            if y0 > y1:
                x0, y0, x1, y1, turn = x1, y1, x0, y0, -1
            first = max(ceil(y0 - _SAMPLE_Y) - top, 0)
            last = ceil(y1 - _SAMPLE_Y) - top
            if first < last:
                slope = (x1 - x0) / (y1 - y0)
                x = x0 + (top + first + _SAMPLE_Y - y0) * slope - _SAMPLE_X - left
                for row in rows[first:last]:
                    row.append((x, turn))
                    x += slope

    mask = bytearray(width * height)
    white = b"\xff" * width
    for offset, row in zip(range(0, len(mask), width), rows, strict=True):
        row.sort()
        winding = start = 0
        for x, turn in row:
            column = 0 if x < 0 else width if x > width else ceil(x)
            if winding:
                mask[offset + start : offset + column] = white[: column - start]
            winding += turn
            start = column
    return mask


def on_whole_pixels(matrix: Matrix) -> Matrix:
    """Return an upright matrix with its origin on a pixel's corner, where text stays crisp."""
    if not matrix.is_upright:
        return matrix
    dx, dy = (floor(shift / SAMPLES + 0.5) * SAMPLES for shift in (matrix.dx, matrix.dy))
    return matrix._replace(dx=dx, dy=dy)
