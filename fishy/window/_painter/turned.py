"""Pictures that are turned or scaled."""

from __future__ import annotations

from math import ceil, log2

from fishy._plane import Affine, Clip, is_even, stretch
from fishy.image import Image
from fishy.image.internal import marks_of
from fishy.window._painter.caches.draw_cache import UNKEPT, Way
from fishy.window._painter.caches.sprites import Sprites
from fishy.window._painter.forms.seams import have_seams
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import SMOOTH, place
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.marks import MarkPainter
from fishy.window._painter.upright import THICK

_CRISP = ("rectangle", "text", "bitmap")  # while these are level, they keep to whole pixels


class Turned:
    """Adds turned and scaled pictures to the current batch."""

    def __init__(
        self, atlas: Atlas, offscreen: Offscreen, marks: MarkPainter, sprites: Sprites
    ) -> None:
        self._atlas, self._offscreen, self._marks, self._sprites = atlas, offscreen, marks, sprites

    def figure(self, image: Image, x: float, y: float, clip: Clip, way: Way) -> bool:
        """Add a shape that is turned or scaled, and say so, if one form can draw it."""
        if (change := image._change) is None:
            return False
        figure = image._own_layers[0][0]
        if (shape := figure._shape) is None:
            return False
        xx, xy, dx, yx, yy, dy = change
        across, down = way.across, way.down
        xx, xy = xx * across, xy * across
        yx, yy = yx * down, yy * down
        area = abs(xx * yy - xy * yx)
        squares = xx * xx + xy * xy + yx * yx + yy * yy
        if not 1e-18 < squares < 2.000001 * area:  # it is stretched more one way than the other
            return False
        if (not xx * xy and shape[0] in _CRISP) or (shape[2] and area > THICK * THICK):
            return False
        # It keeps a form for each eighth of an octave of zoom, so that growing costs nothing.
        step, kept, edition = ceil(4.0 * log2(area) - 1e-6), figure._form, self._atlas.edition
        if shape[0] == "polygon":  # its form hardly depends on the zoom
            step -= step % 4
        if kept is None or kept[0] is not edition:
            kept = figure._form = (edition, {})
        if (form := kept[1].get(step)) is None:
            forms = self._marks.forms(shape, 2.0 ** (step / 8))
            if not forms or len(forms) > 1:
                return False
            form = kept[1][step] = forms[0]
        batch = self._offscreen.batch
        if form[0] != batch.run:
            batch.switch(form[0])
        left, top, right, bottom = clip
        x, y = x + dx * across, y + dy * down
        where = place(x, y, SMOOTH, xx, xy, yx, yy, left, top, right, bottom)
        batch.chunks.append(where.join(form[1]))
        return True

    def sprite(self, image: Image, matrix: Affine, clip: Clip) -> bool:
        """Add a picture as one quad, and say so, if it has come often enough to have one."""
        if image._form is None and not image._notes:  # as yet there is nothing to note
            image._form = UNKEPT
            return False
        form = self._sprites.turning(image, stretch(matrix)) if is_even(matrix) else None
        if form:
            self._offscreen.batch.add(form, matrix, clip)
        return bool(form)

    def draw(self, image: Image, matrix: Affine, clip: Clip) -> None:
        """Add any picture under any matrix."""
        area = abs(matrix[0] * matrix[4] - matrix[1] * matrix[3])
        if area < 1e-24:  # the far end of a fractal
            return
        if image._shape:
            self._marks.draw([(image._shape, matrix, None)], clip)
        elif not self.sprite(image, matrix, clip):
            is_plain = not (image._crops or image._is_too_fine(image._w * image._h * area))
            marks = marks_of(image, matrix) if is_plain else []
            if is_plain and not any(mark[2] for mark in marks) and not have_seams(marks):
                self._marks.draw(marks, clip)
            else:
                self._marks.patch(image, matrix, clip)
