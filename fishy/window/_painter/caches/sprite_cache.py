"""Simple pictures that repeat: each is drawn once into the atlas, and from then on is one quad."""

from __future__ import annotations

from fishy._plane import Clip, apply, box_around, clamp, corners, overlap, scaling, snapped
from fishy.image.internal import Part, marks_of
from fishy.window._painter.caches.draw_cache import (
    LASTING,
    ONCE,
    SPRITE,
    TILE,
    DrawCache,
    Notes,
    Plan,
    Scale,
    Way,
)
from fishy.window._painter.caches.layer_cache import Walk
from fishy.window._painter.forms.bitmaps import whole_pixels
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import MANY_PIXELS, Form, stamp
from fishy.window._painter.gl.offscreen import Offscreen

_OLD = 4  # frames in which a picture must come in one way
_LONGEST_SHAPE = 2048  # pixels: the ground, right across a large window

# A frame makes only so many, so that none is late. These are rough costs in microseconds, beyond
# that of drawing the picture, which the frame must do anyway.
_ALLOWANCE, _COST, _COST_PER_PIXEL = 1000, 60, 0.01
_COST_OF_WAITING = 4  # for each part. A crowd is soon done with, since it is slow until then


class SpriteCache:
    """Makes sprites of the pictures that keep coming, a few in each frame."""

    def __init__(self, atlas: Atlas, offscreen: Offscreen, cache: DrawCache, walk: Walk) -> None:
        self._atlas, self._offscreen, self._cache, self._walk = atlas, offscreen, cache, walk
        self._allowance = 0.0  # what this frame may still spend
        self._made: dict[tuple[Notes, Way], Form] = {}  # in this frame

    def begin(self) -> None:
        """Start a frame."""
        self._allowance, self._made = min(self._allowance, 0) + _ALLOWANCE, {}
        if not self._atlas.age:  # one slow frame is better than a run of them
            self._allowance = 30 * _ALLOWANCE

    def end(self) -> None:
        """End a frame. The sprites that it made have reached the atlas, and can be kept."""
        for (notes, key), form in self._made.items():
            notes.sprites[key] = form

    def plan(self, part: Part, scale: Scale, snaps: bool) -> Plan | None:
        """Return how to draw a picture as a sprite, if it has come often enough to have one."""
        notes = self._cache.notes_on(part, is_copy=True)
        if not notes or not part.is_sprite(*scale.key):
            return None
        is_tile = part.has_blocks or bool(_kind_of_tile(part))
        if not (is_tile or snaps):  # no one sprite would serve wherever it lies
            return None
        form = self._find(part, notes, key := (*scale.key, 0, 0))
        life = ONCE if (notes, key) in self._made else LASTING
        return (part, life, TILE if is_tile else SPRITE, *form) if form else None

    def shifted(self, part: Part, scale: Scale, x: float, y: float) -> Form | None:
        """Return the sprite of a shape that lies some way into a pixel, if it often does so."""
        notes, side = self._cache.notes_on(part), max(part.width, part.height) * scale.zoom
        if not notes or side > _LONGEST_SHAPE or min(scale.key) < 0:
            return None
        return self._find(part, notes, (*scale.key, round(64 * x) / 64, round(64 * y) / 64))

    def _find(self, part: Part, notes: Notes, key: Way) -> Form | None:
        found = notes.sprites.setdefault(key, notes.age + _OLD)
        if not isinstance(found, float):
            return found
        # A draft is drawn before the atlas gets anything new, so it can show no new sprite.
        if notes.age < found or self._offscreen.is_making_sprite:
            return None
        return self._made.get((notes, key)) or self._make(part, notes, key)

    def _make(self, part: Part, notes: Notes, key: Way) -> Form | None:
        across, down, x, y = key
        width, height = whole_pixels(part.width * across + x), whole_pixels(part.height * down + y)
        self._allowance += part.weight * _COST_OF_WAITING
        if self._allowance <= 0 or not (part.width and part.height and self._atlas.has_room()):
            return None
        self._allowance -= _COST + width * height * _COST_PER_PIXEL
        if _kind_of_tile(part) in ("bitmap", "crop"):  # it fills its pixels, so tiles leave no gap
            across *= width / abs(part.width * across)
            down *= height / abs(part.height * down)
        left, top = -width if across < 0 else 0, -height if down < 0 else 0
        left, top, right, bottom = _inked(
            part, (across, down), (left, top, left + width, top + height)
        )
        slot = self._atlas.take(right - left, bottom - top)
        with self._offscreen.making_sprite(slot) as draft:
            matrix = (across, 0, draft[0] - left + x, 0, down, draft[1] - top + y)
            self._walk([(part.picture, 0, 0)], matrix, draft, False)
        form = self._made[notes, key] = stamp(*slot, left, top)
        return form


def _inked(part: Part, scale: tuple[float, float], box: Clip) -> Clip:
    """Return a large sprite's box less any clear margins, which cost as much as ink to draw."""
    if part.shape or part.width * part.height * abs(scale[0] * scale[1]) < MANY_PIXELS:
        return box
    points = []
    for (kind, color, pen, width, height, _), matrix, _ in marks_of(part.picture, scaling(*scale)):
        if pen or kind == "text":  # their ink may stick out of their own boxes
            return box
        points += apply(matrix, corners(width, height)) if color[3] else []
    left, top, right, bottom = snapped(clamp(box_around(points), box)) if points else box
    return overlap((left - 2, top - 2, right + 2, bottom + 2), box) or box


def _kind_of_tile(part: Part) -> str:
    """Return which of the pictures that keep to whole pixels this is, however scaled, or ""."""
    part = part.inner() if part.change else part
    kind = part.shape[0] if part.shape else "crop" if part.crops else ""
    return kind if kind in ("text", "bitmap", "crop") else ""
