"""The forms of shapes that a shader can draw straight from their numbers, at any turn."""

from array import array
from collections.abc import Sequence
from itertools import chain, pairwise
from math import hypot, inf
from struct import Struct

from fishy._plane import Point, sides
from fishy.image.internal import RGBA, Shape, dashes, pen_path
from fishy.window._painter.gl.batch import LARGE, MANY_PIXELS, Form, record
from fishy.window._painter.gl.shaders import BAR, FAN, HOOP, OVAL, RING, ROD, ROUND, TRIANGLE

# `record`, for those that use only its first few numbers
_round, _bar = Struct("5f28x4Bf").pack, Struct("6f24x4Bf").pack
_bar_end, _fan_end = Struct("2f24x4Bf").pack, Struct("3f4x4Bf").pack  # all but the points


def stroke(shape: Shape, zoom: float) -> Form:
    """Return the form of a line."""
    _, (r, g, b, a), pen, _, _, ((x0, y0), (x1, y1)) = shape
    half = pen.width / 2 if pen else 0
    return BAR, (b"", _bar(x0 + 0.5, y0 + 0.5, x1 + 0.5, y1 + 0.5, half, half, r, g, b, a, BAR))


def penned(shape: Shape, zoom: float) -> Form | None:
    """Return the form of a path, as a bar for each straight piece, unless it needs a mask."""
    _, (r, g, b, a), pen, _, _, route = shape
    assert pen
    is_round, half = pen.cap == "round", pen.width / 2
    kind, past, records = ROD if is_round else BAR, 0 if pen.cap == "butt" else half, [b""]
    if len(route[0]) == 2 and not (route[1] or pen.dashes):
        (x0, y0), (x1, y1) = route[0]
        return kind, (b"", _bar(x0, y0, x1, y1, half, past, r, g, b, a, kind))
    if a < 255 and len(route[0]) > 2:  # it would be painted twice wherever two pieces meet
        return None
    for points, is_closed in dashes(route, pen) if pen.dashes else (route,):
        if (len(points) > 2 or is_closed) and not (is_round and pen.join == "round"):
            return None
        pieces = sides([*points]) if is_closed or len(points) == 1 else pairwise(points)
        records += [_bar(*start, *end, half, past, r, g, b, a, kind) for start, end in pieces]
    return kind, records


def rectangle(shape: Shape, zoom: float) -> Form:
    """Return the form of a rectangle that is turned."""
    _, color, pen, width, height, _ = shape
    if not pen or min(width, height) <= 2 * pen.width:
        run, y = BAR | LARGE if width * height * zoom * zoom > MANY_PIXELS else BAR, height / 2
        return run, (b"", _bar(0, y, width, y, y, 0, *color, BAR))
    return rounded(shape, zoom)


def rounded(shape: Shape, zoom: float) -> Form:
    """Return the form of an ellipse, or of a rectangle whose corners may be round."""
    name, (r, g, b, a), pen, width, height, radius = shape
    x, y = width * 0.5, height * 0.5
    across, down = (x, y) if name == "ellipse" else (radius or 0.0, radius or 0.0)
    if pen and x > pen.width < y:
        kind, band = RING if across == down else HOOP, pen.width
    else:
        kind, band = ROUND if across == down else OVAL, width + height
    run = kind | LARGE if width * height * zoom * zoom > MANY_PIXELS else kind
    return run, (b"", _round(x, y, across, down, band, r, g, b, a, kind))


def polygon(shape: Shape, zoom: float) -> Form | None:
    """Return the form of a polygon, unless it needs a mask."""
    _, color, pen, width, height, corners = shape
    r, g, b, a = color
    if pen:
        if a < 255:  # its corners would be painted twice
            return None
        numbers, half = list(chain.from_iterable(pen_path(shape))), pen.width / 2
        return BAR, _sliding(numbers + numbers[:2], 2, _bar_end(half, half, r, g, b, a, BAR))
    large = LARGE if width * height * zoom * zoom > 2 * MANY_PIXELS else 0
    if len(corners) == 3:
        (x0, y0), (x1, y1), (x2, y2) = corners
        if abs((x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)) * zoom < 1e-3 * (width + height):
            return None  # too flat to have an inside
        triangle = record(x0, y0, x1, y1, x2, y2, 0, 0, 0, 0, 0, 0, r, g, b, a, TRIANGLE)
        return TRIANGLE | large, (b"", triangle)
    slices = _fan(corners, color, zoom)
    return (FAN | large, slices) if slices else None


def _fan(corners: Sequence[Point], color: RGBA, zoom: float) -> list[bytes] | None:
    """Return a polygon's slices, if all of its sides go the same way round its centre."""
    numbers = list(chain.from_iterable(corners))
    x, y = sum(numbers[::2]) / len(corners), sum(numbers[1::2]) / len(corners)
    least, most, crossings = inf, -inf, 0
    x0, y0 = numbers[-2] - x, numbers[-1] - y
    for x1, y1 in corners:
        x1, y1 = x1 - x, y1 - y
        gap = (x0 * y1 - x1 * y0) / (hypot(x1 - x0, y1 - y0) or 1.0)
        if gap < least:
            least = gap
        if gap > most:
            most = gap
        if y0 < 0.0 <= y1:
            crossings += 1
        x0, y0 = x1, y1
    nearest = max(least, -most)
    # A star goes round twice. Its slices overlap, which shows only if they are translucent.
    if nearest * zoom < 0.4 or (crossings > 1 and color[3] < 255):
        return None
    return _sliding(numbers + numbers[:6], 4, _fan_end(x, y, nearest, *color, FAN))


def _sliding(numbers: list[float], count: int, end: bytes) -> list[bytes]:
    """Return a record for each run of so many points. Packing them once is twice as quick."""
    packed, size = array("f", numbers).tobytes(), 8 * count
    return [b"", *[packed[at : at + size] + end for at in range(0, len(packed) - size + 8, 8)]]


SHAPES = {
    "stroke": stroke,
    "rectangle": rectangle,
    "ellipse": rounded,
    "rounded": rounded,
    "polygon": polygon,
    "path": penned,
}
