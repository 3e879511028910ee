"""Following a large picture from frame to frame, to see which of its layers stay the same."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from math import ceil, floor

from fishy._plane import Affine, Clip, Matrix, clamp, overlap
from fishy.image import empty_image
from fishy.image.internal import RGBA, Layer, Part, part_of
from fishy.window._painter.gl.device import Surface

# With more changes, mending a surface does not pay.
_MOST_CHANGES, _LAYERS_PER_CHANGE, _MOST_BOXES, _MOST_SHARE = 64, 4, 8, 0.25
_WARY = 30  # frames. Once a held layer has changed, others must stay so long to be added
_MOST_UPSETS = 4  # frames running
_BOX_PIXELS = 200 * 200  # mending one more box costs as much as so many more pixels


class LayerTracker:
    """What is known of the picture that comes at one place in each frame."""

    def __init__(self) -> None:
        self.part, self.origin = part_of(empty_image), (0, 0)  # in the last frame
        self._same = deque([0], _WARY)  # in each frame, how many of its lowest layers had stayed
        self._wary = 0  # for how many more frames
        self._upsets = 0  # in how many frames running a held layer has changed
        self.has_moved = self.is_opaque = False
        self.surface: Surface | None = None
        self.count = 0  # how many of its lowest layers the surface holds
        self.region: Clip = (0, 0, 0, 0)  # where the surface lies, from the picture's origin
        self.matrix: Affine = (1, 0, 0, 0, 1, 0)  # how the picture lies on the surface
        # Over one plain colour, the surface holds that too, and so needs no blending.
        self.ground: RGBA | None = None
        self.takes_ground = True  # until it is found over something else
        self._start = 0  # from here on its layers are in the list, since listing a fold takes time
        self._listed: Sequence[Layer] = ()

    def layers(self, start: int) -> Sequence[Layer]:
        """Return the picture's layers, leaving out the lowest `start`."""
        return (
            self._listed[start - self._start :] if start >= self._start else self.part.layers(start)
        )

    @property
    def steady(self) -> int:
        """How many of the picture's lowest layers look as if they will stay."""
        return min(self._same) if self._wary and self.count else min(self._same[-1], self._same[-2])

    def follow(self, part: Part, origin: tuple[int, int]) -> list[Layer]:
        """Go on to the next frame's picture, and return the held layers that have come or gone.

        If they are more than a few, nothing is held any longer.
        """
        is_alike = (part.crops, part.is_scene) == (self.part.crops, self.part.is_scene)
        # The layers above those that are held must be listed anyway, to be drawn.
        is_mostly_held = is_alike and 2 * self.count > part.count_layers()
        start = min(part.count_shared(self.part), self.count) if is_mostly_held else 0
        before = self.layers(start) if is_alike else ()
        self.part, self._start, self._listed = part, start, part.layers(start)
        same, changed = start + _common(self._listed, before), list[Layer]()
        self._upsets = self._upsets + 1 if same < self.count else 0
        self._wary = 10 * _WARY if self._upsets else max(self._wary - 1, 0)
        if self._upsets > _MOST_UPSETS and same > self.count / 2:
            self.count = 0  # something near the top has started to move, so hold what is below it
        elif self._upsets:
            most = min(self.count // _LAYERS_PER_CHANGE, _MOST_CHANGES)
            held, now = before[same - start : self.count - start], self._listed[same - start :]
            if is_alike and (found := _changes(held, now, most)):
                self.count = same = same + found[0]
                changed = found[1]
            else:
                self.count = 0
        self.has_moved |= same > 0 and origin != self.origin
        self.origin = origin
        self._same.append(same)
        return changed

    def damage(self, layers: Sequence[Layer]) -> list[Clip] | None:
        """Return boxes round all that some layers paint on the surface, if mending them pays."""
        assert self.surface
        matrix, whole, boxes = Matrix(*self.matrix), (0, 0, *self.surface[1:]), list[Clip]()
        rim = 2 + max(abs(matrix.xx), abs(matrix.yy))  # for rounding, and an outline's corners
        for image, x, y in layers:
            left, top, right, bottom = clamp(part_of(image).box(matrix.at(x, y)), whole)
            padded = floor(left - rim), floor(top - rim), ceil(right + rim), ceil(bottom + rim)
            _join(boxes, overlap(padded, whole) or whole)
        share = sum(map(_area, boxes)) / _area(whole)
        return boxes if len(boxes) <= _MOST_BOXES and share <= _MOST_SHARE else None


def _area(box: Clip) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _join(boxes: list[Clip], box: Clip) -> None:
    """Add a box, or stretch one that is near it."""
    for index, other in enumerate(boxes):
        left, top = min(box[0], other[0]), min(box[1], other[1])
        both = left, top, max(box[2], other[2]), max(box[3], other[3])
        if _area(both) <= _area(box) + _area(other) + _BOX_PIXELS:
            boxes[index] = both
            return
    boxes.append(box)


def _common(layers: Sequence[Layer], others: Sequence[Layer]) -> int:
    """Return how many layers two lists begin with alike."""
    for index, ((mine, x, y), (theirs, u, v)) in enumerate(zip(layers, others, strict=False)):
        if x != u or y != v or not (mine is theirs or mine == theirs):
            return index
    return min(len(layers), len(others))


def _changes(
    held: Sequence[Layer], layers: Sequence[Layer], most: int
) -> tuple[int, list[Layer]] | None:
    """Return how many of the layers stand for the held ones, and which have come or gone, if few.

    >>> a, b, c, d = [(empty_image, x, 0) for x in range(4)]
    >>> _changes([a, b], [c, b, d], most=2) == (2, [a, c])
    True
    """
    count, changed = 0, list[Layer]()
    for layer in held:
        image, x, y = layer
        for index in range(count, min(count + most + 1, len(layers))):
            other, u, v = layers[index]
            if x == u and y == v and (image is other or image == other):
                changed += layers[count:index]
                count = index + 1
                break
        else:
            changed.append(layer)
        if len(changed) > most:
            return None
    return count, changed
