"""The kinds of picture that are one shape in one colour."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from fishy._plane import Clip, Matrix, blocks, snapped
from fishy.image._model.image import Image
from fishy.image._model.layout import Quad, add_quad, box_of
from fishy.image._model.marks import Shape


class Figure(Image):
    """A picture that makes one mark."""

    __slots__ = ()
    _shape: Shape

    def __init__(self, shape: Shape, has_blocks: bool = False) -> None:
        # Calling `Image.__init__` would double the cost of making a shape.
        self._shape, self._w, self._h = shape, shape[3], shape[4]
        self._weight, self._has_blocks = 1, has_blocks
        self._call = self._hash = None

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return self._shape, ()


class Rectangle(Figure):
    """A rectangle. While it stands upright it needs no rasterising."""

    __slots__ = ()

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> None:
        _, color, pen, _, _, _ = self._shape
        if color[3]:
            across, down = pen and pen.width * abs(matrix.xx), pen and pen.width * abs(matrix.yy)
            for block in blocks(snapped(box_of(self, matrix)), across, down):
                add_quad(quads, color, block, clip)
