"""What a crop does to the marks inside it, once it has been turned."""

from fishy._plane import Affine, Clip, Ring, box_around, clamp, overlap, sides
from fishy.image.internal import Shape


class Crop:
    """A convex window within a clip. Marks show in its `box`, and a slanting side may cut them."""

    def __init__(self, clip: Clip, window: Ring) -> None:
        self.window = window
        self.box: Clip | None = None
        self._walls: list[tuple[float, float, float]] = []  # each gives a depth, positive inside
        if len(window) < 3:
            return
        walls = list(sides(window))
        if all(abs(x1 - x0) < 1e-6 or abs(y1 - y0) < 1e-6 for (x0, y0), (x1, y1) in walls):
            left, top, right, bottom = map(round, clamp(box_around(window), clip))
            self.box = overlap((left, top, right, bottom), clip)
        elif area := sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in walls):
            self.box = clip
            for (x0, y0), (x1, y1) in walls:
                across, down = (y0 - y1) * area, (x1 - x0) * area
                self._walls.append((across, down, -across * x0 - down * y0))

    def cuts(self, shape: Shape, matrix: Affine) -> bool:
        """Does a slanting side cut off any of a shape's box?"""
        (xx, xy, dx, yx, yy, dy), width, height = matrix, shape[3], shape[4]
        for across, down, depth in self._walls:
            one, two = (across * xx + down * yx) * width, (across * xy + down * yy) * height
            depth += across * dx + down * dy + (one if one < 0 else 0) + (two if two < 0 else 0)
            if depth < -1e-3 - 1e-12 * (abs(one) + abs(two)):
                return True
        return False
