"""Deciding how a picture that has layers is drawn: as a sprite, a layer, a patch, or in parts."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor, inf

from fishy._plane import HALF, Affine, Clip, Matrix, overlap, snapped, then
from fishy.image import Image
from fishy.image.internal import SIMPLE, Group, Layer, box_of
from fishy.window._painter.caches.draw_cache import OPEN, UNKEPT, Kept, Way, Ways
from fishy.window._painter.caches.layer_cache import WATCHED_PIXELS, LayerCache, Walk
from fishy.window._painter.caches.sprite_cache import SpriteCache
from fishy.window._painter.caches.sprites import Sprites
from fishy.window._painter.forms.seams import layers_touch
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.device import Device
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.marks import MarkPainter
from fishy.window._painter.turned import Turned
from fishy.window._painter.upright import Upright

Job = tuple[Sequence[Layer], Affine, Clip, bool]
"""Layers still to be added, with their matrix and clip, and whether they go to whole pixels."""


class Placer:
    """Adds to the current batch what the walker cannot."""

    def __init__(self, device: Device, offscreen: Offscreen, walk: Walk) -> None:
        self._device, self.offscreen, self._atlas, self._walk = (
            device,
            offscreen,
            Atlas(device),
            walk,
        )
        self.ways, self._layers = Ways(self._atlas), LayerCache(device, offscreen, walk)
        self._marks = MarkPainter(self._atlas, offscreen)
        self._sprite_cache = SpriteCache(self._atlas, offscreen)
        self._sprites = Sprites(self._sprite_cache, self._draw_sprite, self._marks.patch)
        self.upright = Upright(self._atlas, offscreen, self._marks, self._sprites)
        self.turned = Turned(self._atlas, offscreen, self._marks, self._sprites)

    def begin(self) -> None:
        """Start a frame."""
        for part in (self._atlas, self.ways, self._layers, self._marks, self._sprite_cache):
            part.begin()

    def end(self) -> None:
        """End a frame, by drawing all that has been added."""
        self.offscreen.send()
        self._device.flush()  # so that it works while the last frame's pictures are freed
        self._sprite_cache.end()
        self._layers.end()

    @property
    def watched_pixels(self) -> float:
        """How large a group must be, for it to be watched for layers that stand still."""
        return WATCHED_PIXELS if self._layers.can_watch else inf

    def new_group(self, group: Image, way: Way) -> Kept | None:
        """Return what the walker needs of a group that it has not met, if that is simple."""
        return (way.today, OPEN, 0, ()) if self._is_plain(group, way.zoom) else None

    def _is_plain(self, group: Image, zoom: float) -> bool:
        """Is there nothing to drawing a group but drawing its layers?"""
        area, weight = group._w * group._h * zoom * zoom, group._weight
        if area < weight or (area > WATCHED_PIXELS and self._layers.can_watch):
            return False
        return group._has_blocks or weight > SIMPLE or not layers_touch(group)

    def form(self, image: Image, way: Way, snaps: bool) -> Kept:
        """Return what the walker needs of a picture that has layers, and keep it there."""
        kept = UNKEPT
        if image._form is None:
            image._form = kept  # from now on it is one that has come before
        elif image._change and (image._change[1] or image._change[3]):
            pass  # it is the picture inside that may become a sprite
        elif sprite := self._sprites.form(image, way, snaps):
            kept = sprite
        elif type(image) is Group and self._is_plain(image, way.zoom):
            is_small = image._w * image._h * way.zoom**2 <= WATCHED_PIXELS
            is_settled = is_small and self._atlas.is_crowded  # it can have no sprite
            kept = image._form = (way if is_settled else way.today, OPEN, 0, ())
        return kept

    def place(
        self, image: Image, x: float, y: float, clip: Clip, way: Way, snaps: bool
    ) -> Job | None:
        """Add any picture with its corner at (x, y), or return its layers to be added instead."""
        if snaps and not image._shape and way.snaps(image):
            x, y = floor(x + HALF), floor(y + HALF)
        matrix, change = (way.across, 0, x, 0, way.down, y), image._change
        area = abs(image._w * image._h * way.across * way.down)
        is_turned = change is not None and bool(change[1] or change[3])
        if image._shape or is_turned:  # the corners of a thick outline may stick out of the box
            left, top, right, bottom = box_of(image, Matrix(*matrix))
            box = floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1
            if not (shown := overlap(box, clip)):
                return None
            clip = shown
        if change and is_turned:
            self.turned.draw(image._own_layers[0][0], then(change, matrix), clip)
        elif found := self._sprites.at(image, x, y, way):
            self.offscreen.batch.add(*found, clip)
        elif image._shape:
            self.upright.place(image, matrix, clip, way)
        elif area < 1e-12:  # the far end of a fractal
            pass
        elif image._is_too_fine(area) or _has_seams(image):
            self._marks.patch(image, matrix, clip)
        elif change:
            return self._scaled(image, then(change, matrix), clip)
        else:
            return self._layered(image, matrix, clip)
        return None

    def _draw_sprite(self, image: Image, matrix: Affine, clip: Clip) -> None:
        with self._layers.unwatched():
            self._walk([(image, 0, 0)], matrix, clip, False)

    def _layered(self, image: Image, matrix: Affine, clip: Clip) -> Job | None:
        whole = snapped(box_of(image, Matrix(*matrix)))
        if not (shown := overlap(whole, clip)):
            return None
        rest = self._layers.draw(image, matrix, whole, shown)
        return (rest, matrix, shown if image._crops else clip, image._snaps) if rest else None

    def _scaled(self, image: Image, matrix: Affine, clip: Clip) -> Job | None:
        inner = image._own_layers[0][0]
        # One that is new in each frame is growing. Tiles are left out, as they must stay crisp.
        is_growing = not image._notes and not (inner._shape or inner._has_blocks or inner._crops)
        if is_growing and self.turned.sprite(inner, matrix, clip):
            return None
        return image._own_layers, matrix, clip, False


def _has_seams(image: Image) -> bool:
    """Would a simple picture show a seam if its layers were drawn one by one?"""
    return not image._has_blocks and image._weight <= SIMPLE and layers_touch(image)
