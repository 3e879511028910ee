"""A shape as `static/shapes.js` wants it, with its dashes cut and its letters measured."""

from array import array
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from struct import pack

from fishy._web.plan import fingerprint
from fishy.image.internal import Shape, dashes, letter_places, route_of, sources, spacing

Piece = dict[str, object]
Sent = dict[str, set[str]]
"""The letters whose measures the canvas has been given, by the name of their face."""

_CAPS = {"projecting": "square"}


def doubles(numbers: list[float]) -> "array[float]":
    """Return numbers as JavaScript can read them. Packing them first takes half the time."""
    return array("d", pack(f"{len(numbers)}d", *numbers))


def numbers_of(shape: Shape) -> tuple[float, ...] | None:
    """Return a shape's colour, pen, size and detail, if those are just a few numbers.

    Such shapes are often new in every frame, and writing a float as JSON is very slow.

    >>> numbers_of(("rounded", (255, 0, 0, 255), None, 8, 6, 2))
    (255, 0, 0, 255, 0, 8, 6, 2)
    """
    kind, (red, green, blue, alpha), pen, width, height, detail = shape
    if kind in {"ellipse", "rectangle", "rounded"}:
        return red, green, blue, alpha, pen.width if pen else 0, width, height, detail or 0
    if kind == "stroke":  # which is always a pixel wide
        (x1, y1), (x2, y2) = detail
        return red, green, blue, alpha, x1 + 0.5, y1 + 0.5, x2 + 0.5, y2 + 0.5
    return None


def piece_of(shape: Shape, number_of_bitmap: Callable[[Shape], int], sent: Sent) -> Piece:
    """Return the piece that draws any other shape."""
    kind, color, pen, width, height, detail = shape
    piece: Piece = {"kind": kind, "color": "#" + bytes(color).hex()}
    if kind == "text":
        return piece | text_of(shape, sent)
    if route := route_of(shape):
        path, pen = route
        look = {"pen": pen.width, "cap": _CAPS.get(pen.cap, pen.cap), "join": pen.join}
        return piece | {"kind": "path", "dashes": dashes(path, pen), **look}
    detail = number_of_bitmap(shape) if kind == "bitmap" else detail
    return piece | {"width": width, "height": height, "pen": 0, "detail": detail}


def text_of(shape: Shape, sent: Sent) -> Piece:
    """Return a text's size and lines, with the measures of any letters that have not been sent."""
    lines, size, face, _ = shape[5]
    name, rows = f"{face.is_bold} {face.file and family_of(face.file)}", lines
    if face.must_shape(lines):
        rows = [[place[0] for place in letter_places((line,), size, face)] for line in lines]
    known, letters = sent.setdefault(name, set()), {}
    for letter in set().union(*rows) - known:
        _, reach, _, advance, source, spread = next(letter_places((letter,), 1, face))
        is_squeezed, family = bool(letter[1:]) or not source, family_of(source or sources(face)[-2])
        letters[letter] = advance, reach, is_squeezed, family, spread  # a `Letter` of `shapes.js`
        known.add(letter)
    return {"face": name, "letters": letters, "lines": rows, "sizes": (size, *spacing(size, face))}


@lru_cache(maxsize=64)
def family_of(source: str | bytes) -> str:
    """Return the name by which the page knows a font."""
    return fingerprint(source if isinstance(source, bytes) else Path(source).read_bytes())
