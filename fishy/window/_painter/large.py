"""Large opaque shapes, as a plain inside and a smooth edge.

Without blending or a test for the edge, a pixel costs a software driver a quarter as much.
"""

from collections.abc import Sequence
from itertools import pairwise

from fishy.image.internal import RGBA, Point, Shape, sides
from fishy.window._painter import shapes
from fishy.window._painter.batch import LARGE, OPAQUE, Form, record
from fishy.window._painter.shaders import CORE, HOOP, RING, SLAB

LARGE_PIXELS = 200 * 200  # from here on, the second draw call pays for itself


def large_forms(shape: Shape, zoom: float) -> list[Form] | None:
    """Return the forms of a large solid shape's inside and edge, if it can be split so."""
    name, color, _, width, height, detail = shape
    if name == "polygon":
        # The pen is a pixel wide. Half a pixel more does not show on a shape of this size.
        slabs = _slabs(detail, color, 0.05 / zoom)
        edge = shapes.path(detail, 0.5 / zoom, color)
        return [(SLAB | LARGE | OPAQUE, slabs), edge] if slabs else None
    x, y = width / 2, height / 2
    radii = (x, y) if name == "ellipse" else (detail or 0, detail or 0)
    ring = RING if radii[0] == radii[1] else HOOP
    core, rim = (record(x, y, *radii, x + y, *[0] * 7, *color, kind) for kind in (CORE, ring))
    return [(CORE | LARGE | OPAQUE, (b"", core)), (ring | LARGE, (b"", rim))]


def _slabs(corners: Sequence[Point], color: RGBA, lap: float) -> list[bytes] | None:
    """Cut a polygon from top to bottom at each corner, unless its sides cross or wind too much."""
    waiting = sorted(
        (x0, y0, x1, y1, 1) if x0 < x1 else (x1, y1, x0, y0, -1)
        for (x0, y0), (x1, y1) in sides(list(corners))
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
            if low < top - lap or next_low < next_top - lap:
                return None
            if winding:  # slabs lap a little, so that no pixel falls between two that are turned
                records.append(
                    record(
                        left - lap,
                        right + lap,
                        0,
                        0,
                        top,
                        next_top,
                        low,
                        next_low,
                        0,
                        0,
                        0,
                        0,
                        r,
                        g,
                        b,
                        a,
                        SLAB,
                    )
                )
            winding, top, next_top = winding + turn, low, next_low
    return records
