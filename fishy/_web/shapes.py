"""A shape as `static/shapes.js` wants it, with its dashes cut and its letters set."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from fishy._web.plan import fingerprint
from fishy.image.internal import Shape, dashes, letter_places, route_of, sources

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
    if route := route_of(shape):
        path, pen = route
        look = {"pen": pen.width, "cap": _CAPS.get(pen.cap, pen.cap), "join": pen.join}
        return piece | {"kind": "path", "dashes": dashes(path, pen), **look}
    detail = number_of_bitmap(shape) if kind == "bitmap" else detail
    thickness = pen.width if pen else 0
    return piece | {"width": width, "height": height, "pen": thickness, "detail": detail}


def text_of(shape: Shape) -> Piece:
    """Return a text's size, and each piece with its place, its room, its font and its spread."""
    lines, size, face, _ = shape[5]
    letters = []
    for piece, x, y, room, source, spread in letter_places(lines, size, face):
        if piece != " ":
            limit = room if piece[1:] or not source else 0
            letters.append((piece, x, y, limit, family_of(source or sources(face)[-2]), spread))
    return {"size": size, "letters": letters}


@lru_cache(maxsize=64)
def family_of(source: str | bytes) -> str:
    """Return the name by which the page knows a font."""
    return fingerprint(source if isinstance(source, bytes) else Path(source).read_bytes())
