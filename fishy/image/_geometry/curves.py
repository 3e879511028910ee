"""Racket's curves, which are given by an angle and a pull at each end, as short straight pieces."""

from math import ceil, dist, hypot, sqrt

from fishy._plane import Ring, towards
from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import BadArgumentError

_NAMES = ("x1", "y1", "angle1", "pull1", "x2", "y2", "angle2", "pull2")
_STRAY = 0.15  # the most pixels by which a piece may miss the true curve


def curve(*numbers: float) -> Ring:
    """Check a curve's eight numbers, and return points along it. It is a cubic Bézier curve.

    >>> points = curve(0, 0, 90, 1, 40, 0, -90, 1)
    >>> points[0], points[len(points) // 2], points[-1]
    ((0.0, 0.0), (20.0, -30.0), (40.0, 0.0))
    """
    ax, ay, angle1, pull1, dx, dy, angle2, pull2 = map(check.number, _NAMES, numbers)
    span = dist((ax, ay), (dx, dy))
    for name, pull in (("pull1", pull1), ("pull2", pull2)):
        if abs(pull) * span > 1e300:
            raise BadArgumentError(name, "a smaller number", pull, ValueError, " Try 0.5.")
    (bx, by), (cx, cy) = towards(pull1 * span, -angle1), towards(pull2 * span, -angle2)
    bx, by, cx, cy = ax + bx, ay + by, dx - cx, dy - cy
    bend = max(hypot(ax - 2 * bx + cx, ay - 2 * by + cy), hypot(bx - 2 * cx + dx, by - 2 * cy + dy))
    count = 2 * min(max(ceil(sqrt(0.75 * bend / _STRAY) / 2), 8), 500)
    # The first and the last piece are cut again, so that a cap points the way that the curve does.
    steps = [0, 0.1, *range(1, count), count - 0.1, count]
    parts = [(step / count, 1 - step / count) for step in steps]
    weights = [(s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t) for t, s in parts]
    return [
        (a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy)
        for a, b, c, d in weights
    ]
