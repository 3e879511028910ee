"""The kind of picture that a fold of `place_image` makes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import floor
from typing import Any

from fishy._plane import HALF, Clip, Matrix
from fishy.image._model.group import Cropped, Group
from fishy.image._model.image import SIMPLE, Image, Layer, blank
from fishy.image._model.layout import Job, Quad
from fishy.image._model.parts import part_of


class Scene(Cropped):
    """Layers placed on another picture, which may be a scene too: a linked list of layers."""

    __slots__ = ("_count", "_first", "_under")
    _under: Image
    _count: int  # of its own layers and all those below
    _first: Layer  # the lowest that was placed, by which chains that share nothing are told apart
    _snaps = True

    def _depth(self) -> int:
        return self._count

    def _layers(self, start: int = 0) -> Sequence[Layer]:
        layers: list[Layer] = []
        scene: Image = self
        while type(scene) is Scene and scene._count > start:
            if len(own := scene._own_layers) == 1:
                layers.append(own[0])
            else:
                layers += own[::-1]
            scene = scene._under
        if start == 0:
            layers.append((scene, 0, 0))
        del layers[max(self._count - start, 0) :]
        layers.reverse()
        return layers

    def _common(self, other: Image) -> int:
        if type(other) is not Scene or self._first is not other._first:
            return 0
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
        across, _, dx, _, down, dy = matrix
        under, *placed = self._layers()
        yield under[0], matrix, clip
        for image, x, y in placed:
            x, y = x * across + dx, y * down + dy
            if part_of(image).is_sprite(across, down):  # on whole pixels, it does not shimmer
                x, y = floor(x + HALF), floor(y + HALF)
            yield image, Matrix(across, 0, x, 0, down, y), clip


def call_before_freeing(listener: Callable[[Image], None]) -> None:
    """From now on, hand each picture that may be deep to a function, as it is about to be freed."""

    def tell_if_deep(image: Image) -> None:
        if image._weight > SIMPLE:
            listener(image)

    Group.__del__ = tell_if_deep  # type: ignore[attr-defined]
    Scene.__del__ = listener  # type: ignore[attr-defined]  # few are not deep, so it does not ask


def on_top(under: Image, layer: Layer) -> Scene:
    """Return a picture with one more layer. The time does not depend on those below."""
    made, image = blank(Scene), layer[0]
    made._w, made._h, made._own_layers = under._w, under._h, (layer,)
    made._weight = under._weight + image._weight + 1
    made._has_blocks = under._has_blocks or image._has_blocks
    made._under = under
    if type(under) is Scene:
        made._count, made._first = under._count + 1, under._first
    else:
        made._count, made._first = 2, layer
    made._shape = made._call = made._hash = made._next = None
    return made


def all_on_top(under: Image, layers: tuple[Layer, ...]) -> Scene:
    """Return a picture with some more layers, lowest first."""
    made = on_top(under, layers[0])
    made._own_layers = layers
    made._count += len(layers) - 1
    for image, _, _ in layers[1:SIMPLE]:  # with more it is no sprite, so why weigh the rest?
        made._weight += image._weight
        made._has_blocks |= image._has_blocks
    return made
