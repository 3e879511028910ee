"""Pictures that are one upright shape."""

from __future__ import annotations

from math import floor

from fishy._plane import HALF, Affine, Clip, blocks, overlap
from fishy.image.internal import Part, Shape
from fishy.window._painter.caches.draw_cache import (
    BOX,
    FREE,
    LASTING,
    RECTANGLE,
    THIS_FRAME,
    TILE,
    Plan,
    Scale,
    apart,
)
from fishy.window._painter.caches.sprite_cache import SpriteCache
from fishy.window._painter.forms.bitmaps import upright_forms
from fishy.window._painter.forms.shapes import SHAPES
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import MANY_PIXELS, Form, record, tint
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.gl.shaders import BLOCK
from fishy.window._painter.marks import HUGE, THICK, MarkPainter

_PLAIN = ("stroke", "path", "ellipse", "rounded")  # a sprite of these would be no quicker
_TILES = ("text", "bitmap")  # these go to whole pixels
_LONG, _VERY_LONG = 256, 1024  # pixels. A long shape, such as the ground, lies where it was put


class Upright:
    """Plans the pictures that are one shape, and adds those whose plan is not one form."""

    def __init__(
        self, atlas: Atlas, offscreen: Offscreen, marks: MarkPainter, sprites: SpriteCache
    ) -> None:
        self._atlas, self._offscreen, self._marks, self._sprites = atlas, offscreen, marks, sprites

    def plan(self, part: Part, scale: Scale, snaps: bool) -> Plan:
        """Return how to draw a shape."""
        shape, zoom = part.shape, scale.zoom
        assert shape
        kind, _, pen, width, height, _ = shape
        if kind == "rectangle":
            return _rectangle_plan(part, shape, scale)
        if (
            kind in _PLAIN
            and scale.is_even
            and (width + height) * zoom < _VERY_LONG
            and (pen or width * height * zoom * zoom < 4 * MANY_PIXELS)
            and (form := SHAPES[kind](shape, zoom))
        ):
            return part, LASTING, FREE, form[0], form[1]
        how, life = TILE if kind in _TILES else FREE, THIS_FRAME
        if how is FREE and (max(width, height) * zoom > _LONG or not scale.is_even):
            return apart(part)
        if pen and zoom > THICK:
            return apart(part)
        if kind == "bitmap" and scale.across == 1 == scale.down:
            life = LASTING  # it is as good as a sprite already
        elif (snaps or how is TILE) and (plan := self._sprites.plan(part, scale, True)):
            return plan
        forms = self._forms(part, shape, scale)
        return (part, life, how, *forms[0]) if forms and len(forms) == 1 else apart(part)

    def rectangle(self, part: Part, x: float, y: float, clip: Clip, scale: Scale) -> None:
        """Add a rectangle that is thin, large or an outline."""
        assert part.shape
        if (color := part.shape[1])[3] and part.width and part.height:
            for side in _blocks_of(part.shape, x + HALF, y + HALF, scale):
                if shown := overlap(side, clip):
                    self._offscreen.batch.fill(shown, color)

    def place(self, part: Part, matrix: Affine, clip: Clip, scale: Scale) -> None:
        """Add a shape that has no one form."""
        shape, x, y = part.shape, matrix[2], matrix[5]
        assert shape
        if is_tile := shape[0] in _TILES:
            matrix = (scale.across, 0, floor(x + HALF), 0, scale.down, floor(y + HALF))
        if (is_tile or scale.is_even) and (forms := self._forms(part, shape, scale)):
            for form in forms:
                self._offscreen.batch.add(form, matrix, clip)
        elif not is_tile and (sprite := self._sprites.shifted(part, scale, x % 1, y % 1)):
            self._offscreen.batch.add(sprite, (1, 0, floor(x), 0, 1, floor(y)), clip)
        else:
            self._marks.draw([(shape, matrix, None)], clip)

    def _forms(self, part: Part, shape: Shape, scale: Scale) -> list[Form] | None:
        if shape[0] == "bitmap" and scale.zoom <= HUGE:
            return upright_forms(self._atlas, shape, scale.across, scale.down)
        return self._marks.kept_forms(part, scale.zoom)


def _rectangle_plan(part: Part, shape: Shape, scale: Scale) -> Plan:
    _, color, pen, width, height, _ = shape
    width, height = abs(width * scale.across), abs(height * scale.down)
    if color[3] and width >= 1 <= height:
        if not pen and width * height <= MANY_PIXELS:
            return part, LASTING, BOX, BLOCK, (tint(*color, BLOCK),)
        is_whole = not (width % 1 or height % 1)  # then it is the same wherever it goes
        if pen and is_whole and width < HUGE > height:
            sides = [
                record(*side, *[0] * 8, *color, BLOCK) for side in _blocks_of(shape, 0, 0, scale)
            ]
            return part, LASTING, TILE, BLOCK, [b"", *sides]
    return part, LASTING, RECTANGLE, 0, ()


def _blocks_of(shape: Shape, x: float, y: float, scale: Scale) -> list[Clip]:
    """Return the boxes of a rectangle at (x, y), rounded down. A thin one still gets a pixel."""
    _, _, pen, width, height, _ = shape
    left, right = sorted((floor(x), floor(x + width * scale.across)))
    top, bottom = sorted((floor(y), floor(y + height * scale.down)))
    box = (left, top, right + (right == left), bottom + (bottom == top))
    return blocks(box, pen.width * abs(scale.across), pen.width * abs(scale.down)) if pen else [box]
