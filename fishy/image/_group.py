"""The kinds of picture that are made of other pictures."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import ClassVar

from attrs import field, frozen

from fishy.image._geometry import Matrix
from fishy.image._image import SIMPLE, Image, empty_image
from fishy.image._layout import Clip, Job, Quad, box_of, overlap, snapped
from fishy.image._sprites import Layer, Sprites

# A composite is rasterised whole if it is simple and this small. Otherwise each part is,
# so that a change to one part costs only that part.
_SMALL = 64 * 64


@frozen(eq=False, repr=False, getstate_setstate=False)
class Composite(Image):
    """A picture with parts."""

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        area = abs(self._w * matrix.xx * self._h * matrix.yy)
        is_sprite = area <= _SMALL and self._weight <= SIMPLE and not self._has_blocks
        # Shrunk below a pixel a part, rectangles would swell if each were rounded to whole pixels.
        is_too_fine = area < self._weight and area < self._w * self._h
        if is_sprite or is_too_fine:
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
    _last_laid: tuple[object, list[Quad]] = field(default=(None, []), init=False)

    @classmethod
    def on(cls, under: Image, layers: Iterable[Layer]) -> Image:
        """Return a picture with more layers on top. The time does not depend on those below."""
        kept = tuple([layer for layer in layers if layer[0] is not empty_image])
        if not kept:
            return under
        # A scene of more than SIMPLE layers is no sprite, so counting the rest would be wasted.
        images = [under, *(layer[0] for layer in kept[:SIMPLE])]
        weight = 1 + sum(image._weight for image in images)
        has_blocks = any(image._has_blocks for image in images)
        return cls(under._w, under._h, kept, under, weight=weight, has_blocks=has_blocks)

    def _chain(self) -> list[Scene]:
        """Return the scenes that this one stands on, lowest first, and then itself."""
        chain = [self]
        while isinstance(under := chain[-1]._under, Scene):
            chain.append(under)
        return chain[::-1]

    def _layers(self) -> Sequence[Layer]:
        chain = self._chain()
        return [(chain[0]._under, 0, 0), *(one for scene in chain for one in scene._own_layers)]

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterator[Job]:
        chain, sprites = self._chain(), Sprites(matrix)
        yield chain[0]._under, matrix, clip
        for scene in chain:
            # Layers that lie in the same place a second time are a backdrop: keep their quads.
            where, kept = scene._last_laid
            is_backdrop, start = where == (matrix, clip), len(quads)
            if is_backdrop and kept:
                quads += kept
                continue
            yield from sprites.place(scene._own_layers, quads, clip)
            kept = quads[start:] if is_backdrop else []
            object.__setattr__(scene, "_last_laid", ((matrix, clip), kept))
