"""Deciding how a picture that has layers is drawn: as a sprite, a layer, a patch, or in parts."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor

from fishy._plane import HALF, Affine, Clip, overlap, snapped, then
from fishy.image.internal import Layer, Part
from fishy.window._painter.caches.draw_cache import (
    LASTING,
    OPEN,
    THIS_FRAME,
    DrawCache,
    Plan,
    Scale,
    apart,
)
from fishy.window._painter.caches.layer_cache import WATCHED_PIXELS, LayerCache, Walk
from fishy.window._painter.caches.sprite_cache import SpriteCache
from fishy.window._painter.forms.seams import layers_touch
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.device import Device
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.marks import MarkPainter
from fishy.window._painter.upright import Upright

Job = tuple[Sequence[Layer], Affine, Clip, bool]
"""Layers still to be added, with their matrix and clip, and whether they go to whole pixels."""


class Placer:
    """Makes plans for the walker, and adds to the current batch what no plan can."""

    def __init__(self, device: Device, offscreen: Offscreen, walk: Walk) -> None:
        self._device, self.offscreen = device, offscreen
        self._atlas = Atlas(device)
        self.cache, self._layers = DrawCache(self._atlas), LayerCache(device, offscreen, walk)
        self.marks = MarkPainter(self._atlas, offscreen, self.cache)
        self._sprites = SpriteCache(self._atlas, offscreen, self.cache, walk)
        self.upright = Upright(self._atlas, offscreen, self.marks, self._sprites)

    def begin(self) -> None:
        """Start a frame."""
        for one in (self._atlas, self.cache, self._layers, self.marks, self._sprites):
            one.begin()

    def end(self) -> None:
        """End a frame, by drawing all that has been added."""
        self.offscreen.send()
        self._device.flush()  # so that it works while the last frame's pictures are freed
        self._sprites.end()
        self.cache.end()

    def plan(self, part: Part, scale: Scale, snaps: bool) -> Plan:
        """Return how to draw a picture that has layers."""
        if not part.is_turned() and (plan := self._sprites.plan(part, scale, snaps)):
            return plan
        area = part.width * part.height * scale.zoom**2
        is_large = area > WATCHED_PIXELS
        if part.change or part.crops or area < part.weight or (is_large and self._layers.can_watch):
            return apart(part)
        if self._has_seams(part):
            return apart(part)
        is_settled = self._atlas.is_crowded and not is_large  # it can have no sprite
        return part, LASTING if is_settled else THIS_FRAME, OPEN, 0, ()

    def place(
        self, part: Part, x: float, y: float, clip: Clip, scale: Scale, snaps: bool
    ) -> Job | None:
        """Add any picture with its corner at (x, y), or return its layers to be added instead."""
        across, down = scale.across, scale.down
        if snaps and not part.shape and part.is_sprite(across, down):
            x, y = floor(x + HALF), floor(y + HALF)
        matrix, area = (across, 0, x, 0, down, y), abs(part.width * part.height * across * down)
        is_turned = part.is_turned()
        if part.shape or is_turned:  # the corners of a thick outline may stick out of the box
            left, top, right, bottom = part.box(matrix)
            box = floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1
            if not (shown := overlap(box, clip)):
                return None
            clip = shown
        if part.change and is_turned:
            self.marks.turned(part.inner(), then(part.change, matrix), clip)
        elif part.shape:
            self.upright.place(part, matrix, clip, scale)
        elif area < 1e-12:  # the far end of a fractal
            pass
        elif part.is_too_fine(area) or self._has_seams(part):
            self.marks.patch(part, matrix, clip)
        elif part.change:
            return part.layers(), then(part.change, matrix), clip, False
        else:
            return self._layered(part, matrix, clip)
        return None

    def _has_seams(self, part: Part) -> bool:
        """Would a simple picture show a seam if its layers were drawn one by one?"""
        if part.has_blocks or not part.is_simple():
            return False
        if not (notes := self.cache.notes_on(part)):
            return layers_touch(part)
        if notes.has_seams is None:
            notes.has_seams = layers_touch(part)
        return notes.has_seams

    def _layered(self, part: Part, matrix: Affine, clip: Clip) -> Job | None:
        whole = snapped(part.box(matrix))
        if not (shown := overlap(whole, clip)):
            return None
        rest = self._layers.draw(part, matrix, whole, shown)
        return (rest, matrix, shown if part.crops else clip, part.is_scene) if rest else None
