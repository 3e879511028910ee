"""Drawing marks one by one, at any turn and through any clip."""

from __future__ import annotations

from math import ceil, floor, hypot, log2

from fishy._plane import (
    Affine,
    Clip,
    Matrix,
    Ring,
    apply,
    box_around,
    clamp,
    clip_ring,
    corners,
    is_even,
    overlap,
    ring_of,
    sides,
    stretch,
    then,
)
from fishy.image.internal import Mark, Part, Shape, marks_of, pixels_of_mark, rings_of
from fishy.window._painter.caches.draw_cache import DrawCache, Scale
from fishy.window._painter.forms.bitmaps import bitmap_forms
from fishy.window._painter.forms.seams import have_seams, is_flat_sided
from fishy.window._painter.forms.shapes import SHAPES
from fishy.window._painter.forms.text import text_forms
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import (
    HARD,
    LARGE,
    MANY_PIXELS,
    SMOOTH,
    Batch,
    Form,
    record,
    stamp,
    texture_box,
)
from fishy.window._painter.gl.offscreen import Offscreen
from fishy.window._painter.gl.shaders import FINE, PATCH

HUGE = 8192  # pixels. A shader's floats are too coarse for a shape that is larger
THICK = 4  # an outline that is zoomed more must be cut to its box, as the Pillow painter does

_CRISP = ("rectangle", "text", "bitmap")  # while these are level, they keep to whole pixels
_FINE_PIXELS = 256 * 256  # in each frame, so many get 4 × 4 samples, and the rest 2 × 2
_PATCH_PIXELS = 1024 * 1024  # a patch of more gets one sample for each
_ASKEW = (0.0137, 0.0071)  # so that no edge runs exactly through a sample


