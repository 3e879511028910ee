"""Simple pictures that repeat: each is drawn once into the atlas, and from then on is one quad."""

from __future__ import annotations

from math import ceil, floor, log2

from fishy._plane import HALF, Affine, Clip, Matrix, apply, box_around, clamp, overlap
from fishy.image import Image
from fishy.image.internal import marks_of
from fishy.window._painter.caches.draw_cache import SPRITE, TILE, UNKEPT, Kept, Notes, Way
from fishy.window._painter.caches.sprite_cache import Draw, SpriteCache
from fishy.window._painter.forms.bitmaps import whole_pixels
from fishy.window._painter.gl.batch import MANY_PIXELS, TEXTURE, Form, part_of, record, stamp
from fishy.window._painter.gl.shaders import QUAD

# A group gets a sprite for each quarter pixel only if it has more parts, and is no longer.
_FEW_PARTS, _SHORT_SIDE = 5, 64


class Sprites:
    """Works out which sprite a picture needs, and asks the cache for it."""

    def __init__(self, sprite_cache: SpriteCache, upright: Draw, seamless: Draw) -> None:
        self._sprite_cache, self._upright, self._seamless = sprite_cache, upright, seamless

    def form(self, image: Image, way: Way, snaps: bool = True) -> Kept | None:
        """Note that a picture has come again. If one sprite serves it everywhere, keep that.

        If it needs different sprites in different places, return `UNKEPT`.
        """
        if not self._sprite_cache.note(image, way.zoom):
            return None
        is_tile = image._has_blocks or _kind(image) != "other"
        if (image._has_blocks and not way.snaps(image)) or not (is_tile or snaps):
            return (
                UNKEPT if _is_worth_several(image, way) and self._sprite_cache.has_room() else None
            )
        if not (found := self._at(image, 0, 0, way)):
            return None
        kept = (way, TILE if is_tile else SPRITE, *found[0])
        image._form = UNKEPT if self._sprite_cache.is_new(image) else kept
        return kept

    def at(self, image: Image, x: float, y: float, way: Way) -> tuple[Form, Affine] | None:
        """Return the sprite of an old picture whose corner is at (x, y), and where it goes."""
        is_wanted = image._notes and (image._shape or _is_worth_several(image, way))
        is_old = is_wanted and self._sprite_cache.note(image, way.zoom)
        return self._at(image, x, y, way) if is_old else None

    def _at(self, image: Image, x: float, y: float, way: Way) -> tuple[Form, Affine] | None:
        across, down, kind = way.across, way.down, _kind(image)
        width, height = image._w * across, image._h * down
        left, top = floor(x + HALF), floor(y + HALF)
        size, dx, dy = (whole_pixels(width), whole_pixels(height)), 0.0, 0.0
        if image._has_blocks:  # its far edges go to whole pixels too, so tiles leave no gap
            right, bottom = floor(x + width + HALF) - left, floor(y + height + HALF) - top
            size, dx, dy = (abs(right), abs(bottom)), (right - width) / 2, (bottom - height) / 2
        elif kind == "other":
            if (x % 1 or y % 1 or width % 1 or height % 1) and _has_bitmaps(image):
                return None  # they may be tiles, which would be cut short
            steps = 64 if image._shape else 4  # a long shape may lie against the window's edge
            (left, dx), (top, dy) = _start(x, across, steps), _start(y, down, steps)
            size = whole_pixels(width + dx), whole_pixels(height + dy)
        elif width and height and kind != "text":
            across, down = across * size[0] / abs(width), down * size[1] / abs(height)
        cache, key = self._sprite_cache, (across, down, dx, dy, size)
        if (form := cache.find(image, key, size[0] * size[1])) is True:
            x, y = -size[0] if across < 0 else 0, -size[1] if down < 0 else 0
            matrix = (across, 0, dx, 0, down, dy)
            box = _inked(image, matrix, (x, y, x + size[0], y + size[1]))
            slot = cache.paint(self._upright, image, key, matrix, box)
            form = cache.keep(image, key, slot, stamp(*slot, box[0], box[1]))
        return (form, (1, 0, left, 0, 1, top)) if form else None

    def turning(self, image: Image, zoom: float) -> Form | None:
        """Note that a picture has come. If it is old, return it as a quad for any turn."""
        if not (cache := self._sprite_cache).note(image, 4 * zoom):
            return None
        grain = 2 ** (round(2 * log2(zoom)) / 2 + 1)  # about two texels to a pixel
        width, height = ceil(image._w * grain) + 2, ceil(image._h * grain) + 2
        if (form := cache.find(image, grain, 4 * width * height)) is True:
            matrix = (grain, 0, 1, 0, grain, 1)
            page, part = cache.paint(self._seamless, image, grain, matrix, (0, 0, width, height))
            box = (-0.5, -0.5, width - 1.5, height - 1.5)  # to the middle of the clear border
            source = part_of(page, (part[0] + 0.5, part[1] + 0.5, part[2] - 0.5, part[3] - 0.5))
            quad = record(0, 0, 1 / grain, 1 / grain, *box, *source, 255, 255, 255, 255, QUAD)
            form = QUAD | page.texture * TEXTURE, (b"", quad)
            cache.keep(image, grain, (page, part), form)
        return form or None


def _inked(image: Image, matrix: Affine, box: Clip) -> Clip:
    """Return a large sprite's box without its clear margins, which cost as much as ink to draw."""
    if image._shape or (box[2] - box[0]) * (box[3] - box[1]) < MANY_PIXELS / 2:
        return box
    points = [
        point
        for (_, color, _, width, height, _), its, _ in marks_of(image, matrix)
        if color[3]
        for point in apply(
            its, [(-1, -1), (width + 1, -1), (width + 1, height + 1), (-1, height + 1)]
        )
    ]
    if not points:
        return box
    left, top, right, bottom = clamp(box_around(points), box)
    return overlap((floor(left) - 2, floor(top) - 2, ceil(right) + 2, ceil(bottom) + 2), box) or box


def _is_worth_several(image: Image, way: Way) -> bool:
    side = max(image._w, image._h) * way.zoom
    if image._has_blocks:
        return side <= 4 * _SHORT_SIDE and image._weight > 2
    return side <= _SHORT_SIDE and image._weight > _FEW_PARTS


def _kind(image: Image) -> str:
    """Return which of the pictures that keep to whole pixels this is, however it is scaled."""
    image = image._own_layers[0][0] if image._change else image
    kind = image._shape[0] if image._shape else "crop" if image._crops else ""
    return kind if kind in ("text", "bitmap", "crop") else "other"


def _has_bitmaps(image: Image) -> bool:
    notes: Notes = image._notes
    if notes.has_bitmaps is None:
        notes.has_bitmaps = any(mark[0][0] == "bitmap" for mark in marks_of(image, Matrix()))
    return notes.has_bitmaps


def _start(at: float, scale: float, steps: int) -> tuple[int, float]:
    """Return the pixel where a picture starts, and how far on from there, to a part of a pixel."""
    at = round(at * steps) / steps
    start = floor(at) if scale > 0 else ceil(at)
    return start, at - start
