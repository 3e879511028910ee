"""Simple pictures that repeat: each is drawn once into the atlas, and from then on is one quad."""

from __future__ import annotations

from math import ceil, floor, log2

from fishy._plane import HALF, Affine, Clip, Matrix, apply, box_around, clamp, overlap
from fishy.image.internal import Part, marks_of
from fishy.window._painter.caches.draw_cache import (
    LASTING,
    ONCE,
    SPRITE,
    TILE,
    Notes,
    Plan,
    Scale,
    apart,
)
from fishy.window._painter.caches.sprite_cache import Draw, SpriteCache
from fishy.window._painter.forms.bitmaps import whole_pixels
from fishy.window._painter.gl.batch import MANY_PIXELS, TEXTURE, Form, record, stamp, texture_box
from fishy.window._painter.gl.shaders import QUAD

# A group gets a sprite for each quarter pixel only if it has more parts, and is no longer.
_FEW_PARTS, _SHORT_SIDE = 5, 64


class Sprites:
    """Works out which sprite a picture needs, and asks the cache for it."""

    def __init__(self, cache: SpriteCache, upright: Draw, seamless: Draw) -> None:
        self._cache, self._upright, self._seamless = cache, upright, seamless

    def plan(self, part: Part, scale: Scale, snaps: bool) -> Plan | None:
        """Return how to draw a picture as a sprite, if it has come often enough to have one."""
        if not (notes := self._cache.notes_if_old(part, scale.zoom)):
            return None
        is_tile = part.has_blocks or _kind(part) != "other"
        is_rounded_where_it_lies = part.has_blocks and not part.is_sprite(scale.across, scale.down)
        if is_rounded_where_it_lies or not (is_tile or snaps):  # no one sprite serves everywhere
            return (
                apart(part) if _is_worth_several(part, scale) and self._cache.has_room() else None
            )
        if not (found := self._at(part, notes, 0, 0, scale)):
            return None
        life = LASTING if self._cache.is_ready(notes) else ONCE
        return part, life, TILE if is_tile else SPRITE, *found[0]

    def at(self, part: Part, x: float, y: float, scale: Scale) -> tuple[Form, Affine] | None:
        """Return the sprite of an old picture whose corner is at (x, y), and where it goes."""
        is_wanted = part.shape or _is_worth_several(part, scale)
        notes = self._cache.notes_if_old(part, scale.zoom) if is_wanted else None
        return self._at(part, notes, x, y, scale) if notes else None

    def _at(
        self, part: Part, notes: Notes, x: float, y: float, scale: Scale
    ) -> tuple[Form, Affine] | None:
        across, down, kind = scale.across, scale.down, _kind(part)
        width, height = part.width * across, part.height * down
        left, top = floor(x + HALF), floor(y + HALF)
        size, dx, dy = (whole_pixels(width), whole_pixels(height)), 0.0, 0.0
        if part.has_blocks:  # its far edges go to whole pixels too, so tiles leave no gap
            right, bottom = floor(x + width + HALF) - left, floor(y + height + HALF) - top
            size, dx, dy = (abs(right), abs(bottom)), (right - width) / 2, (bottom - height) / 2
        elif kind == "other":
            if (x % 1 or y % 1 or width % 1 or height % 1) and _has_bitmaps(part, notes):
                return None  # they may be tiles, which would be cut short
            steps = 64 if part.shape else 4  # a long shape may lie against the window's edge
            (left, dx), (top, dy) = _start(x, across, steps), _start(y, down, steps)
            size = whole_pixels(width + dx), whole_pixels(height + dy)
        elif width and height and kind != "text":
            across, down = across * size[0] / abs(width), down * size[1] / abs(height)
        cache, key = self._cache, (across, down, dx, dy, size)
        if (form := cache.find(part, notes, key, size[0] * size[1])) is True:
            x, y = -size[0] if across < 0 else 0, -size[1] if down < 0 else 0
            matrix = (across, 0, dx, 0, down, dy)
            box = _inked(part, matrix, (x, y, x + size[0], y + size[1]))
            slot = cache.paint(self._upright, part, notes.sprites[key], matrix, box)
            form = cache.keep(notes, key, slot, stamp(*slot, box[0], box[1]))
        return (form, (1, 0, left, 0, 1, top)) if form else None

    def turning(self, part: Part, zoom: float) -> Form | None:
        """Note that a picture has come. If it is old, return it as a quad for any turn."""
        if not (notes := (cache := self._cache).notes_if_old(part, 4 * zoom)):
            return None
        grain = 2 ** (round(2 * log2(zoom)) / 2 + 1)  # about two texels to a pixel
        width, height = ceil(part.width * grain) + 2, ceil(part.height * grain) + 2
        if (form := cache.find(part, notes, grain, 4 * width * height)) is True:
            matrix = (grain, 0, 1, 0, grain, 1)
            page, at = cache.paint(
                self._seamless, part, notes.sprites[grain], matrix, (0, 0, width, height)
            )
            box = (-0.5, -0.5, width - 1.5, height - 1.5)  # to the middle of the clear border
            source = texture_box(page, (at[0] + 0.5, at[1] + 0.5, at[2] - 0.5, at[3] - 0.5))
            quad = record(0, 0, 1 / grain, 1 / grain, *box, *source, 255, 255, 255, 255, QUAD)
            form = QUAD | page.texture * TEXTURE, (b"", quad)
            cache.keep(notes, grain, (page, at), form)
        return form or None


def _inked(part: Part, matrix: Affine, box: Clip) -> Clip:
    """Return a large sprite's box without its clear margins, which cost as much as ink to draw."""
    if part.shape or (box[2] - box[0]) * (box[3] - box[1]) < MANY_PIXELS / 2:
        return box
    points = [
        point
        for (_, color, _, width, height, _), its, _ in marks_of(part.picture, matrix)
        if color[3]
        for point in apply(
            its, [(-1, -1), (width + 1, -1), (width + 1, height + 1), (-1, height + 1)]
        )
    ]
    if not points:
        return box
    left, top, right, bottom = clamp(box_around(points), box)
    return overlap((floor(left) - 2, floor(top) - 2, ceil(right) + 2, ceil(bottom) + 2), box) or box


def _is_worth_several(part: Part, scale: Scale) -> bool:
    side = max(part.width, part.height) * scale.zoom
    if part.has_blocks:
        return side <= 4 * _SHORT_SIDE and part.weight > 2
    return side <= _SHORT_SIDE and part.weight > _FEW_PARTS


def _kind(part: Part) -> str:
    """Return which of the pictures that keep to whole pixels this is, however it is scaled."""
    part = part.inner() if part.change else part
    kind = part.shape[0] if part.shape else "crop" if part.crops else ""
    return kind if kind in ("text", "bitmap", "crop") else "other"


def _has_bitmaps(part: Part, notes: Notes) -> bool:
    if notes.has_bitmaps is None:
        notes.has_bitmaps = any(mark[0][0] == "bitmap" for mark in marks_of(part.picture, Matrix()))
    return notes.has_bitmaps


def _start(at: float, zoom: float, steps: int) -> tuple[int, float]:
    """Return the pixel where a picture starts, and how far on from there, to a part of a pixel."""
    at = round(at * steps) / steps
    start = floor(at) if zoom > 0 else ceil(at)
    return start, at - start
