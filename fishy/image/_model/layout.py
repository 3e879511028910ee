"""Cutting a picture into quads: upright boxes of whole pixels, each one colour or one bitmap.

`render` composes the quads with Pillow. Rectangles become plain colour with their edges rounded,
which leaves no seams. All else becomes stamps, whose marks are painted once and then reused
wherever they move.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil
from typing import Protocol

from attrs import frozen

from fishy._plane import Box, Clip, Matrix, overlap
from fishy.image._model.color import RGBA
from fishy.image._model.marks import Drawing

PIXEL_LIMIT = 8192 * 8192

TILE = 512
"""The longest side of a stamp. A larger picture is cut into several."""


class TooLargeError(ValueError):
    """A picture has more pixels than the limit."""


class Picture(Drawing, Protocol):
    """What laying out asks of a picture."""

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None: ...


@frozen(cache_hash=True)
class Stamp:
    """A bitmap still to be made: a picture as a matrix lays it over so many pixels."""

    image: Picture
    matrix: Matrix
    width: int
    height: int


Quad = tuple[Stamp | RGBA, int, int, int, int, int, int]
"""Paint; left, top, right, bottom; and the stamp's pixel that shows at the top left."""
Job = tuple[Picture, Matrix, Clip]


def lay_out(image: Picture, matrix: Matrix, clip: Clip) -> list[Quad]:
    """Return the quads that show the picture inside the clip, lowest first."""
    quads: list[Quad] = []
    pending: list[Iterator[Job]] = [iter([(image, matrix, clip)])]  # a stack: pictures nest deeply
    while pending:
        for image, matrix, clip in pending[-1]:
            if jobs := image._arrange(quads, matrix, clip):
                pending.append(iter(jobs))
                break
        else:
            pending.pop()
    return quads


def check_size(width: int, height: int) -> None:
    """Refuse to make more pixels than the limit."""
    if width * height > PIXEL_LIMIT:
        raise TooLargeError(
            f"A picture of {width:,} × {height:,} pixels is past the limit of {PIXEL_LIMIT:,} "
            "(8192 × 8192). Scale it down or crop it first."
        )


def paper_for(first: Picture) -> tuple[int, int]:
    """Return the size of a window or film, given its first picture, which may be an empty text."""
    return max(first.width, 32), max(first.height, 32)


def letterbox(
    image: Picture, paper: tuple[int, int], frame: tuple[int, int]
) -> tuple[Matrix, Clip]:
    """Fit a sheet of paper, grown if need be to hold the picture, in the middle of a frame."""
    width, height = max(paper[0], image.width), max(paper[1], image.height)
    zoom = min(frame[0] / width, frame[1] / height)
    width, height = round(width * zoom), round(height * zoom)
    left, top = (frame[0] - width) // 2, (frame[1] - height) // 2
    return Matrix(zoom, 0, left, 0, zoom, top), (left, top, left + width, top + height)


def box_of(image: Picture, matrix: Matrix) -> Box:
    """Return where an upright matrix puts the picture's box."""
    x0, y0 = matrix.dx, matrix.dy
    x1, y1 = x0 + image._w * matrix.xx, y0 + image._h * matrix.yy
    if x0 < x1 and y0 < y1:
        return x0, y0, x1, y1
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def add_quad(
    quads: list[Quad], paint: Stamp | RGBA, box: Clip, clip: Clip, u: int = 0, v: int = 0
) -> None:
    """Add the part of a painted box that shows."""
    if shown := overlap(box, clip):
        quads.append((paint, *shown, u + shown[0] - box[0], v + shown[1] - box[1]))


def add_stamps(quads: list[Quad], image: Picture, matrix: Matrix, clip: Clip) -> None:
    """Add the picture as a stamp, or as those of its tiles that show."""
    x0, y0, _, _ = box_of(image, matrix)
    for left, dx, width in _tiles(x0, image._w * matrix.xx, clip[0], clip[2]):
        for top, dy, height in _tiles(y0, image._h * matrix.yy, clip[1], clip[3]):
            stamp = Stamp(image, Matrix(matrix.xx, 0, dx, 0, matrix.yy, dy), width, height)
            add_quad(quads, stamp, (left, top, left + width, top + height), clip)


def _tiles(start: float, extent: float, low: int, high: int) -> Iterable[tuple[int, float, int]]:
    """Along one axis, return each visible tile's first pixel, the origin in it, and its length."""
    # To the nearest quarter pixel, so that a picture on the move needs few different stamps.
    first, quarters = divmod(round(start * 4), 4)
    end = first + ceil(quarters / 4 + abs(extent) - 1e-6)
    origin = quarters / 4 - min(extent, 0)
    skipped = max(low - first, 0) // TILE * TILE
    return [
        (pixel, origin - (pixel - first), min(TILE, end - pixel))
        for pixel in range(first + skipped, min(end, high), TILE)
    ]
