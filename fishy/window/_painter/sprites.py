"""Small pictures that repeat: Pillow paints each once, and from then on it is one quad."""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil, floor, log2

from fishy.image import Image
from fishy.image.internal import HALF, SIMPLE, Affine, Matrix, marks_of, rasterise, render
from fishy.window._painter.atlas import Atlas
from fishy.window._painter.batch import TEXTURE, Form, part_of, record, stamp
from fishy.window._painter.bitmaps import whole_pixels
from fishy.window._painter.shaders import QUAD
from fishy.window._painter.ways import SPRITE, TILE, Kept, Way

_OLD = 12  # frames. Painting a sprite costs about as much as drawing it from marks in so many
_REPEATS = 3  # more frames, in which it must be drawn in the same way
LONGEST_SIDE, _MOST_WAYS = 256, 48

# A frame paints only a few, so that none is late. These are rough costs in microseconds.
_ALLOWANCE, _COST_PER_PART, _COST_PER_PIXEL = 1500, 120, 0.1


class _Notes:
    """In how many frames a picture has been drawn, and its sprites or how near each is."""

    __slots__ = ("age", "edition", "frame", "has_bitmaps", "ways")

    def __init__(self) -> None:
        self.age, self.frame = 0, -1
        self.has_bitmaps: bool | None = None
        self.edition: object = None
        self.ways: dict[Hashable, Form | int] = {}  # the sprite, or the age when first wanted


class Sprites:
    """Keeps notes on the pictures that come again, and paints those that keep coming."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._allowance, self._frame = 0.0, 0

    def begin(self) -> None:
        """Start a frame."""
        self._allowance = min(self._allowance, 0) + _ALLOWANCE
        self._frame += 1

    def is_old(self, image: Image) -> bool:
        """Has a picture come in enough frames to be worth painting, if there is room?"""
        return bool(image._notes) and image._notes.age >= _OLD

    def form(self, image: Image, way: Way, snaps: bool = True) -> Kept | None:
        """Note that a picture has come again. If one sprite serves it everywhere, keep that."""
        if not self._note(image, way.zoom):
            return None
        is_tile = image._has_blocks or _is_crisp(image)
        if (image._has_blocks and not way.snaps(image)) or not (is_tile or snaps):
            return None
        if not (found := self.at(image, 0, 0, way)):
            return None
        kept = image._form = (way, TILE if is_tile else SPRITE, *found[0])
        return kept

    def at(self, image: Image, x: float, y: float, way: Way) -> tuple[Form, Affine] | None:
        """Return the sprite of an old picture whose corner is at (x, y), and where it goes."""
        if not self.is_old(image) or max(image._w, image._h) * way.zoom > LONGEST_SIDE:
            return None
        across, down = way.across, way.down
        width, height = image._w * across, image._h * down
        left, top = floor(x + HALF), floor(y + HALF)
        size, dx, dy = (whole_pixels(width), whole_pixels(height)), 0.0, 0.0
        if image._has_blocks:  # its far edges go to whole pixels too, so tiles leave no gap
            right, bottom = floor(x + width + HALF) - left, floor(y + height + HALF) - top
            size, dx, dy = (abs(right), abs(bottom)), (right - width) / 2, (bottom - height) / 2
        elif not _is_crisp(image):
            if (x % 1 or y % 1 or width % 1 or height % 1) and _has_bitmaps(image):
                return None  # they may be tiles, which would get soft edges
            (left, dx), (top, dy) = _quarters(x, across), _quarters(y, down)
            size = whole_pixels(width + dx), whole_pixels(height + dy)
        elif width and height and _kind(image) != "text":
            across, down = across * size[0] / abs(width), down * size[1] / abs(height)
        form = self._find(image, key := (across, down, dx, dy, size), size[0] * size[1])
        if form is True:
            x, y = -size[0] if across < 0 else 0, -size[1] if down < 0 else 0
            matrix = Matrix(across, 0, dx - x, 0, down, dy - y)
            # Only `render` puts rectangles on whole pixels. Only `rasterise` never leaves a seam.
            pixels = (
                render(image, size, matrix)
                if image._has_blocks
                else rasterise(image, matrix, *size)
            )
            form = image._notes.ways[key] = stamp(*self._atlas.put(pixels), x, y)
        return (form, (1, 0, left, 0, 1, top)) if form else None

    def turning(self, image: Image, zoom: float) -> Form | None:
        """Note that a picture has come. If it is old, return it as a quad for any turn."""
        if not self._note(image, zoom):
            return None
        grain = 2 ** (round(2 * log2(zoom)) / 2 + 1)  # about two texels to a pixel
        width, height = ceil(image._w * grain) + 2, ceil(image._h * grain) + 2
        form = self._find(image, grain, width * height)
        if form is not True:
            return form or None
        pixels = rasterise(image, Matrix(grain, 0, 1, 0, grain, 1), width, height)
        page, (left, top, right, bottom) = self._atlas.put(pixels)
        box = (-0.5, -0.5, width - 1.5, height - 1.5)  # to the middle of the clear border
        source = part_of(page, (left + 0.5, top + 0.5, right - 0.5, bottom - 0.5))
        quad = record(0, 0, 1 / grain, 1 / grain, *box, *source, 255, 255, 255, 255, QUAD)
        form = image._notes.ways[grain] = (QUAD | page.texture * TEXTURE, (b"", quad))
        return form

    def _note(self, image: Image, zoom: float) -> bool:
        """Count this frame towards a small picture's age, and return whether it is old."""
        if image._weight > SIMPLE or not 0 < max(image._w, image._h) * zoom <= LONGEST_SIDE:
            return False
        notes: _Notes = image._notes or _Notes()
        image._notes = notes
        if notes.frame != self._frame:
            notes.frame, notes.age = self._frame, notes.age + 1
        return notes.age >= _OLD

    def _find(self, image: Image, way: Hashable, pixels: int) -> Form | bool:
        """Return a picture's sprite for one way of drawing it, or else whether to paint it now."""
        notes: _Notes = image._notes
        if notes.edition is not self._atlas.edition or len(notes.ways) > _MOST_WAYS:
            notes.edition, notes.ways = self._atlas.edition, {}
        found = notes.ways.setdefault(way, notes.age)
        if not isinstance(found, int):
            return found
        if notes.age < found + _REPEATS or not pixels:
            return False
        self._allowance += 2 * image._weight  # what drawing it from marks takes, over again
        if self._allowance <= 0 or not self._atlas.has_room():
            return False
        self._allowance -= image._weight * _COST_PER_PART + pixels * _COST_PER_PIXEL
        return True


def _is_crisp(image: Image) -> bool:
    """Does a picture's corner go to whole pixels wherever it is?"""
    return _kind(image) in ("text", "bitmap", "crop")


def _kind(image: Image) -> str:
    """Return what sort of picture this is, under any scaling or flipping."""
    image = image._own_layers[0][0] if image._change else image
    return image._shape[0] if image._shape else "crop" if image._crops else "group"


def _has_bitmaps(image: Image) -> bool:
    notes: _Notes = image._notes
    if notes.has_bitmaps is None:
        notes.has_bitmaps = any(mark[0][0] == "bitmap" for mark in marks_of(image, Matrix()))
    return notes.has_bitmaps


def _quarters(at: float, scale: float) -> tuple[int, float]:
    """Return the pixel where a picture starts, and how far on from there, to a quarter pixel."""
    at = round(at * 4) / 4
    start = floor(at) if scale > 0 else ceil(at)
    return start, at - start
