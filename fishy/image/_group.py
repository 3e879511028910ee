"""The kinds of picture that are made of other pictures."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import floor
from typing import ClassVar

from attrs import frozen

from fishy.image._geometry import Matrix, scaling
from fishy.image._image import SIMPLE, Image, empty_image
from fishy.image._layout import TILE, Clip, Job, Quad, add_quad, box_of, lay_out, overlap, snapped

Layer = tuple[Image, float, float]
"""A picture, and the x and y of its top left."""

# A composite is rasterised whole if it is simple and this small. Otherwise each part is,
# so that a change to one part costs only that part.
_SMALL = 100 * 100


@frozen(eq=False, repr=False, getstate_setstate=False)
class Composite(Image):
    """A picture with parts."""

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        area = abs(self._w * matrix.xx * self._h * matrix.yy)
        if area <= _SMALL and self._weight <= SIMPLE and not self._has_blocks:
            return super()._arrange(quads, matrix, clip)
        shown = overlap(snapped(box_of(self, matrix)), clip)
        if shown is None:
            return None
        return self._jobs(quads, matrix, shown if self._crops else clip)

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job]:
        return [(part, its_matrix, clip) for part, its_matrix in self._parts(matrix)]


@frozen(eq=False, repr=False, getstate_setstate=False)
class Transformed(Composite):
    """A picture scaled, flipped or turned."""

    _image: Image
    _matrix: Matrix

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._w, self._h, self._matrix), (self._image,)

    def _parts(self, matrix: Matrix) -> Sequence[tuple[Image, Matrix]]:
        return [(self._image, self._matrix.then(matrix))]

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        if self._matrix.is_upright:
            return super()._arrange(quads, matrix, clip)
        return Image._arrange(self, quads, matrix, clip)


@frozen(eq=False, repr=False, getstate_setstate=False)
class Group(Composite):
    """Pictures in layers, lowest first."""

    _own_layers: tuple[Layer, ...]

    @classmethod
    def of(cls, width: float, height: float, layers: Iterable[Layer]) -> Image:
        """Return the layers as one picture, in which an `empty_image` leaves no trace."""
        kept = []
        weight, has_blocks = 1, False
        for layer in layers:
            if (image := layer[0]) is not empty_image:
                kept.append(layer)
                weight += image._weight
                has_blocks |= image._has_blocks
        if len(kept) <= 1:
            image, x, y = kept[0] if kept else (empty_image, 0, 0)
            if (x, y, image._w, image._h) == (0, 0, width, height):
                return image
        return cls(width, height, tuple(kept), weight=weight, has_blocks=has_blocks)

    def _layers(self) -> Sequence[Layer]:
        return self._own_layers

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        images, xs, ys = zip(*layers, strict=True) if (layers := self._layers()) else ((), (), ())
        return (self._w, self._h, xs, ys), images

    def _parts(self, matrix: Matrix) -> Sequence[tuple[Image, Matrix]]:
        return [(image, matrix.at(x, y)) for image, x, y in self._layers()]


@frozen(eq=False, repr=False, getstate_setstate=False)
class Cropped(Group):
    """Layers of which only what lies in the box shows."""

    _crops: ClassVar[bool] = True


@frozen(eq=False, repr=False, getstate_setstate=False)
class Scene(Cropped):
    """Layers placed on another picture, which may be a scene too: a linked list of layers."""

    _under: Image

    @classmethod
    def on(cls, under: Image, layers: Iterable[Layer]) -> Image:
        """Return a picture with more layers on top. The time does not depend on those below."""
        kept = tuple([layer for layer in layers if layer[0] is not empty_image])
        if not kept:
            return under
        # Past SIMPLE the exact weight no longer matters, and nor do the blocks.
        images = [under, *(layer[0] for layer in kept[:SIMPLE])]
        weight = 1 + sum(image._weight for image in images)
        has_blocks = any(image._has_blocks for image in images)
        return cls(under._w, under._h, kept, under, weight=weight, has_blocks=has_blocks)

    def _layers(self) -> Sequence[Layer]:
        batches = []
        image: Image = self
        while isinstance(image, Scene):
            batches.append(image._own_layers)
            image = image._under
        layers: list[Layer] = [(image, 0, 0)]
        for batch in reversed(batches):
            layers += batch
        return layers

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterator[Job]:
        # Every sprite of every frame passes through this loop, hence the plain locals. Sprites
        # land on whole pixels, so one layout serves wherever they go and they do not shimmer.
        across, _, dx, _, down, dy = matrix
        west, north, east, south = clip
        sprites: dict[int, list[Quad] | None] = {}
        for image, x, y in self._layers():
            if (identity := id(image)) not in sprites:
                is_simple = image._weight <= SIMPLE
                sprites[identity] = _sprite(image, across, down) if is_simple else None
            if (sprite := sprites[identity]) is None:
                yield image, matrix.at(x, y), clip
                continue
            shift_x, shift_y = floor(x * across + dx + 0.500001), floor(y * down + dy + 0.500001)
            for paint, left, top, right, bottom, u, v in sprite:
                left, right = left + shift_x, right + shift_x
                top, bottom = top + shift_y, bottom + shift_y
                if west <= left and right <= east and north <= top and bottom <= south:
                    quads.append((paint, left, top, right, bottom, u, v))
                else:
                    add_quad(quads, paint, (left, top, right, bottom), clip, u, v)


@lru_cache(maxsize=2048)
def _sprite(image: Image, across: float, down: float) -> list[Quad] | None:
    """Return a picture's quads at the origin, if they can be moved as they are."""
    width, height = abs(image._w * across), abs(image._h * down)
    # Rectangles of fractional size are rounded where they lie, or a grid of them would have gaps.
    if max(width, height) > 2 * TILE or (image._has_blocks and (width % 1 or height % 1)):
        return None
    return lay_out(image, scaling(across, down), (-3 * TILE, -3 * TILE, 3 * TILE, 3 * TILE))
