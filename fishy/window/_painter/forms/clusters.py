"""Groups of round shapes that make one form, and so need neither a walk nor room in the atlas."""

from struct import Struct

from fishy.image import Image
from fishy.image.internal import marks_of
from fishy.window._painter.forms import shapes
from fishy.window._painter.gl.batch import MANY_PIXELS, Form, record
from fishy.window._painter.gl.shaders import RIMMED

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
        run, (_, disc) = shapes.ellipse(shape, zoom)
        runs.add(run)
        records.append(_moved(disc, x, y, disc[-8:]))
    is_few = len(runs) == 1 and len(records) <= _MOST_DISCS + 1
    return (runs.pop(), tuple(records)) if is_few else None


def rimmed(group: Image, zoom: float) -> Form | None:
    """Return the form of a small circle or rounded rectangle that has its own outline on top."""
    (lower, x0, y0), (upper, x1, y1) = group._own_layers
    if not (lower._shape and upper._shape) or x0 or y0 or x1 or y1:
        return None
    kind, (r, g, b, a), pen, width, height, radius = lower._shape
    other, (red, green, blue, alpha), rim, *size = upper._shape
    if pen or not rim or kind != other or size != [width, height, radius]:
        return None
    x, y = width * 0.5, height * 0.5
    if kind == "ellipse" and x == y:
        radius = x
    elif kind != "rounded":
        return None
    if not (x > rim.width < y and zoom > 0.5 and width * height * zoom * zoom < MANY_PIXELS):
        return None
    color = red / 255, green / 255, blue / 255, 0, 0, alpha / 255, 0
    return RIMMED, (b"", record(x, y, radius, radius, rim.width, *color, r, g, b, a, RIMMED))
