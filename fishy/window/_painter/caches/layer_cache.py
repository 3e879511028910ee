"""Large parts that stand still, or only slide: each is drawn once, into a texture of its own."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from math import ceil, floor

from fishy._plane import HALF, Affine, Clip, Matrix, clamp, overlap
from fishy.image import empty_image
from fishy.image.internal import RGBA, Layer, Part, part_of
from fishy.window._painter.gl.batch import Batch, stamp
from fishy.window._painter.gl.device import Device, Surface
from fishy.window._painter.gl.offscreen import Offscreen

WATCHED_PIXELS = 160 * 160  # a picture that shows so many may be worth a texture
_MOST_WATCHED = 6  # pictures in one frame
_MOVING = 6  # frames running, after which a held layer that changes is taken to be on the move
_MOST_BOXES = 8  # to mend in one frame
_LONG, _LOOSE = 200, 16  # of more layers than the first, the top few are left out: they may move
# Frames. Once a held layer has changed, others must stay for the first to be added, for the second.
_WARY, _LONG_WARY = 30, 300

# Rough costs in microseconds: of a part, of a pixel of one, and of adding to a texture.
_PART, _PIXEL, _ADDING = 1.5, 0.001, 100

_CLEAR: RGBA = (0, 0, 0, 0)

Walk = Callable[[Sequence[Layer], Affine, Clip, bool], None]
"""Draws layers, given their matrix and clip, and whether they go to whole pixels."""


class _Watched:
    """The picture that comes at one place in each frame, and the texture of its lowest layers."""

    def __init__(self) -> None:
        self.part, self.origin, self.has_moved = part_of(empty_image), (0, 0), False
        self.surface: Surface | None = None
        self.count = 0  # how many layers the surface holds
        self.region: Clip = (0, 0, 0, 0)  # where the surface lies, from the picture's origin
        self.matrix: Affine = (1, 0, 0, 0, 1, 0)  # how the picture lies on the surface
        # Over one plain colour, the surface holds that too, and so needs no blending.
        self.ground: RGBA | None = None
        self.is_opaque = False
        self.damage: list[Clip] = []  # the boxes of the surface that must be drawn again
        self._same = deque([0], _WARY)  # in each frame, how many of its lowest layers had stayed
        self._wary = 0  # for how many more frames
        self._changes = 0  # in how many frames running a held layer has changed

    def follow(self, part: Part, origin: tuple[int, int]) -> int:
        """Go on to the next frame's picture, and return how many layers look set to stay."""
        same = 0
        if (part.crops, part.is_scene) == (self.part.crops, self.part.is_scene):
            same = part.count_shared(self.part)
        self.damage = []
        self._changes = self._changes + 1 if same < self.count else 0
        if self._changes:
            self.count = self._mendable(part, same) if same and self._changes < _MOVING else 0
            same = self.count or same
            self._wary = _LONG_WARY
        self.has_moved |= same > 0 and origin != self.origin
        self.part, self.origin, self._wary = part, origin, max(self._wary - 1, 0)
        self._same.append(same)
        steady = min(self._same) if self._wary and self.count else min(same, self._same[-2])
        return steady - _LOOSE if steady > _LONG and part.is_scene else steady

    def _mendable(self, part: Part, same: int) -> int:
        """Find the `damage`, if it is small, and return how many layers stand for those held."""
        held, now = self.part.layers(same)[: self.count - same], part.layers(same)
        kept = set(held).intersection(now)
        now = now[: max((at + 1 for at, layer in enumerate(now) if layer in kept), default=0)]
        if [one for one in held if one in kept] != [one for one in now if one in kept]:
            return 0
        whole, matrix = _moved(self.region, -self.region[0], -self.region[1]), Matrix(*self.matrix)
        changed = (layer for layer in (*held, *now) if layer not in kept)
        rim = 2 + max(abs(matrix.xx), abs(matrix.yy))  # for rounding, and an outline's corners
        for picture, x, y in changed:
            left, top, right, bottom = clamp(part_of(picture).box(matrix.at(x, y)), whole)
            box = floor(left - rim), floor(top - rim), ceil(right + rim), ceil(bottom + rim)
            self.damage = _joined(self.damage, overlap(box, whole))
            if len(self.damage) > _MOST_BOXES:
                return 0
        return same + len(now) if 4 * sum(map(_area, self.damage)) < _area(whole) else 0


