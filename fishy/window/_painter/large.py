"""Large opaque shapes, as a plain inside and a smooth edge.

Without blending or a test for the edge, a pixel costs a software driver a quarter as much.
"""

from collections.abc import Sequence
from itertools import pairwise
from struct import Struct

from fishy.image.internal import RGBA, Point, Shape, sides
from fishy.window._painter import shapes
from fishy.window._painter.batch import LARGE, OPAQUE, Form, record
from fishy.window._painter.shaders import CORE, FOOT, HOOP, RING, SLAB

LARGE_PIXELS = 200 * 200  # from here on, the second draw call pays for itself
_FOOTED = 8  # slabs on one footing

_slab = Struct("2f8x4f16x4Bf").pack  # `record`, with only the numbers that a slab uses


def large_forms(shape: Shape, zoom: float) -> list[Form] | None:
    """Return the forms of a large solid shape's inside and edge, if it can be split so."""
    name, color, _, width, height, detail = shape
    if name == "polygon":
        # The pen is a pixel wide. Half a pixel more does not show on a shape of this size.
        inside = _terrain(detail, color, 0.05 / zoom) or _slabs(detail, color, 0.05 / zoom)
        return inside and [*inside, shapes.path(detail, 0.5 / zoom, color)]
    x, y = width / 2, height / 2
    radii = (x, y) if name == "ellipse" else (detail or 0, detail or 0)
    ring = RING if radii[0] == radii[1] else HOOP
    core, rim = (record(x, y, *radii, x + y, *[0] * 7, *color, kind) for kind in (CORE, ring))
    return [(CORE | LARGE | OPAQUE, (b"", core)), (ring | LARGE, (b"", rim))]


def _terrain(corners: Sequence[Point], color: RGBA, lap: float) -> list[Form] | None:
    """Cut up a polygon that is a level base, and a line that goes from one end of it to the other.

    Hills are the commonest large polygon. Tall thin slabs are slow, so several share one footing.
    """
    xs, ys = zip(*corners, strict=True)
    width = max(xs) - min(xs)
    for start in range(len(xs)):
        if ys[start] == ys[start - 1] and abs(xs[start] - xs[start - 1]) == width:
            break
    else:
        return None
    way = 1 if xs[start] < xs[start - 1] else -1
    base, xs, ys = ys[start], *((part[start:] + part[:start])[::way] for part in (xs, ys))
    if list(xs) != sorted(xs) or min(ys) < base < max(ys):
        return None
    feet, records = [b""], [b""]
    (r, g, b, a), lowest = color, max if base > min(ys) else min
    for first in range(0, len(xs) - 1, _FOOTED):
        some_xs, some_ys = xs[first : first + _FOOTED + 1], ys[first : first + _FOOTED + 1]
        x0, y0, foot = some_xs[0], some_ys[0], lowest(some_ys)
        under = foot + (lap if base > foot else -lap)
        feet.append(_slab(x0 - lap, some_xs[-1] + lap, foot, foot, base, base, r, g, b, a, FOOT))
        for x1, y1 in zip(some_xs, some_ys, strict=True):
            if x1 > x0:
                records.append(_slab(x0 - lap, x1 + lap, y0, y1, under, under, r, g, b, a, SLAB))
            x0, y0 = x1, y1
    return [(FOOT | LARGE | OPAQUE, feet), (SLAB | LARGE | OPAQUE, records)]


def _slabs(corners: Sequence[Point], color: RGBA, lap: float) -> list[Form] | None:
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
                ys = top, next_top, low, next_low
                records.append(_slab(left - lap, right + lap, *ys, r, g, b, a, SLAB))
            winding, top, next_top = winding + turn, low, next_low
    return [(SLAB | LARGE | OPAQUE, records)]
