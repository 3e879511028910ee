"""Large opaque shapes, as a plain inside and a smooth edge.

Without blending or a test for the edge, a pixel costs a software driver a quarter as much.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import hypot
from struct import Struct

from fishy._plane import Point, Ring, sides
from fishy.image.internal import RGBA, Shape
from fishy.window._painter.forms import shapes
from fishy.window._painter.gl.batch import LARGE, OPAQUE, Form, record
from fishy.window._painter.gl.shaders import CORE, HOOP, RING, SLAB

LARGE_PIXELS = 200 * 200  # from here on, the second draw call pays for itself
_LAP = 0.05  # pixels by which pieces overlap, so that none falls between two that are turned
_SHARPEST = 0.06  # one less the cosine of 20°. A sharper tip would be cut short

_slab = Struct("2f8x4f16x4Bf").pack  # `record`, with only the numbers that a slab uses


def large_forms(shape: Shape, zoom: float) -> list[Form] | None:
    """Return the forms of a large solid shape's inside and edge, if it can be split so."""
    name, color, _, width, height, detail = shape
    if name == "polygon":
        # A pen one pixel wide makes the edge, so it goes round half a pixel inside.
        ring = _inset(detail, 0.5 / zoom)
        inside = ring and _slabs(ring, color, _LAP / zoom)
        return [inside, shapes.path(ring, 0.5 / zoom, color)] if inside else None
    x, y = width / 2, height / 2
    radii = (x, y) if name == "ellipse" else (detail or 0, detail or 0)
    edge = RING if radii[0] == radii[1] else HOOP
    core, rim = (record(x, y, *radii, x + y, *[0] * 7, *color, kind) for kind in (CORE, edge))
    return [(CORE | LARGE | OPAQUE, (b"", core)), (edge | LARGE, (b"", rim))]


def _inset(corners: Sequence[Point], by: float) -> Ring:
    """Return a polygon, clockwise, with its sides moved in. It is empty if a corner is too sharp.

    >>> _inset([(0, 0), (9, 0), (9, 9), (0, 9)], 1)
    [(1.0, 1.0), (8.0, 1.0), (8.0, 8.0), (1.0, 8.0)]
    """
    ring = [end for start, end in sides([corners[-1], *corners[:-1]]) if start != end]
    if sum([x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(ring)]) < 0:
        ring.reverse()
    normals, inset = [], []
    for (x0, y0), (x1, y1) in sides(ring):
        length = hypot(x1 - x0, y1 - y0)
        normals.append(((y0 - y1) / length, (x1 - x0) / length))
    u0, v0 = normals[-1]
    for (x, y), (u1, v1) in zip(ring, normals, strict=True):
        if (bluntness := 1 + u0 * u1 + v0 * v1) < _SHARPEST:
            return []
        inset.append((x + (u0 + u1) * by / bluntness, y + (v0 + v1) * by / bluntness))
        u0, v0 = u1, v1
    return inset


def _slabs(corners: Ring, color: RGBA, lap: float) -> Form | None:
    """Cut a clockwise polygon from top to bottom at each corner, unless its sides cross."""
    waiting = sorted(
        (x0, y0, x1, y1, 1) if x0 < x1 else (x1, y1, x0, y0, -1)
        for (x0, y0), (x1, y1) in sides(corners)
        if x0 != x1
    )[::-1]
    records, (r, g, b, a) = [b""], color
    spanning: list[tuple[float, float, float, float, int]] = []
    for left, right in pairwise(sorted({x for x, _ in corners})):
        while waiting and waiting[-1][0] <= left:
            spanning.append(waiting.pop())
        spanning = [side for side in spanning if side[2] > left]
        if len(spanning) > 16:
            return None
        cuts = []
        for x0, y0, x1, y1, turn in spanning:
            slope = (y1 - y0) / (x1 - x0)
            one, two = y0 + (left - x0) * slope, y0 + (right - x0) * slope
            cuts.append((one + two, one, two, turn))
        cuts.sort()
        winding, (_, top, next_top, _) = 0, cuts[0]
        for _, low, next_low, turn in cuts:
            if low < top - lap or next_low < next_top - lap or winding < 0:
                return None
            if winding:
                ys = top, next_top, low, next_low
                records.append(_slab(left - lap, right + lap, *ys, r, g, b, a, SLAB))
            winding, top, next_top = winding + turn, low, next_low
    return SLAB | LARGE | OPAQUE, records
