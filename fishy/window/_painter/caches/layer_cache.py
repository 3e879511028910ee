"""Large parts that stand still, or only slide: each is drawn once, into a texture of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import floor

from fishy._plane import HALF, Affine, Clip, overlap
from fishy.image.internal import RGBA, Layer, Part, part_of
from fishy.window._painter.caches.layer_tracker import LayerTracker
from fishy.window._painter.caches.sprite_cache import LONGEST_SPRITE
from fishy.window._painter.gl.batch import Batch, stamp
from fishy.window._painter.gl.device import Device
from fishy.window._painter.gl.offscreen import Offscreen

WATCHED_PIXELS = 160 * 160  # a picture that shows so many may be worth a layer
_MOST_WATCHED = 6  # pictures in one frame
_LONG, _LOOSE = 200, 16  # of more layers than the first, the top few are left out: they may move

# Rough costs in microseconds, for a part and for a pixel of one.
_PART, _SMOOTH_PIXEL, _PLAIN_PIXEL = 1.5, 0.002, 0.0005
_WORTH_ADDING = 100

_CLEAR: RGBA = (0, 0, 0, 0)

Walk = Callable[[Sequence[Layer], Affine, Clip, bool], None]
"""Draws layers, given their matrix and clip, and whether they go to whole pixels."""


class LayerCache:
    """Watches the first few large pictures of each frame for lowest layers that stay the same."""

    def __init__(self, device: Device, offscreen: Offscreen, walk: Walk) -> None:
        self.can_watch = True
        self._device, self._offscreen, self._walk = device, offscreen, walk
        self._last: dict[object, list[LayerTracker]] = {}
        self._now: dict[object, list[LayerTracker]] = {}
        self._watched = 0

    def begin(self) -> None:
        """Start a frame."""
        self.end()  # in case the last was interrupted
        self._last, self._now, self._watched = self._now, {}, 0
        self.can_watch = True

    def end(self) -> None:
        """Let go of what this frame did not show."""
        while self._last:
            for tracker in self._last.popitem()[1]:
                if tracker.surface:
                    self._device.drop(tracker.surface)

    def draw(self, part: Part, matrix: Affine, whole: Clip, shown: Clip) -> Sequence[Layer]:
        """Add the lowest layers of a picture, if they stand still, and return the others.

        Of the picture's `whole` box, only the part that is `shown` is needed now.
        """
        area = (shown[2] - shown[0]) * (shown[3] - shown[1])
        if area <= WATCHED_PIXELS or not self.can_watch:
            return part.layers()
        key = (matrix[0], matrix[4], part.width, part.height)
        tracker = waiting.pop(0) if (waiting := self._last.get(key)) else LayerTracker()
        self._watched += 1 if waiting is not None else 2  # one of a new size is less promising
        self.can_watch = self._watched < _MOST_WATCHED
        self._now.setdefault(key, []).append(tracker)

        x, y = origin = floor(matrix[2] + HALF), floor(matrix[5] + HALF)
        changed = tracker.follow(part, origin)
        needed, batch = _moved(shown, -x, -y), self._offscreen.batch
        if tracker.ground and tracker.ground != batch.color_under(shown):
            tracker.count, tracker.ground, tracker.takes_ground = 0, None, False
        if overlap(needed, tracker.region) != needed:
            tracker.count = 0
        if tracker.count and changed:
            self._mend(tracker, changed)

        steady = tracker.steady
        end = steady - _LOOSE if steady > _LONG and part.is_scene else steady
        if end > tracker.count and not (tracker.has_moved and _suits_a_sprite(part, whole)):
            layers = tracker.layers(tracker.count)[: end - tracker.count]
            if _cost_more(layers, matrix, area, _WORTH_ADDING + (not tracker.count) * area * 0.001):
                if not tracker.count:
                    self._start(tracker, matrix, needed, _moved(whole, -x, -y))
                    tracker.ground = batch.color_under(shown) if tracker.takes_ground else None
                self._add(tracker, layers)
        if tracker.count and tracker.surface:
            source = _moved(needed, -tracker.region[0], -tracker.region[1])
            if tracker.is_opaque or tracker.ground:
                batch.cover(tracker.surface, source, shown)
            else:
                batch.add(stamp(tracker.surface, source), (1, 0, shown[0], 0, 1, shown[1]), shown)
        return tracker.layers(tracker.count)

    @contextmanager
    def unwatched(self) -> Iterator[None]:
        """Make no layers meanwhile: what is being drawn is kept already."""
        could_watch, self.can_watch = self.can_watch, False
        yield
        self.can_watch = could_watch

    def _start(self, tracker: LayerTracker, matrix: Affine, needed: Clip, whole: Clip) -> None:
        """Get a surface ready. If the picture slides, it has room for what will come into view."""
        left, top, right, bottom = needed
        room = (self._device.largest - max(right - left, bottom - top)) // 2
        rim = min(max(right - left, bottom - top) // 4, room) if tracker.has_moved else 0
        region = overlap((left - rim, top - rim, right + rim, bottom + rim), whole) or needed
        size = region[2] - region[0], region[3] - region[1]
        if not tracker.surface or tracker.surface[1:] != size:
            if tracker.surface:
                self._device.drop(tracker.surface)
            tracker.surface = self._device.surface(*size)
        (x, y), (across, _, dx, _, down, dy) = tracker.origin, matrix
        tracker.region = region
        tracker.matrix = (across, 0, dx - x - region[0], 0, down, dy - y - region[1])

    def _add(self, tracker: LayerTracker, layers: Sequence[Layer]) -> None:
        assert tracker.surface
        box = (0, 0, tracker.surface.width, tracker.surface.height)
        batch = Batch(tracker.surface, None if tracker.count else tracker.ground or _CLEAR, box)
        with self._drawing_on(batch):
            self._walk(layers, tracker.matrix, box, tracker.part.is_scene)
        if not tracker.count:
            tracker.is_opaque = batch.is_opaque
            tracker.ground = None if batch.is_opaque else tracker.ground
        tracker.count += len(layers)

    def _mend(self, tracker: LayerTracker, changed: Sequence[Layer]) -> None:
        """Draw again where some layers have come or gone, or give up if that is much of it."""
        assert tracker.surface
        if (boxes := tracker.damage(changed)) is None:
            tracker.count = 0
            return
        layers = tracker.layers(0)[: tracker.count]
        for box in boxes:
            batch = Batch(tracker.surface, tracker.ground or _CLEAR)
            batch.only = box
            with self._drawing_on(batch):
                self._walk(layers, tracker.matrix, box, tracker.part.is_scene)

    @contextmanager
    def _drawing_on(self, batch: Batch) -> Iterator[None]:
        with self.unwatched(), self._offscreen.turned_to(batch):
            yield


def _moved(box: Clip, x: int, y: int) -> Clip:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _suits_a_sprite(part: Part, box: Clip) -> bool:
    is_small = max(box[2] - box[0], box[3] - box[1]) <= LONGEST_SPRITE
    return is_small and part.is_simple() and not part.crops


def _cost_more(layers: Sequence[Layer], matrix: Affine, shown: int, limit: float) -> bool:
    """Would drawing these layers take more than so many microseconds?"""
    zoom = abs(matrix[0])
    for picture, _, _ in layers:
        part = part_of(picture)
        shape = part.shape
        if shape and (shape[2] or shape[0] == "stroke"):
            pixels = 6 * (part.width + part.height) * zoom * _SMOOTH_PIXEL
        else:
            each = _PLAIN_PIXEL if part.has_blocks else _SMOOTH_PIXEL
            pixels = min(part.width * part.height * zoom * zoom, shown) * each
        limit -= max(part.weight, part.count_layers()) * _PART + pixels
        if limit < 0:
            return True
    return False
