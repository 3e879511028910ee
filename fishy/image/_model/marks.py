"""Marks: what a picture comes to in the end, as plain data that any painter can draw.

A mark is a shape, the matrix that places it, and the clip that it shows through. They are bare
tuples, since a frame makes thousands, and since tuples compare and hash without running Python.

A shape is `(kind, color, pen, width, height, detail)`. It lies in the box from (0, 0) to
(width, height). With no pen it is filled; with one it is an outline, drawn inside its edge.

    kind          detail
    "rectangle"   None
    "ellipse"     None
    "rounded"     the radius of the corners
    "polygon"     the corners. Its sides may cross, and all that they wind round is inside
    "stroke"      the two ends. The pen runs half a pixel right of and below them
    "path"        the points that the pen's centre goes through, and whether they are a closed loop
    "text"        `Words`
    "bitmap"      RGBA bytes, row by row. Enlarged, each pixel stays a sharp square
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from fishy._plane import Affine, Ring, apply, clip_ring, corners, then
from fishy.image._fonts.faces import Face
from fishy.image._model.color import RGBA


class Nib(NamedTuple):
    """A pen without its colour. It grows with the matrix. Only a path heeds more than its width."""

    width: float
    cap: str = "projecting"
    join: str = "miter"
    dashes: tuple[float, ...] = ()  # the lengths of dashes and gaps, by turns
    skip: float = 0  # how far into them a path starts


THIN = Nib(1.0)


Words = tuple[tuple[str, ...], float, Face, float]
"""The lines, the font's size, the face, and the width before rounding up."""
Shape = tuple[str, RGBA, Nib | None, float, float, Any]
Mark = tuple[Shape, Affine, Ring | None]
"""The clip is a convex polygon, already where the matrix of its crop put it."""

_NOTHING: Shape = ("rectangle", (0, 0, 0, 0), None, 0.0, 0.0, None)


class Drawing(Protocol):
    """What flattening asks of a picture."""

    _w: float
    _h: float
    _crops: bool
    _change: Affine | None

    @property
    def _shape(self) -> Shape | None: ...

    def __hash__(self) -> int: ...

    def _layers(self) -> Sequence[tuple[Drawing, float, float]]: ...


def marks_of(image: Drawing, matrix: Affine) -> list[Mark]:
    """Return the marks of a picture as a matrix places it, lowest first.

    >>> from fishy.image import beside, circle, square
    >>> pair = beside(square(8, "solid", "red"), circle(4, "outline", "blue"))
    >>> for mark in marks_of(pair, (2, 0, 0, 0, 2, 0)):
    ...     print(mark)
    (('rectangle', (255, 0, 0, 255), None, 8.0, 8.0, None), (2, 0, 0.0, 0, 2, 0.0), None)
    (('ellipse', (0, 0, 255, 255), Nib(width=1.0, ...), 8.0, 8.0, None), (2, 0, 16.0, ...), None)
    """
    marks: list[Mark] = []
    pending: list[tuple[Drawing, Affine, Ring | None]] = [(image, matrix, None)]  # they nest deeply
    while pending:
        image, matrix, clip = pending.pop()
        xx, xy, dx, yx, yy, dy = matrix
        if -1e-24 < xx * yy - xy * yx < 1e-24:  # the far end of a fractal
            continue
        if image._shape:
            marks.append((image._shape, matrix, clip))
            continue
        if image._crops:
            window = apply(matrix, corners(image._w, image._h))
            clip = window if clip is None else clip_ring(window, clip)
        if not (layers := image._layers()):
            marks.append((_NOTHING, matrix, clip))
        elif change := image._change:
            pending.append((layers[0][0], then(change, matrix), clip))
        else:
            for part, x, y in reversed(layers):
                moved = (xx, xy, xx * x + xy * y + dx, yx, yy, yx * x + yy * y + dy)
                pending.append((part, moved, clip))
    return marks
