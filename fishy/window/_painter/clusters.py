"""A few small discs, such as a face or a bubble, as one form that needs no room in the atlas."""

from struct import Struct

from fishy.image import Image
from fishy.image.internal import marks_of
from fishy.window._painter import shapes
from fishy.window._painter.batch import Form

_MOST_PARTS, _MOST_DISCS, _MOST_PIXELS = 8, 4, 32 * 32

_moved = Struct("32s2f8x8s").pack  # a round record, from its first numbers, a corner and its end


def cluster(image: Image, zoom: float) -> Form | None:
    """Return the form of a small picture, if it is a few discs of one kind."""
    if image._weight > _MOST_PARTS or image._w * image._h * zoom * zoom > _MOST_PIXELS:
        return None
    runs, records = set(), [b""]
    for shape, (xx, xy, x, yx, yy, y), clip in marks_of(image, (1, 0, 0, 0, 1, 0)):
        if shape[0] != "ellipse" or (xx, xy, yx, yy, clip) != (1, 0, 0, 1, None):
            return None
        run, (_, record) = shapes.ellipse(shape, zoom)
        runs.add(run)
        records.append(_moved(record, x, y, record[-8:]))
    is_few = len(runs) == 1 and len(records) <= _MOST_DISCS + 1
    return (runs.pop(), tuple(records)) if is_few else None