class LayerCache:
    """Watches the first few large pictures of each frame for lowest layers that stay the same."""

    def __init__(self, device: Device, offscreen: Offscreen, walk: Walk) -> None:
        self._device, self._offscreen, self._walk = device, offscreen, walk
        self._last: dict[object, list[_Watched]] = {}
        self._now: dict[object, list[_Watched]] = {}
        self._watched = 0

    @property
    def can_watch(self) -> bool:
        """Is there room for another picture? What goes to a texture already needs no second one."""
        return self._watched < _MOST_WATCHED and self._offscreen.is_on_frame

    def begin(self) -> None:
        """Start a frame, and let go of what the last one did not show."""
        for watched in self._last.values():
            for surface in filter(None, (one.surface for one in watched)):
                self._device.drop(surface)
        self._last, self._now, self._watched = self._now, {}, 0

    def draw(self, part: Part, matrix: Affine, whole: Clip, shown: Clip) -> Sequence[Layer]:
        """Add the lowest layers of a picture, if they stand still, and return the others.

        Of the picture's `whole` box, only the part that is `shown` is needed now.
        """
        area = _area(shown)
        if area <= WATCHED_PIXELS or not self.can_watch:
            return part.layers()
        key = (matrix[0], matrix[4], part.width, part.height)
        one = waiting.pop(0) if (waiting := self._last.get(key)) else _Watched()
        self._watched += 1 if waiting is not None else 2  # one of a new size is less promising
        self._now.setdefault(key, []).append(one)

        x, y = floor(matrix[2] + HALF), floor(matrix[5] + HALF)
        steady, needed = one.follow(part, (x, y)), _moved(shown, -x, -y)
        batch = self._offscreen.batch
        ground = batch.color_under(shown)
        if one.ground not in (None, ground):
            one.count, one.ground, ground = 0, None, None  # it may well change again
        if overlap(needed, one.region) != needed:
            one.count = 0
        for box in one.damage if one.count else ():  # as when a worm has turned to stone
            self._paint(one, part.layers()[: one.count], one.ground or _CLEAR, box)
        rest = part.layers(one.count)
        # One that is simple and on the move does better as a sprite.
        if steady > one.count and not (one.has_moved and part.is_simple() and not part.crops):
            new, rest_then = rest[: steady - one.count], rest[steady - one.count :]
            if _cost_more(new, matrix, area, _ADDING + (not one.count) * area * _PIXEL):
                if not one.count:
                    self._start(one, matrix, needed, _moved(whole, -x, -y))
                self._add(one, new, ground)
                rest = rest_then
        if one.count and one.surface:
            source = _moved(needed, -one.region[0], -one.region[1])
            if one.is_opaque or one.ground:
                batch.cover(one.surface, source, shown)
            else:
                batch.add(stamp(one.surface, source), (1, 0, shown[0], 0, 1, shown[1]), shown)
        return rest

    def _start(self, one: _Watched, matrix: Affine, needed: Clip, whole: Clip) -> None:
        """Get a surface ready. If the picture slides, it has room for what will come into view."""
        left, top, right, bottom = needed
        side = max(right - left, bottom - top)
        rim = min(side // 4, (self._device.largest - side) // 2) if one.has_moved else 0
        region = overlap((left - rim, top - rim, right + rim, bottom + rim), whole) or needed
        size = region[2] - region[0], region[3] - region[1]
        if not one.surface or one.surface[1:] != size:
            if one.surface:
                self._device.drop(one.surface)
            one.surface = self._device.surface(*size)
        (x, y), (across, _, dx, _, down, dy) = one.origin, matrix
        one.region = region
        one.matrix = (across, 0, dx - x - region[0], 0, down, dy - y - region[1])

    def _add(self, one: _Watched, layers: Sequence[Layer], ground: RGBA | None) -> None:
        is_opaque = self._paint(one, layers, None if one.count else ground or _CLEAR)
        if not one.count:
            one.is_opaque, one.ground = is_opaque, None if is_opaque else ground
        one.count += len(layers)

    def _paint(
        self, one: _Watched, layers: Sequence[Layer], ground: RGBA | None, only: Clip | None = None
    ) -> bool:
        """Draw on a surface, or on only a box of it, and say whether that has made it opaque."""
        assert one.surface
        box = only or (0, 0, one.surface.width, one.surface.height)
        batch = Batch(one.surface, ground, None if only else box)
        batch.only = only
        with self._offscreen.turned_to(batch):
            self._walk(layers, one.matrix, box, one.part.is_scene)
        return batch.is_opaque


def _area(box: Clip) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _joined(boxes: list[Clip], new: Clip | None) -> list[Clip]:
    """Return some boxes and one more, which takes in those that it overlaps."""
    if new is None:
        return boxes
    lefts, tops, rights, bottoms = zip(
        new, *(one for one in boxes if overlap(one, new)), strict=True
    )
    apart = [one for one in boxes if not overlap(one, new)]
    return [*apart, (min(lefts), min(tops), max(rights), max(bottoms))]


def _moved(box: Clip, x: int, y: int) -> Clip:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _cost_more(layers: Sequence[Layer], matrix: Affine, shown: int, limit: float) -> bool:
    """Would drawing these layers take more than so many microseconds?"""
    zoom = abs(matrix[0])
    for picture, _, _ in layers:
        part = part_of(picture)
        width, height = part.width * zoom, part.height * zoom
        pixels = 6 * (width + height) if part.shape and part.shape[2] else width * height
        limit -= max(part.weight, part.count_layers()) * _PART
        limit -= min(pixels, shown) * _PIXEL * (0.5 if part.has_blocks else 2)
        if limit < 0:
            return True
    return False
