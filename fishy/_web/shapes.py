"""A shape as `static/shapes.js` wants it, with its dashes cut and its letters set."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from fishy._plane import Ring
from fishy._web.plan import fingerprint
from fishy.image.internal import (
    BOLD_SPREAD,
    Pen,
    Shape,
    dashes,
    letter_places,
    pen_path,
    source_for,
    sources,
)

Piece = dict[str, object]

_CAPS = {"projecting": "square"}


def piece_of(shape: Shape, number_of_bitmap: Callable[[Shape], int]) -> Piece:
    """Return the piece that draws a shape.

    >>> piece_of(("ellipse", (255, 0, 0, 255), None, 8, 6, None), id)
    {'kind': 'ellipse', 'color': '#ff0000ff', 'width': 8, 'height': 6, 'pen': 0, 'detail': None}
    """
    kind, color, pen, width, height, detail = shape
    piece: Piece = {"kind": kind, "color": "#" + bytes(color).hex()}
    if kind == "text":
        return piece | text_of(shape)
    if pen and kind == "path":
        return piece | _path(detail[0], detail[1], pen)
    if pen and kind == "polygon":
        return piece | _path(pen_path(shape), True, Pen(pen.width, join="round"))
    if pen and kind == "stroke":
        return piece | _path([(x + 0.5, y + 0.5) for x, y in detail], False, pen)
    detail = number_of_bitmap(shape) if kind == "bitmap" else detail
    thickness = pen.width if pen else 0
    return piece | {"width": width, "height": height, "pen": thickness, "detail": detail}


def text_of(shape: Shape) -> Piece:
    """Return a text's size, and each letter with its place, its room, its font and its spread."""
    lines, size, face, _ = shape[5]
    letters = []
    for letter, x, y, room in letter_places(lines, size, face):
        if letter != " ":
            source = source_for(letter, face)
            spread = size / BOLD_SPREAD if face.is_bold and source and source == face.file else 0
            family = family_of(source or sources(face)[-2])
            letters.append((letter, x, y, 0 if source else room, family, spread))
    return {"size": size, "letters": letters}


def _path(points: Ring, is_closed: bool, pen: Pen) -> Piece:
    look = {"pen": pen.width, "cap": _CAPS.get(pen.cap, pen.cap), "join": pen.join}
    return {"kind": "path", "dashes": dashes((points, is_closed), pen), **look}


@lru_cache(maxsize=64)
def family_of(source: str | bytes) -> str:
    """Return the name by which the page knows a font."""
    return fingerprint(source if isinstance(source, bytes) else Path(source).read_bytes())