class MarkPainter:
    """Adds marks to the current batch."""

    def __init__(self, atlas: Atlas, offscreen: Offscreen, cache: DrawCache) -> None:
        self._atlas, self._offscreen, self._cache = atlas, offscreen, cache
        self._largest = min(atlas.largest, 4096)
        self._fine_pixels = 0

    def begin(self) -> None:
        """Start a frame."""
        self._fine_pixels = 0

    def kept_forms(self, part: Part, zoom: float) -> list[Form] | None:
        """Return the forms of a picture that is one shape, and keep them for next time."""
        shape, notes = part.shape, self._cache.notes_on(part)
        assert shape
        if shape[0] == "polygon":  # its forms hardly depend on the zoom
            zoom = 2 ** (round(2 * log2(zoom)) / 2)
        if not notes:
            return self._forms(shape, zoom)
        if zoom not in notes.forms:
            notes.forms[zoom] = self._forms(shape, zoom)
        return notes.forms[zoom]

    def _forms(self, shape: Shape, zoom: float) -> list[Form] | None:
        """Return what draws a shape, unless no shader can do that in one pass."""
        kind, _, _, width, height, _ = shape
        if kind == "text":
            return text_forms(self._atlas, shape, zoom) if shape[5][1] * zoom < HUGE else None
        if kind == "bitmap":
            return bitmap_forms(self._atlas, shape, zoom, (width, height)) if zoom < HUGE else None
        if (width + height) * zoom > HUGE:
            return None
        form = SHAPES[kind](shape, zoom)
        return [form] if form else None

    def changed_shape(self, part: Part, x: float, y: float, clip: Clip, scale: Scale) -> bool:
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
        forms = self.kept_forms(inner, 2.0 ** (ceil(4.0 * log2(area) - 1e-6) / 8))
        if not forms or len(forms) > 1:
            return False
        self._offscreen.batch.add(forms[0], (xx, xy, x + dx * across, yx, yy, y + dy * down), clip)
        return True

    def turned(self, part: Part, matrix: Affine, clip: Clip) -> None:
        """Add any picture under any matrix."""
        area = abs(matrix[0] * matrix[4] - matrix[1] * matrix[3]) * part.width * part.height
        if part.shape or not (part.crops or part.is_too_fine(area)):
            marks = marks_of(part.picture, matrix)
            if part.shape or not (any(mark[2] for mark in marks) or have_seams(marks)):
                self.draw(marks, clip)
                return
        if area > 1e-12:  # or it is the far end of a fractal
            self.patch(part, matrix, clip)

    def draw(self, marks: list[Mark], clip: Clip, batch: Batch | None = None) -> None:
        """Add some marks. In a patch's batch, flat sides get hard edges."""
        in_patch, batch = batch is not None, batch or self._offscreen.batch
        west, north, east, south = clip
        turn, zoom, is_turn_even = None, 0.0, False
        crop: Ring | None = None
        cropped: tuple[Clip | None, Ring | None] = (clip, None)
        for shape, matrix, window in marks:
            xx, xy, dx, yx, yy, dy = matrix
            if turn != (xx, xy, yx, yy):  # as a rule, it is the same as the last mark's
                turn, is_turn_even = (xx, xy, yx, yy), is_even(matrix)
                zoom = hypot(xx, yx) if is_turn_even else stretch(matrix)
            has_shader = is_turn_even or shape[0] not in SHAPES
            reach = (shape[3] + shape[4] + 2) * zoom
            if not (west - reach < dx < east + reach and north - reach < dy < south + reach):
                continue
            if window is not crop:
                crop, cropped = window, _cropped(clip, window)
            shown, window = cropped
            if not ((shown and shape[1][3] and shape[3] and shape[4]) or (shown and shape[2])):
                continue
            sharpness = HARD if in_patch and is_flat_sided(shape) else SMOOTH
            if sharpness == HARD and xy == 0 == yx and shape[0] == "rectangle" and window is None:
                box = clamp(box_around(apply(matrix, corners(shape[3], shape[4]))), shown)
                batch.fill((round(box[0]), round(box[1]), round(box[2]), round(box[3])), shape[1])
            elif has_shader and window is None and (forms := self._forms(shape, zoom)) is not None:
                for form in forms:
                    batch.add(form, matrix, shown, sharpness)
            elif shape[0] in SHAPES:
                rings = rings_of(shape, Matrix(*matrix))
                for cut in filter(None, (window, ring_of(shown) if reach > HUGE else None)):
                    rings = [clip_ring(ring, cut) for ring in rings]
                self._offscreen.fill(batch, rings, shape[1], shown, sharpness)
            else:
                self._draw_with_pillow(batch, (shape, matrix, window), shown)

    def patch(self, part: Part, matrix: Affine, clip: Clip) -> None:
        """Add a picture that is drawn upright, with several samples to a pixel, and then turned."""
        seen = box_around(Matrix(*matrix).inverse().apply(ring_of(clip)))
        left, top, right, bottom = clamp(seen, (0, 0, part.width, part.height))
        across, down = hypot(matrix[0], matrix[3]), hypot(matrix[1], matrix[4])
        width, height = (right - left) * across, (bottom - top) * down
        if not (area := width * height):
            return
        is_fine = self._fine_pixels + area < _FINE_PIXELS or part.is_too_fine(area)
        self._fine_pixels += ceil(area) * is_fine
        samples = 1 if area > _PATCH_PIXELS else 4 if is_fine else 2
        grain = min(samples, (self._largest - 16) / max(width, height))
        rim = samples + 2  # clear samples all round, for smooth edges
        width, height = ceil(width * grain) + 2 * rim, ceil(height * grain) + 2 * rim
        across, down = across * grain, down * grain

        x, y = self._offscreen.patches.take(width, height)
        batch = self._offscreen.patches.batch
        dx, dy = rim - left * across + _ASKEW[0], rim - top * down + _ASKEW[1]
        marks = marks_of(part.picture, (across, 0, x + dx, 0, down, y + dy))
        self.draw(marks, (x, y, x + width, y + height), batch)

        kind, inset = (FINE, 1.5) if samples == 4 else (PATCH, 0.5)
        box = (inset, inset, width - inset, height - inset)
        source = texture_box(batch.surface, (x + box[0], y + box[1], x + box[2], y + box[3]))
        quad = record(0, 0, 1, 1, *box, *source, 255, 255, 255, 255, kind)
        back = then((1 / across, 0, -dx / across, 0, 1 / down, -dy / down), matrix)
        self._offscreen.batch.add((kind | LARGE * (area > MANY_PIXELS), (b"", quad)), back, clip)

    def _draw_with_pillow(self, batch: Batch, mark: Mark, clip: Clip) -> None:
        """Add text or a bitmap that is huge, or cut askew within something that is turned too."""
        shape, matrix, _ = mark
        left, top, right, bottom = box_around(apply(matrix, corners(shape[3], shape[4])))
        if box := overlap((floor(left), floor(top), ceil(right), ceil(bottom)), clip):
            slot = self._atlas.put(pixels_of_mark(mark, box))
            batch.add(stamp(*slot), (1, 0, box[0], 0, 1, box[1]), clip)


def _cropped(clip: Clip, window: Ring | None) -> tuple[Clip | None, Ring | None]:
    """Return the box that shows through a window, and the window too if it has a slanting side."""
    if not window:
        return clip if window is None else None, None
    if any(min(abs(x - u), abs(y - v)) > 1e-6 for (x, y), (u, v) in sides(window)):
        return clip, window
    left, top, right, bottom = map(round, clamp(box_around(window), clip))
    return overlap((left, top, right, bottom), clip), None
