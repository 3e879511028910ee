"""Large opaque shapes, as a plain inside and a smooth edge.

Without blending or a test for the edge, a pixel costs a software driver a quarter as much.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from math import hypot
from struct import Struct

from fishy._plane import Point, sides
from fishy.image.internal import RGBA, Shape
from fishy.window._painter.forms import shapes
from fishy.window._painter.gl.batch import LARGE, OPAQUE, Form, record
from fishy.window._painter.gl.shaders import (
    BAR,
    CORE,
    FOOT,
    HOOP,
    RIDGE,
    RIDGE_SIDES,
    RING,
    SLAB,
    STEEP,
)

LARGE_PIXELS = 200 * 200  # from here on, the second draw call pays for itself
_LAP = 0.05  # pixels by which pieces overlap, so that none falls between two that are turned

_slab = Struct("2f8x4f16x4Bf").pack  # `record`, with only the numbers that a slab uses
_ridge = Struct("40s2f4Bf").pack  # and with its points already packed


def large_forms(shape: Shape, zoom: float) -> list[Form] | None:
    """Return the forms of a large solid shape's inside and edge, if it can be split so."""
    name, color, _, width, height, detail = shape
    if name == "polygon":
        if terrain := _terrain(detail, color, zoom):
            return terrain
        if _doubles_back(sides(list(detail))):  # an edge would show where there is no inside
            return None
        # The pen is a pixel wide. Half a pixel more does not show on a shape of this size.
        inside = _slabs(detail, color, _LAP / zoom)
        return [inside, shapes.path(detail, 0.5 / zoom, color)] if inside else None
    x, y = width / 2, height / 2
    radii = (x, y) if name == "ellipse" else (detail or 0, detail or 0)
    ring = RING if radii[0] == radii[1] else HOOP
    core, rim = (record(x, y, *radii, x + y, *[0] * 7, *color, kind) for kind in (CORE, ring))
    return [(CORE | LARGE | OPAQUE, (b"", core)), (ring | LARGE, (b"", rim))]


def _terrain(corners: Sequence[Point], color: RGBA, zoom: float) -> list[Form] | None:
    """Cut up a polygon that is a level base, and a line that goes from one end of it to the other.

    Hills are the commonest large polygon. Every few sides make a smooth ridge, on a plain foot.
    """
    if not (found := _skyline(corners)):
        return None
    points, base, way = found
    # Where a graph stays at zero, one hill ends and the next begins.
    ends = [at for at in range(1, len(points)) if points[at][1] == base == points[at - 1][1]]
    hills = [points[a:b] for a, b in pairwise([0, *ends, len(points)]) if b - a > 2]
    feet, ridges, bars = [b""], [b""], [b""]
    for hill in hills:
        steep = [(p, q) for p, q in pairwise(hill) if abs(q[1] - p[1]) > STEEP * (q[0] - p[0])]
        if _doubles_back(steep):
            return None
        bars += [_edge(*side, color, way / zoom) for side in (*steep, (hill[-1], hill[0]))]
        _add_ridges(feet, ridges, hill, color, way / zoom)
    return [(FOOT | LARGE | OPAQUE, feet), (RIDGE | LARGE, ridges), (BAR, bars)]


def _add_ridges(
    feet: list[bytes], ridges: list[bytes], hill: list[Point], color: RGBA, pixel: float
) -> None:
    """Add a hill's inside. A `pixel` is how long one is, and negative if the base is on top."""
    numbers = list(chain(*hill, *hill[-1:] * (-(len(hill) - 1) % RIDGE_SIDES)))
    xs, ys, packed = numbers[::2], numbers[1::2], array("f", numbers).tobytes()
    (r, g, b, a), base, lap = color, ys[0], _LAP * pixel
    lowest, highest = (max, min) if pixel > 0 else (min, max)
    for first in range(0, len(xs) - 1, RIDGE_SIDES):
        last = first + RIDGE_SIDES
        foot = highest(lowest(ys[first : last + 1]) + pixel, base)
        left, right = xs[first] - abs(lap), xs[last] + abs(lap)
        feet.append(_slab(left, right, foot, foot, base, base, r, g, b, a, FOOT))
        ridges.append(_ridge(packed[8 * first : 8 * last + 8], foot, lap, r, g, b, a, RIDGE))


def _edge(start: Point, end: Point, color: RGBA, pixel: float) -> bytes:
    """Return a line that smooths a side. It lies a little inside, so the hill hardly swells."""
    (x0, y0), (x1, y1) = start, end
    inset = pixel / 4 / (hypot(x1 - x0, y1 - y0) or 1)
    u, v = (y0 - y1) * inset, (x1 - x0) * inset
    return record(x0 + u, y0 + v, x1 + u, y1 + v, abs(pixel) / 2, *[0] * 7, *color, BAR)


def _skyline(corners: Sequence[Point]) -> tuple[list[Point], float, int] | None:
    """Return a hill's corners from left to right, the y of its base, and which way that lies."""
    xs, ys = zip(*corners, strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    for start in range(-1, len(xs) - 1):  # the base is most often given last
        if ys[start] == ys[start - 1] and abs(xs[start] - xs[start - 1]) == right - left:
            break
    else:
        return None
    base, step = ys[start], 1 if xs[start] == left else -1
    xs = (xs[start:] + xs[:start])[::step]
    if list(xs) != sorted(xs) or top < base < bottom:
        return None
    return [*corners[start:], *corners[:start]][::step], base, 1 if base == bottom else -1


def _doubles_back(some: Iterable[tuple[Point, Point]]) -> bool:
    """Does a level or upright side lie along another?"""
    spans = sorted(
        ("level", y0, *sorted((x0, x1))) if y0 == y1 else ("upright", x0, *sorted((y0, y1)))
        for (x0, y0), (x1, y1) in some
        if (x0 == x1) != (y0 == y1)
    )
    return any(one[:2] == two[:2] and two[2:3] < one[3:] for one, two in pairwise(spans))


def _slabs(corners: Sequence[Point], color: RGBA, lap: float) -> Form | None:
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
            if winding:
                ys = top, next_top, low, next_low
                records.append(_slab(left - lap, right + lap, *ys, r, g, b, a, SLAB))
            winding, top, next_top = winding + turn, low, next_low
    return SLAB | LARGE | OPAQUE, records
