"""Pictures to and from a list of colours, which runs along each row from the top left."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from fishy.image import _stand_in
from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import BadArgumentError, completed
from fishy.image._calls.decorators import picture_function
from fishy.image._calls.source import MOST_SHOWN
from fishy.image._model.color import RGBA, Color
from fishy.image._model.figures import Figure
from fishy.image._model.image import Image
from fishy.image._model.layout import check_size
from fishy.image._shapes import figure


def image_to_color_list(image: Image) -> list[RGBA]:
    """Return the red, green, blue and alpha of every pixel, row by row.

    >>> colors = image_to_color_list(star(30, "solid", "red"))
    >>> color_list_to_bitmap([(b, g, r, a) for r, g, b, a in colors], 49, 46).pixel(24, 24)
    (0, 0, 255, 255)
    """
    try:
        check.image("image", image)
    except BadArgumentError as error:
        raise completed(error, image_to_color_list) from None
    if not (image.width and image.height):
        return []
    data = _stand_in.current.pixels(image) if _stand_in.current else image._pixels().tobytes()
    return [color if color[3] else (0, 0, 0, 0) for color in _colors(data)]


@picture_function
def color_list_to_bitmap(colors: Iterable[Color] | bytes, width: int, height: int) -> Image:
    """Return the picture whose pixels have these colours, row by row. RGBA bytes will do too.

    >>> shades = [(4 * x, 6 * y, 160) for y in range(40) for x in range(60)]
    >>> color_list_to_bitmap(shades, 60, 40).pixel(10, 20)
    (40, 120, 160, 255)
    """
    width, height = check.count("width", width, 0), check.count("height", height, 0)
    check_size(width, height)
    if isinstance(colors, bytes | bytearray):
        data, unit, each = bytes(colors), "bytes", 4
    else:
        data, unit, each = _packed(check.several("colors", colors)), "colours", 1
    if len(data) != 4 * width * height:
        expected = f"{each * width * height} {unit}, for {width} × {height} pixels,"
        raise BadArgumentError("colors", expected, len(data) * each // 4, ValueError)
    return bitmap_from(data, width, height)


def bitmap_from(data: bytes, width: int, height: int) -> Image:
    """Return the picture of some RGBA bytes. Its `repr` and its pickle need no file."""
    if data:
        built: Image = Figure(("bitmap", (255, 255, 255, 255), None, width, height, data))
    else:
        built = figure("rectangle", width, height, "solid", "transparent")
    colors = tuple(_colors(data)) if width * height <= MOST_SHOWN else data
    return built._built_by("color_list_to_bitmap", colors, width, height)


def _colors(data: bytes) -> Iterable[RGBA]:
    return zip(data[::4], data[1::4], data[2::4], data[3::4], strict=True)


def _packed(colors: Sequence[Any]) -> bytes:
    # A frame may make thousands, so tuples are checked one by one only if something is amiss.
    if set(map(type, colors)) == {tuple} and (lengths := set(map(len, colors))) in ({3}, {4}):
        with suppress(ValueError):
            if set(map(type, chain.from_iterable(colors))) == {int}:
                opaque = b"\xff" * (lengths == {3})
                return opaque.join(map(bytes, colors)) + opaque
    return b"".join([bytes(check.color(color, "each of colors")) for color in colors])
