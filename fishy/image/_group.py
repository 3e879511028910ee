"""The kinds of picture that are made of other pictures."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from fishy.image._geometry import Matrix
from fishy.image._image import SIMPLE, Image, Layer, empty_image
from fishy.image._layout import Clip, Job, Quad, box_of, overlap, snapped
from fishy.image._sprites import Sprites

# A composite is rasterised whole if it is simple and this small. Otherwise each part is,
# so that a change to one part costs only that part.
_SMALL = 64 * 64


class Composite(Image):
    """A picture with parts."""

    __slots__ = ("_own_layers",)

    def __init__(
        self, width: float, height: float, layers: tuple[Layer, ...], weight: int, has_blocks: bool
    ) -> None:
        # Calling `Image.__init__` would double the cost of each step of a fold.
        self._w, self._h, self._own_layers = width, height, layers
        self._weight, self._has_blocks = weight, has_blocks
        self._shape = self._call = self._hash = self._form = self._notes = None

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
    _change: Matrix

    def __init__(
        self, width: float, height: float, image: Image, change: Matrix, figures: int
    ) -> None:
        has_blocks = image._has_blocks and change.is_upright
        Composite.__init__(self, width, height, ((image, 0, 0),), image._weight + 1, has_blocks)
        self._change = change
        self._figures = figures  # how many `rotate` had to measure
        self._reach: Any = None  # what spares the next `rotate` from measuring them again

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        if self._change.is_upright:
            return super()._arrange(quads, matrix, clip)
        return Image._arrange(self, quads, matrix, clip)

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job]:
        return [(self._own_layers[0][0], self._change.then(matrix), clip)]


class Group(Composite):
    """Pictures in layers, lowest first."""

    __slots__ = ()

    @classmethod
    def of(cls, width: float, height: float, layers: list[Layer]) -> Image:
        """Return the layers as one picture, in which an `empty_image` leaves no trace."""
        weight, has_blocks = 1, False
        for image, _, _ in layers:
            if image is empty_image:
                return cls.of(width, height, [one for one in layers if one[0] is not image])
            weight += image._weight
            if image._has_blocks:
                has_blocks = True
        if len(layers) <= 1:
            image, x, y = layers[0] if layers else (empty_image, 0, 0)
            if (x, y, image._w, image._h) == (0, 0, width, height):
                return image
        return cls(width, height, tuple(layers), weight, has_blocks)


class Cropped(Group):
    """Layers of which only what lies in the box shows."""

    __slots__ = ()
    _crops = True


class Scene(Cropped):
    """Layers placed on another picture, which may be a scene too: a linked list of layers."""

    __slots__ = ("_count", "_last_laid", "_under")
    _snaps = True

    def __init__(self, under: Image, layers: tuple[Layer, ...]) -> None:
        """Put some layers on top of a picture. The time does not depend on those below."""
        weight, has_blocks = under._weight + 1, under._has_blocks
        for image, _, _ in layers[:SIMPLE]:  # with more it is no sprite, so why count the rest?
            weight += image._weight
            if image._has_blocks:
                has_blocks = True
        self._w, self._h, self._own_layers = under._w, under._h, layers
        self._weight, self._has_blocks, self._under = weight, has_blocks, under
        self._count: int = len(layers) + (under._count if type(under) is Scene else 1)
        self._shape = self._call = self._hash = self._form = self._notes = None
        self._last_laid: tuple[object, list[Quad]] | None = None

    def _depth(self) -> int:
        return self._count

    def _layers(self, start: int = 0) -> Sequence[Layer]:
        layers: list[Layer] = []
        scene: Image = self
        while type(scene) is Scene and scene._count > start:
            layers += scene._own_layers[::-1]
            scene = scene._under
        if start == 0:
            layers.append((scene, 0, 0))
        del layers[max(self._count - start, 0) :]
        layers.reverse()
        return layers

    def _common(self, other: Image) -> int:
        mine: Image = self
        while mine is not other:
            if type(mine) is not Scene or type(other) is not Scene:
                return 0
            if mine._count >= other._count:
                mine = mine._under
            else:
                other = other._under
        return mine._count if type(mine) is Scene else 0

    def _paired(self, other: Any) -> Iterable[tuple[Layer, Layer]] | None:
        return self._pairs_down(other) if self._count == other._count else None

    def _pairs_down(self, theirs: Any) -> Iterator[tuple[Layer, Layer]]:
        """Yield the layers of two scenes from the top, down to a scene that both stand on."""
        mine: Any = self
        while type(mine) is Scene and mine is not theirs:
            upper, other = mine._own_layers, theirs._own_layers
            if len(upper) != len(other):  # one placed at once what the other folded
                yield from zip(reversed(mine._layers()), reversed(theirs._layers()), strict=True)
                return
            if len(upper) == 1:
                yield upper[0], other[0]
            else:
                yield from zip(reversed(upper), reversed(other), strict=True)
            mine, theirs = mine._under, theirs._under
        yield (mine, 0, 0), (theirs, 0, 0)

    def _jobs(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterator[Job]:
        chain, sprites = [self], Sprites(matrix)
        while isinstance(under := chain[-1]._under, Scene):
            chain.append(under)
        yield under, matrix, clip
        for scene in reversed(chain):
            # Layers that lie in the same place a second time are a backdrop: keep their quads.
            where, kept = scene._last_laid or (None, [])
            is_backdrop, start = where == (matrix, clip), len(quads)
            if is_backdrop and kept:
                quads += kept
                continue
            yield from sprites.place(scene._own_layers, quads, clip)
            scene._last_laid = ((matrix, clip), quads[start:] if is_backdrop else [])
