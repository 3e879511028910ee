"""The Pillow painter. Its pixels are the reference, which any other painter must come near."""

from math import sqrt

from PIL import Image as Pillow

from fishy._plane import Clip, Matrix, apply, scaling, stretch, then
from fishy.image._cache import Cache
from fishy.image._fonts.metrics import shaped_ink, text_mask
from fishy.image._geometry.coverage import SAMPLES, on_whole_pixels
from fishy.image._geometry.outlines import rings_of
from fishy.image._model.marks import Drawing, Mark, Shape, marks_of
from fishy.image._painting.canvas import Canvas

_MOST_DOTS = 16_000_000  # in the mask of one text; larger text is drawn coarser


def rasterise(image: Drawing, matrix: Matrix, width: int, height: int) -> Pillow.Image:
    """Return an RGBA bitmap of the picture, as the matrix lays it over so many pixels."""
    return _paint(marks_of(image, matrix.then(scaling(SAMPLES, SAMPLES))), width, height)


def pixels_of_mark(mark: Mark, box: Clip) -> Pillow.Image:
    """Return an RGBA bitmap of what one mark paints in a box."""
    (shape, matrix, clip), (left, top, right, bottom) = mark, box
    onto = (SAMPLES, 0, -left * SAMPLES, 0, SAMPLES, -top * SAMPLES)
    moved = (shape, then(matrix, onto), clip and apply(onto, clip))
    return _paint([moved], right - left, bottom - top)


def _paint(marks: list[Mark], width: int, height: int) -> Pillow.Image:
    """Return an RGBA bitmap of marks whose matrices and clips are in samples."""
    canvas = Canvas(width, height, is_shared=len(marks) > 1)
    for shape, matrix, canvas.clip in marks:
        _PAINTERS.get(shape[0], _fill)(canvas, shape, Matrix(*matrix))
    return canvas.pixels()


def _fill(canvas: Canvas, shape: Shape, matrix: Matrix) -> None:
    canvas.fill(rings_of(shape, matrix), shape[1])


def _write(canvas: Canvas, shape: Shape, matrix: Matrix) -> None:
    _, color, _, width, height, (lines, size, face, ink) = shape
    if not ink:
        return
    zoom = min(stretch(matrix), sqrt(_MOST_DOTS / (width * height)))
    if face.must_shape(lines):
        fit = scaling(1 / zoom, 1 / zoom)
        canvas.paste(shaped_ink(lines, face, size, zoom, color), fit.then(on_whole_pixels(matrix)))
    else:
        mask = text_mask(lines, face, size, zoom)
        # Hinting changes a line's length a little at each size, so fit it to its box.
        fit = scaling(ink / mask.width, height / mask.height)
        canvas.stencil(mask, fit.then(on_whole_pixels(matrix)), color)


def _paste(canvas: Canvas, shape: Shape, matrix: Matrix) -> None:
    source = shrunk(shape, max(int(1 / stretch(matrix)), 1))
    fit = scaling(shape[3] / source.width, shape[4] / source.height)
    canvas.paste(source, fit.then(on_whole_pixels(matrix)))


_PAINTERS = {"text": _write, "bitmap": _paste}
_shrunk: Cache[tuple[Shape, int], Pillow.Image] = Cache(100_000_000)  # bytes


def shrunk(bitmap: Shape, factor: int) -> Pillow.Image:
    """Return a bitmap's pixels averaged in blocks, so that sampling them skips none."""
    _, _, _, width, height, data = bitmap
    whole = Pillow.frombuffer("RGBA", (int(width), int(height)), data, "raw", "RGBA", 0, 1)
    if factor == 1:
        return whole
    return _shrunk.get((bitmap, factor)) or _shrunk.keep(
        (bitmap, factor), whole.reduce(min(factor, max(whole.size))), len(data)
    )
