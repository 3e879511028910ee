"""Pictures that are turned or scaled."""

from __future__ import annotations

from math import ceil, log2

from fishy._plane import Affine, Clip, is_even, stretch
from fishy.image.internal import Part, marks_of
from fishy.window._painter.caches.draw_cache import Scale
from fishy.window._painter.caches.sprites import Sprites
from fishy.window._painter.forms.seams import have_seams
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.marks import THICK, MarkPainter

_CRISP = ("rectangle", "text", "bitmap")  # while these are level, they keep to whole pixels


class Turned:
    """Adds turned and scaled pictures to the current batch."""

    def __init__(self, offscreen: Offscreen, marks: MarkPainter, sprites: Sprites) -> None:
        self._offscreen, self._marks, self._sprites = offscreen, marks, sprites

    def shape(self, part: Part, x: float, y: float, clip: Clip, scale: Scale) -> bool:
        """Add a picture that is a shape, turned or scaled, and say so, if one form can draw it."""
        assert part.change
        if (shape := (inner := part.inner()).shape) is None:
            return False
        (xx, xy, dx, yx, yy, dy), across, down = part.change, scale.across, scale.down
        xx, xy, yx, yy = xx * across, xy * across, yx * down, yy * down
        area = abs(xx * yy - xy * yx)
        if not 1e-18 < xx * xx + xy * xy + yx * yx + yy * yy < 2.000001 * area:
            return False  # it is stretched more one way than the other
        if (not xx * xy and shape[0] in _CRISP) or (shape[2] and area > THICK * THICK):
            return False
        # The zoom is rounded up to an eighth of an octave, so that growing needs few new forms.
        forms = self._marks.kept_forms(inner, 2.0 ** (ceil(4.0 * log2(area) - 1e-6) / 8))
        if not forms or len(forms) > 1:
            return False
        self._offscreen.batch.add(forms[0], (xx, xy, x + dx * across, yx, yy, y + dy * down), clip)
        return True

    def sprite(self, part: Part, matrix: Affine, clip: Clip) -> bool:
        """Add a picture as one quad, and say so, if it has come often enough to have one."""
        form = self._sprites.turning(part, stretch(matrix)) if is_even(matrix) else None
        if form:
            self._offscreen.batch.add(form, matrix, clip)
        return bool(form)

    def draw(self, part: Part, matrix: Affine, clip: Clip) -> None:
        """Add any picture under any matrix."""
        area = abs(matrix[0] * matrix[4] - matrix[1] * matrix[3])
        if area < 1e-24:  # the far end of a fractal
            return
        if part.shape:
            self._marks.draw([(part.shape, matrix, None)], clip)
        elif not self.sprite(part, matrix, clip):
            is_plain = not (part.crops or part.is_too_fine(part.width * part.height * area))
            marks = marks_of(part.picture, matrix) if is_plain else []
            if is_plain and not any(mark[2] for mark in marks) and not have_seams(marks):
                self._marks.draw(marks, clip)
            else:
                self._marks.patch(part, matrix, clip)
