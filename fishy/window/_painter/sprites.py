"""Simple pictures that repeat: each is drawn once into the atlas, and from then on is one quad."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import ceil, floor, log2

from fishy.image import Image
from fishy.image.internal import HALF, SIMPLE, Affine, Clip, Matrix, marks_of
from fishy.window._painter.atlas import Atlas, Slot
from fishy.window._painter.batch import TEXTURE, Form, part_of, record, stamp
from fishy.window._painter.bitmaps import whole_pixels
from fishy.window._painter.scratch import Scratch
from fishy.window._painter.shaders import QUAD
from fishy.window._painter.ways import SPRITE, TILE, UNKEPT, Kept, Notes, Way, notes_on

_OLD = 4  # frames. Making a sprite costs about as much as drawing it from marks in so many
_REPEATS = 2  # more frames, in which it must be drawn in the same way
_LONGEST_SIDE, _MOST_WAYS = 1024, 48
# A group gets a sprite for each quarter pixel only if it has more parts, and is no longer.
_FEW_PARTS, _SHORT_SIDE = 5, 64

# A frame makes only so many, so that none is late. These are rough costs in microseconds.
_ALLOWANCE, _COST, _COST_PER_PART, _COST_PER_PIXEL = 1500, 40, 15, 0.01

Draw = Callable[[Image, Affine, Clip], None]
"""Adds a picture to the scratch's batch."""


class Sprites:
    """Keeps notes on the pictures that come again, and makes sprites of those that keep coming."""

    def __init__(self, atlas: Atlas, scratch: Scratch, upright: Draw, seamless: Draw) -> None:
        self._atlas, self._scratch = atlas, scratch
        self._upright, self._seamless = upright, seamless
        self._allowance, self._frame = 0.0, 0
        self._made: list[tuple[Notes, Hashable, Form]] = []

    def begin(self) -> None:
        """Start a frame."""
        self._allowance = min(self._allowance, 0) + _ALLOWANCE
        self._frame, self._made = self._frame + 1, []

    def end(self) -> None:
        """End a frame. The sprites that it made have reached the atlas, and can now be used."""
        for notes, way, form in self._made:
            notes.sprites[way] = form

    def form(self, image: Image, way: Way, snaps: bool = True) -> Kept | None:
        """Note that a picture has come again. If one sprite serves it everywhere, keep that.

        If it needs different sprites in different places, return `UNKEPT`.
        """
        if not self._note(image, way.zoom):
            return None
        is_tile = image._has_blocks or _kind(image) != "other"
        if (image._has_blocks and not way.snaps(image)) or not (is_tile or snaps):
            return UNKEPT if _is_worth_several(image, way) and self._atlas.has_room() else None
        if not (found := self._at(image, 0, 0, way)):
            return None
        kept = image._form = (way, TILE if is_tile else SPRITE, *found[0])
        return kept

    def at(self, image: Image, x: float, y: float, way: Way) -> tuple[Form, Affine] | None:
        """Return the sprite of an old picture whose corner is at (x, y), and where it goes."""
        is_wanted = image._notes and (image._shape or _is_worth_several(image, way))
        return self._at(image, x, y, way) if is_wanted and self._note(image, way.zoom) else None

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
        form = self._find(image, key := (across, down, dx, dy, size), size[0] * size[1])
        if form is True:
            x, y = -size[0] if across < 0 else 0, -size[1] if down < 0 else 0
            slot = self._make(self._upright, image, (across, 0, dx - x, 0, down, dy - y), size)
            self._made.append((image._notes, key, stamp(*slot, x, y)))
        return None if isinstance(form, bool) else (form, (1, 0, left, 0, 1, top))

    def turning(self, image: Image, zoom: float) -> Form | None:
        """Note that a picture has come. If it is old, return it as a quad for any turn."""
        if not self._note(image, 4 * zoom):
            return None
        grain = 2 ** (round(2 * log2(zoom)) / 2 + 1)  # about two texels to a pixel
        width, height = size = ceil(image._w * grain) + 2, ceil(image._h * grain) + 2
        form = self._find(image, grain, 4 * width * height)
        if form is True:
            page, slot = self._make(self._seamless, image, (grain, 0, 1, 0, grain, 1), size)
            box = (-0.5, -0.5, width - 1.5, height - 1.5)  # to the middle of the clear border
            source = part_of(page, (slot[0] + 0.5, slot[1] + 0.5, slot[2] - 0.5, slot[3] - 0.5))
            quad = record(0, 0, 1 / grain, 1 / grain, *box, *source, 255, 255, 255, 255, QUAD)
            self._made.append((image._notes, grain, (QUAD | page.texture * TEXTURE, (b"", quad))))
        return None if isinstance(form, bool) else form

    def _note(self, image: Image, zoom: float) -> bool:
        """Count this frame towards a small picture's age, and return whether it is old."""
        if image._weight > SIMPLE or not 0 < max(image._w, image._h) * zoom <= _LONGEST_SIDE:
            return False
        notes = notes_on(image)
        if notes.frame != self._frame:
            notes.frame, notes.age = self._frame, notes.age + 1
        return notes.age >= _OLD

    def _find(self, image: Image, way: Hashable, pixels: int) -> Form | bool:
        """Return a picture's sprite for one way of drawing it, or else whether to make it now."""
        notes: Notes = image._notes
        if notes.edition is not self._atlas.edition or len(notes.sprites) > _MOST_WAYS:
            notes.edition, notes.sprites = self._atlas.edition, {}
        found = notes.sprites.setdefault(way, notes.age + _REPEATS)
        if not isinstance(found, int):
            return found
        if notes.age < found or not pixels or self._scratch.is_making_sprite:
            return False
        self._allowance += 2 * image._weight  # what drawing it from marks takes, over again
        if self._allowance <= 0 or not self._atlas.has_room():
            return False
        self._allowance -= _COST + image._weight * _COST_PER_PART + pixels * _COST_PER_PIXEL
        notes.sprites[way] = notes.age + 1
        return True

    def _make(self, draw: Draw, image: Image, matrix: Affine, size: tuple[int, int]) -> Slot:
        across, _, dx, _, down, dy = matrix
        slot = self._atlas.take(*size)
        with self._scratch.making_sprite(*slot) as box:
            draw(image, (across, 0, box[0] + dx, 0, down, box[1] + dy), box)
        return slot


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
