"""Turning a picture into steps for the canvas, which `static/canvas.js` carries out.

A step is numbers. It is either a piece's number and its matrix, or else `_WINDOW`, whether
rectangles go to whole pixels, and the count and the corners of the clip for the pieces that follow.
A piece is a shape, or the marks of a simple picture. It is sent only when it first shows.
"""

import json
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil, copysign, floor

from fishy._plane import (
    HALF,
    Affine,
    Clip,
    Matrix,
    Ring,
    apply,
    box_around,
    clip_ring,
    corners,
    ring_of,
    snapped,
    then,
)
from fishy._web.host import Surface
from fishy._web.shapes import Piece, piece_of
from fishy.image import Image
from fishy.image.internal import Layer, Part, Shape, marks_of, part_of

_WINDOW = -1
_LEAST_BUDGET = 20_000  # pieces
_BYTES_PER_PIECE = 2000  # what a bitmap's size counts for

Placed = tuple[Image, Matrix, Clip]
"""A picture, the matrix that puts it on the canvas, and the box that it shows in."""
_Window = tuple[Ring, bool]
_Job = tuple[Sequence[Layer], Affine, _Window, bool]


class Painter:
    """Paints frames on a surface, and remembers which pieces that has."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._known: dict[int, tuple[int, object]] = {}  # by identity, so each must be kept alive
        self._tiles: set[int] = set()  # the numbers of the pieces that have a bitmap in them
        self._new: list[Piece] = []
        self._spent, self._budget = 0, -1  # so that it begins by emptying the surface
        self._steps: list[float] = []
        self._window: _Window | None = None

    def paint(self, pictures: Sequence[Placed]) -> None:
        """Draw some pictures, lowest first, on an empty canvas."""
        if self._spent > self._budget:
            self._surface.forget()
            self._known, self._tiles, self._spent = {}, set(), 0
        is_fresh, self._steps, self._window = not self._known, [], None
        for image, matrix, clip in pictures:
            pending = [self._place([(image, 0, 0)], matrix, (ring_of(clip), True), False)]
            while pending:  # a stack: pictures nest deeply
                if job := next(pending[-1], None):
                    pending.append(self._place(*job))
                else:
                    pending.pop()
        if is_fresh:  # or a picture that is over the budget would be sent again in every frame
            self._budget = max(3 * self._spent, _LEAST_BUDGET)
        if self._new:
            self._surface.define(json.dumps(self._new))
            self._new = []
        self._surface.paint(array("d", self._steps))

    def _place(
        self, layers: Sequence[Layer], matrix: Affine, window: _Window, snaps: bool
    ) -> Iterator[_Job]:
        """Add the layers that are pieces, and yield those of the others in their turn."""
        xx, xy, dx, yx, yy, dy = matrix
        if abs(xx * yy - xy * yx) < 1e-12 or not window[0]:  # the far end of a fractal, or hidden
            return
        west, north, east, south = box_around(Matrix(*matrix).inverse().apply(window[0]))
        snaps = snaps and window[1] and xy == 0 == yx
        for picture, x, y in layers:
            part = part_of(picture)
            right, bottom = x + part.width, y + part.height
            if x > east + 2 or y > south + 2 or right < west - 2 or bottom < north - 2:
                continue
            x, y = xx * x + xy * y + dx, yx * x + yy * y + dy
            if not part.is_simple():
                yield _opened(part, (xx, xy, x, yx, yy, y), window)
                continue
            # A change may be new in each frame, where what it changes is not.
            inner = part.inner() if part.change else part
            known = self._known.get(id(inner.shape or inner.picture))
            number = known[0] if known else self._learn(inner)
            across, down = xx, yy
            if snaps and part.is_sprite(xx, yy):
                x, y = floor(x + HALF), floor(y + HALF)
                if number in self._tiles:
                    across, down = _to_fill(part.width, xx), _to_fill(part.height, yy)
            placed: Affine = (across, xy, x, yx, down, y)
            if window is not self._window:
                self._window, (ring, is_crisp) = window, window
                self._steps += (_WINDOW, is_crisp, len(ring), *chain(*ring))
            self._steps.append(number)
            self._steps += then(part.change, placed) if part.change else placed

    def _learn(self, part: Part) -> int:
        if part.shape:
            return self._shape(part.shape)
        marks = [
            mark for mark in marks_of(part.picture, Matrix()) if mark[0][1][3] and mark[2] != []
        ]
        shapes = [(self._shape(shape), matrix, clip) for shape, matrix, clip in marks]
        if any(number in self._tiles for number, _, _ in shapes):
            self._tiles.add(len(self._known))
        return self._add(part.picture, {"kind": "sprite", "marks": shapes})

    def _shape(self, shape: Shape) -> int:
        known = self._known.get(id(shape))
        return known[0] if known else self._add(shape, piece_of(shape, self._bitmap))

    def _bitmap(self, shape: Shape) -> int:
        _, _, _, width, height, data = shape
        self._tiles.add(len(self._known))
        self._spent += len(data) // _BYTES_PER_PIECE
        return self._surface.bitmap(int(width), int(height), data)

    def _add(self, thing: object, piece: Piece) -> int:
        self._known[id(thing)] = (len(self._known), thing)
        self._new.append(piece)
        self._spent += 1
        return len(self._known) - 1


def _to_fill(length: float, scale: float) -> float:
    """Return the scale at which a tile fills its last pixel, since the next may start after that.

    >>> _to_fill(32, 1.6) * 32, _to_fill(32, -2)
    (52.0, -2.0)
    """
    return copysign(ceil(abs(length * scale) - 1e-6) / length, scale) if length else scale


def _opened(part: Part, matrix: Affine, window: _Window) -> _Job:
    """Return the job of placing a picture's own layers."""
    xx, xy, _, yx, yy, _ = matrix
    if window[1] and part.is_too_fine(abs((xx * yy - xy * yx) * part.width * part.height)):
        window = (window[0], False)
    if part.crops:
        if window[1] and xy == 0 == yx:
            box = ring_of(snapped(part.box(matrix)))
        else:
            box = apply(matrix, corners(part.width, part.height))
        window = (clip_ring(box, window[0]), window[1])
    inner = then(part.change, matrix) if part.change else matrix
    return part.layers(), inner, window, part.is_scene
