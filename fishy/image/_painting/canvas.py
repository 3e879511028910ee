"""The rasteriser: painting figures onto a grid of samples, and averaging those into pixels."""

from __future__ import annotations

from math import ceil, floor

from PIL import Image as Pillow
from PIL import ImageChops

from fishy._plane import Matrix, Ring, box_around, clamp, clip_ring, corners, scaling
from fishy.image._geometry.coverage import SAMPLES, coverage
from fishy.image._model.color import RGBA

_Area = tuple[int, int, int, int]  # left, top, width and height, in samples


class Canvas:
    """A surface to paint on. Its coordinates are samples.

    A shared canvas keeps every sample until the end, so that figures that touch leave no seam.
    One that has a single figure averages at once, which is quicker and keeps the colour exact.
    """

    def __init__(self, width: int, height: int, is_shared: bool) -> None:
        self.clip: Ring | None = None
        self._box = (0, 0, width * SAMPLES, height * SAMPLES)
        self._grain = 1 if is_shared else SAMPLES  # samples along a side of one stored dot
        self._dots = Pillow.new("RGBA", (self._box[2] // self._grain, self._box[3] // self._grain))

    def fill(self, rings: list[Ring], color: RGBA) -> None:
        """Paint the inside of some polygons."""
        if self.clip is not None:
            rings = [clip_ring(ring, self.clip) for ring in rings]
        if area := self._area([point for ring in rings for point in ring]):
            mask = _mask(rings, area)
            if self._grain == 1 and color[3] == 255:  # each sample is covered or not: no blending
                self._dots.paste(color, area[:2], mask.convert("1", dither=Pillow.Dither.NONE))
            else:
                self._tint(mask, color, area)

    def stencil(self, mask: Pillow.Image, matrix: Matrix, color: RGBA) -> None:
        """Paint through a grey mask, which the matrix maps onto the canvas."""
        if area := self._area(matrix.apply(corners(*mask.size))):
            self._tint(self._clipped(_sample(mask, matrix, area, 1), area), color, area)

    def paste(self, bitmap: Pillow.Image, matrix: Matrix) -> None:
        """Paint an RGBA bitmap, which the matrix maps onto the canvas."""
        if area := self._area(matrix.apply(corners(*bitmap.size))):
            fits_dots = self.clip is None and all(part % self._grain == 0 for part in matrix)
            step = self._grain if fits_dots else 1
            layer = _sample(bitmap, matrix, area, step)
            layer.putalpha(self._clipped(layer.getchannel("A"), area))
            self._dots.alpha_composite(layer.reduce(self._grain // step), self._corner(area))

    def pixels(self) -> Pillow.Image:
        """Return what has been painted. Pillow averages by alpha, so edges get no dark fringe."""
        return self._dots if self._grain == SAMPLES else self._dots.reduce(SAMPLES)

    def _area(self, points: Ring) -> _Area | None:
        """Return the whole pixels that hold the points."""
        if not points:
            return None
        left, top, right, bottom = (side / SAMPLES for side in clamp(box_around(points), self._box))
        x, y = floor(left), floor(top)
        width, height = ceil(right) - x, ceil(bottom) - y
        area = (x * SAMPLES, y * SAMPLES, width * SAMPLES, height * SAMPLES)
        return area if width and height else None

    def _corner(self, area: _Area) -> tuple[int, int]:
        return area[0] // self._grain, area[1] // self._grain

    def _clipped(self, mask: Pillow.Image, area: _Area) -> Pillow.Image:
        return mask if self.clip is None else ImageChops.darker(mask, _mask([self.clip], area))

    def _tint(self, mask: Pillow.Image, color: RGBA, area: _Area) -> None:
        mask = mask.reduce(self._grain)
        if color[3] < 255:
            mask = ImageChops.multiply(mask, Pillow.new("L", mask.size, color[3]))
        layer = Pillow.new("RGBA", mask.size, color)
        layer.putalpha(mask)
        self._dots.alpha_composite(layer, self._corner(area))


def _mask(rings: list[Ring], area: _Area) -> Pillow.Image:
    return Pillow.frombuffer("L", area[2:], coverage(rings, *area), "raw", "L", 0, 1)


def _sample(source: Pillow.Image, matrix: Matrix, area: _Area, step: int) -> Pillow.Image:
    """Return what lies under every `step`th sample of an area."""
    left, top, width, height = area
    to_source = scaling(step, step).then(matrix.inverse().at(left, top))
    return source.transform((width // step, height // step), Pillow.Transform.AFFINE, to_source)
