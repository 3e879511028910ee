"""Upright rectangles, polygons, text and bitmaps."""

from __future__ import annotations

from math import floor, log2
from struct import Struct

from fishy._plane import HALF, Affine, Clip, blocks, overlap
from fishy.image import Image
from fishy.image.internal import Shape
from fishy.window._painter.caches.draw_cache import FREE, TILE, UNKEPT, Kept, Way, notes_on
from fishy.window._painter.caches.sprites import Sprites
from fishy.window._painter.forms.bitmaps import bitmap_forms, exact_forms, whole_pixels
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import OPAQUE, Form, packed_clip, record, tint
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.gl.shaders import BLOCK
from fishy.window._painter.marks import HUGE, MarkPainter

THICK = 4  # an outline that is zoomed more must be cut to its box, as the Pillow painter does

_LONG = 256  # pixels. A longer shape, such as the ground, lies exactly where it was put

_four_blocks = Struct("12x16x16s4f32x8s" * 4).pack  # `batch.block` four times, with packed colours


class Upright:
    """Adds the pictures that are one shape to the current batch."""

    def __init__(
        self, atlas: Atlas, offscreen: Offscreen, marks: MarkPainter, sprites: Sprites
    ) -> None:
        self._atlas, self._offscreen, self._marks, self._sprites = atlas, offscreen, marks, sprites

    def rectangle(self, image: Image, x: float, y: float, clip: Clip, way: Way) -> None:
        """Add a rectangle that is thin, large or an outline. Its corner has `HALF` added."""
        assert image._shape
        _, color, pen, width, height, _ = image._shape
        if not (color[3] and width and height):
            return
        width, height = width * way.across, height * way.down
        left, right = (floor(x), floor(x + width)) if width > 0 else (floor(x + width), floor(x))
        top, bottom = (floor(y), floor(y + height)) if height > 0 else (floor(y + height), floor(y))
        box = (left, top, right + (right == left), bottom + (bottom == top))  # a thin one shows
        batch, sides = (
            self._offscreen.batch,
            blocks(
                box, *(pen.width * abs(way.across), pen.width * abs(way.down)) if pen else (None,)
            ),
        )
        if len(sides) == 1 or right - left > HUGE or bottom - top > HUGE:
            for side in sides:
                if shown := overlap(side, clip):
                    batch.fill(shown, color)
        elif image._form is None or width % 1 or height % 1:
            if batch.run != BLOCK:
                batch.switch(BLOCK)
            limit, ink, (a, b, c, d) = packed_clip(*clip), tint(*color, BLOCK), sides
            batch.chunks.append(
                _four_blocks(limit, *a, ink, limit, *b, ink, limit, *c, ink, limit, *d, ink)
            )
            image._form = UNKEPT
        else:  # it has come before, and is the same wherever it goes
            x, y = floor(x), floor(y)
            moved = [(a - x, b - y, c - x, d - y) for a, b, c, d in sides]
            records = [b"", *[record(*side, *[0] * 8, *color, BLOCK) for side in moved]]
            image._form = (way, TILE, BLOCK, records)
            batch.add((BLOCK, records), (1, 0, x, 0, 1, y), clip)

    def form(self, image: Image, way: Way, snaps: bool) -> Kept:
        """Return what the walker needs of a polygon, a text or a bitmap, and keep it there."""
        shape, is_new = image._shape, image._form is None
        assert shape
        image._form = UNKEPT
        how, token = TILE if shape[0] in ("text", "bitmap") else FREE, way.today
        if how is FREE and (max(shape[3], shape[4]) * way.zoom > _LONG or not way.is_even):
            return UNKEPT
        if shape[2] and way.zoom > THICK:
            return UNKEPT
        if shape[0] == "bitmap" and way.across == 1 == way.down:
            token = way  # it is a stamp already
        elif not is_new and (snaps or how is TILE) and (kept := self._sprites.form(image, way)):
            return kept
        forms = self._forms(shape, way) if is_new else self._kept_forms(image, way)
        kept = image._form = (token, how, *forms[0]) if forms and len(forms) == 1 else UNKEPT
        return kept

    def place(self, image: Image, matrix: Affine, clip: Clip, way: Way) -> None:
        """Add a shape that has no one form."""
        shape = image._shape
        assert shape
        is_tile = shape[0] in ("text", "bitmap")
        if is_tile:
            matrix = (way.across, 0, floor(matrix[2] + HALF), 0, way.down, floor(matrix[5] + HALF))
        if (is_tile or way.is_even) and (forms := self._kept_forms(image, way)):
            for form in forms:
                self._offscreen.batch.add(form, matrix, clip)
            if forms[0][0] & OPAQUE:  # it is large
                self._offscreen.hurry()
        else:
            self._marks.draw([(shape, matrix, None)], clip)

    def _kept_forms(self, image: Image, way: Way) -> list[Form] | None:
        notes, shape = notes_on(image), image._shape
        assert shape
        if shape[0] == "polygon":  # its forms hardly depend on the zoom
            zoom = 2 ** (round(2 * log2(way.zoom)) / 2)
            if zoom not in notes.forms:
                notes.forms[zoom] = self._marks.forms(shape, zoom)
            return notes.forms[zoom]
        if way not in notes.forms:
            notes.forms = {way: self._forms(shape, way)}
        return notes.forms[way]

    def _forms(self, shape: Shape, way: Way) -> list[Form] | None:
        zoom = way.zoom
        if shape[0] != "bitmap" or zoom > HUGE:
            return self._marks.forms(shape, zoom)
        if way.across == 1 == way.down:
            return exact_forms(self._atlas, shape)
        across, down = abs(way.across), abs(way.down)
        size = whole_pixels(shape[3] * across) / across, whole_pixels(shape[4] * down) / down
        return bitmap_forms(self._atlas, shape, zoom, size)
