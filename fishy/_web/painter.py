"""Turning a picture into steps for the canvas, which `static/canvas.js` carries out.

A step is numbers. It is either a piece's number and its matrix, or else `_WINDOW`, whether
rectangles go to whole pixels, and the count and the corners of the clip for the pieces that follow.
A piece is a shape, or the marks of a simple picture. It is sent only when it first shows.
`_KEEP` copies the canvas as it stands, and `_REUSE` begins a frame with that backdrop.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress, count
from math import ceil, copysign, floor
from operator import ne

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
from fishy._web.shapes import Piece, Sent, doubles, numbers_of, piece_of
from fishy.image import Image
from fishy.image.internal import Layer, Part, Shape, marks_of, part_of, route_of

_WINDOW, _KEEP, _REUSE = -1, -2, -3
_LEAST_BACKDROP = 300  # pictures, which take longer to draw than the canvas does to copy
_LEAST_BUDGET = 20_000  # pieces
_FILLS = {"ellipse", "rectangle", "rounded", "polygon"}
_BYTES_PER_PIECE = 2000  # what a bitmap's size counts for

Placed = tuple[Image, Matrix, Clip]
"""A picture, the matrix that puts it on the canvas, and the box that it shows in."""
_Window = tuple[Ring, bool]
_Job = tuple[Sequence[Layer], Affine, _Window, bool]
_Stance = tuple[float, float, int, bool, Affine]
"""All but the place of a picture that is a piece: its width and height, the piece's number, whether
it goes to whole pixels, and the piece's matrix when the picture's corner is at the origin."""


class Painter:
    """Paints frames on a surface, and remembers which pieces that has."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._known: dict[int, tuple[int, object]] = {}  # by identity, so each must be kept alive
        self._tiles: set[int] = set()  # the numbers of the pieces that have a bitmap in them
        self._new: list[Piece | str] = []
        self._figures: list[float] = []  # the numbers of those new pieces that are only a kind
        self._letters: Sent = {}
        self._stances: dict[object, dict[int, _Stance]] = {}  # for one frame, by scale and identity
        self._spent, self._budget = 0, -1  # so that it begins by emptying the surface
        self._steps: list[float] = []
        self._window: _Window | None = None
        self._setting: object = None  # all but the `_layers` that decides how the last frame began
        self._layers: list[Layer] = []
        self._kept = 0  # how many of those are in the backdrop

    def paint(self, pictures: Sequence[Placed]) -> None:
        """Draw some pictures, lowest first, on an empty canvas."""
        if self._spent > self._budget:
            self._surface.forget()
            self._known, self._tiles, self._spent = {}, set(), 0
        is_fresh, self._steps, self._window = not self._known, [], None
        self._stances, has_backdrop = {}, False
        for at, (image, matrix, clip) in enumerate(pictures):
            job: _Job = ([(image, 0, 0)], matrix, (ring_of(clip), True), False)
            if not has_backdrop and not (part := part_of(image)).is_simple():
                has_backdrop = True
                job = self._over_backdrop(pictures[:at], _opened(part, matrix, job[2]))
            self._do(job)
        if is_fresh:  # or a picture that is over the budget would be sent again in every frame
            self._budget = max(3 * self._spent, _LEAST_BUDGET)
        if self._new:
            self._surface.define(json.dumps(self._new), doubles(self._figures))
            self._new, self._figures = [], []
        self._surface.paint(doubles(self._steps))

    def _over_backdrop(self, under: Sequence[Placed], job: _Job) -> _Job:
        """Draw the lowest layers that are as they were in the last frame, and return the rest."""
        layers, last, same = list(job[0]), self._layers, 0
        if (setting := (under, job[1:])) == self._setting:
            same = next(compress(count(), map(ne, layers, last)), min(len(layers), len(last)))
        kept = self._kept if self._kept <= same else 0
        if kept:
            self._steps, self._window = [_REUSE], None
        weights = accumulate(part_of(picture).weight for picture, _, _ in layers[kept:same])
        if any(weight >= _LEAST_BACKDROP for weight in weights):
            self._do((layers[kept:same], *job[1:]))
            self._steps.append(_KEEP)
            kept = same
        self._setting, self._layers, self._kept = setting, layers, kept
        return layers[kept:], *job[1:]

    def _do(self, job: _Job) -> None:
        pending = [self._place(*job)]
        while pending:  # a stack: pictures nest deeply
            if inner := next(pending[-1], None):
                pending.append(self._place(*inner))
            else:
                pending.pop()

    def _place(
        self, layers: Sequence[Layer], matrix: Affine, window: _Window, snaps: bool
    ) -> Iterator[_Job]:
        """Add the layers that are pieces, and yield those of the others in their turn."""
        xx, xy, dx, yx, yy, dy = matrix
        if abs(xx * yy - xy * yx) < 1e-12 or not window[0]:  # the far end of a fractal, or hidden
            return
        west, north, east, south = box_around(Matrix(*matrix).inverse().apply(window[0]))
        west, north, east, south = west - 2, north - 2, east + 2, south + 2
        snaps = snaps and window[1] and xy == 0 == yx
        steps, stances = self._steps, self._stances.setdefault((xx, xy, yx, yy, snaps), {})
        # This runs for each part of each frame, and most parts are a picture that has just shown.
        for picture, x, y in layers:
            if x > east or y > south:
                continue
            if not (stance := stances.get(id(picture))):
                part = part_of(picture)
                if x + part.width < west or y + part.height < north:
                    continue
                if not (part.shape or part.is_simple()):
                    yield _opened(part, then((1, 0, x, 0, 1, y), matrix), window)
                    continue
                stance = stances[id(picture)] = self._stance(part, matrix, snaps)
            width, height, number, is_whole, (a, b, c, d, e, f) = stance
            if x + width < west or y + height < north:
                continue
            if window is not self._window:
                self._window, (ring, is_crisp) = window, window
                steps += (_WINDOW, is_crisp, len(ring), *chain(*ring))
            if is_whole:
                x, y = floor(xx * x + dx + HALF), floor(yy * y + dy + HALF)
            else:
                x, y = xx * x + xy * y + dx, yx * x + yy * y + dy
            steps += (number, a, b, c + x, d, e, f + y)

    def _stance(self, part: Part, matrix: Affine, snaps: bool) -> _Stance:
        _, width, height, shape, change, _, _, _, _ = part
        xx, xy, _, yx, yy, _ = matrix
        # A change may be new in each frame, where what it changes is not.
        number = self._shape(shape) if shape else self._sprite(part.inner() if change else part)
        is_whole = snaps and part.is_sprite(xx, yy)
        if is_whole and number in self._tiles:
            xx, yy = _to_fill(width, xx), _to_fill(height, yy)
        at_origin = (xx, xy, 0.0, yx, yy, 0.0)
        return width, height, number, is_whole, then(change, at_origin) if change else at_origin

    def _sprite(self, part: Part) -> int:
        if part.shape:
            return self._shape(part.shape)
        if known := self._known.get(id(part.picture)):
            return known[0]
        marks = [
            mark for mark in marks_of(part.picture, Matrix()) if mark[0][1][3] and mark[2] != []
        ]
        shapes = [(self._shape(shape), matrix, clip) for shape, matrix, clip in marks]
        if any(number in self._tiles for number, _, _ in shapes):
            self._tiles.add(len(self._known))
        # The ink of a letter or a pen may stray out of the box, and a bitmap is quick already.
        is_boxed = all(shape[0] in _FILLS and not route_of(shape) for shape, _, _ in marks)
        box = is_boxed and {"width": part.width, "height": part.height}
        return self._add(part.picture, {"kind": "sprite", "marks": shapes, "box": box})

    def _shape(self, shape: Shape) -> int:
        if known := self._known.get(id(shape)):
            return known[0]
        if numbers := numbers_of(shape):
            self._figures += numbers
            return self._add(shape, shape[0])
        return self._add(shape, piece_of(shape, self._bitmap, self._letters))

    def _bitmap(self, shape: Shape) -> int:
        _, _, _, width, height, data = shape
        self._tiles.add(len(self._known))
        self._spent += len(data) // _BYTES_PER_PIECE
        return self._surface.bitmap(int(width), int(height), data)

    def _add(self, thing: object, piece: Piece | str) -> int:
        self._known[id(thing)] = (number := len(self._known), thing)
        self._new.append(piece)
        self._spent += 1
        return number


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
