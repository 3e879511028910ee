"""The kinds of picture that are made of other pictures."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from fishy._plane import Affine, Clip, Matrix, overlap, snapped, then
from fishy.image._model.image import SIMPLE, Image, Layer, blank, empty_image
from fishy.image._model.layout import Job, Quad, box_of

# A composite is rasterised whole if it is simple and this small. Otherwise each part is,
# so that a change to one part costs only that part.
_SMALL = 64 * 64


class Composite(Image):
    """A picture with parts."""

    __slots__ = ("_own_layers",)

    def _layers(self, start: int = 0) -> Sequence[Layer]:
        return self._own_layers[start:]

    def _depth(self) -> int:
        return len(self._own_layers)

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        images, xs, ys = zip(*layers, strict=True) if (layers := self._layers()) else ((), (), ())
        return (self._w, self._h, self._change, xs, ys), images

    def _paired(self, other: Any) -> Iterable[tuple[Layer, Layer]] | None:
        mine, theirs = self._own_layers, other._own_layers
        if len(mine) != len(theirs) or self._change != other._change:
            return None
        return zip(reversed(mine), reversed(theirs), strict=True)

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        area = abs(self._w * matrix.xx * self._h * matrix.yy)
        is_sprite = area <= _SMALL and self._weight <= SIMPLE and not self._has_blocks
        if is_sprite or self._is_too_fine(area):
            return super()._arrange(quads, matrix, clip)
        shown = overlap(snapped(box_of(self, matrix)), clip)
        if shown is None:
            return None
        return self._jobs(quads, matrix, shown if self._crops else clip)

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job]:
        return [(part, matrix.at(x, y), clip) for part, x, y in self._own_layers]


class Transformed(Composite):
    """A picture scaled, flipped or turned."""

    __slots__ = ("_change", "_figures", "_reach")
    _change: Affine
    _figures: int  # how many `rotate` had to measure
    _reach: Any  # what spares the next `rotate` from measuring them again

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        if self._change[1] == 0 == self._change[3]:
            return super()._arrange(quads, matrix, clip)
        return Image._arrange(self, quads, matrix, clip)

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job]:
        return [(self._own_layers[0][0], Matrix(*then(self._change, matrix)), clip)]


class Group(Composite):
    """Pictures in layers, lowest first."""

    __slots__ = ()


class Cropped(Group):
    """Layers of which only what lies in the box shows."""

    __slots__ = ()
    _crops = True


def transformed(image: Image, change: Affine, width: float, height: float, figures: int) -> Image:
    """Return a picture as a matrix changes it, given the size that it then has."""
    if type(image) is Transformed:  # two changes in a row are one
        change, figures = then(image._change, change), figures or image._figures
        image = image._own_layers[0][0]
    xx, xy, _, yx, yy, _ = change
    if image is empty_image or xx * yy == xy * yx:
        return empty_image
    if xx == 1 and change == (1, 0, 0, 0, 1, 0) and (width, height) == (image._w, image._h):
        return image
    made = blank(Transformed)
    made._w, made._h, made._own_layers = width, height, ((image, 0.0, 0.0),)
    made._weight, made._has_blocks = image._weight + 1, image._has_blocks and xy == 0 == yx
    made._change, made._figures = change, figures
    made._shape = made._call = made._hash = made._reach = None
    return made


def grouped(width: float, height: float, layers: list[Layer], kind: type[Group] = Group) -> Image:
    """Return the layers as one picture, in which an `empty_image` leaves no trace."""
    weight, has_blocks = 1, False
    for image, _, _ in layers:
        if image is empty_image:
            return grouped(
                width, height, [one for one in layers if one[0] is not empty_image], kind
            )
        weight += image._weight
        if image._has_blocks:
            has_blocks = True
    if len(layers) <= 1:
        image, x, y = layers[0] if layers else (empty_image, 0, 0)
        if (x, y, image._w, image._h) == (0, 0, width, height):
            return image
    made = blank(kind)
    made._w, made._h, made._own_layers = width, height, tuple(layers)
    made._weight, made._has_blocks = weight, has_blocks
    made._shape = made._call = made._hash = None
    return made
