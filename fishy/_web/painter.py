"""Turning a picture into steps for the canvas, which `static/canvas.js` carries out.

A piece is a shape, or the marks of a simple picture. It is sent only when it first shows.
A stance is a piece as one picture shows it, and lasts for a frame. A step is some numbers:

    a stance's number, x, y   draw it there
    _STANCE                   number the next: its piece, width, height and `has_blocks`
    _CHANGE                   the matrix by which that stance scales, flips or turns its piece
    _VIEW                     for what follows: the matrix, and whether sprites go to whole pixels
    _WINDOW                   whether rectangles do, and the count and the corners of the clip
    _KEEP, _REUSE             move all that is on the canvas to the backdrop, or draw that
"""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress, count
from operator import ne

from fishy._plane import (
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
from fishy.image import Image, empty_image
from fishy.image.internal import Layer, Part, Shape, content_of, marks_of, part_of, route_of

_WINDOW, _KEEP, _REUSE, _VIEW, _STANCE, _CHANGE = -1, -2, -3, -4, -5, -6
_LEAST_BACKDROP = 300  # pictures, which take longer to draw than the canvas does to copy
_LEAST_BUDGET = 20_000  # pieces
_FILLS = {"ellipse", "rectangle", "rounded", "polygon"}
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
        self._new: list[Piece | str] = []
        self._figures: list[float] = []  # the numbers of those new pieces that are only a kind
        self._letters: Sent = {}
        self._stances: dict[int, tuple[int, float, float]] = {}  # number and size, by identity
        self._spent, self._budget = 0, -1  # so that it begins by emptying the surface
        self._steps: list[float] = []
        self._window: _Window | None = None
        self._setting: object = None  # all but the `_layers` that decides how the last frame began
        self._part = part_of(empty_image)
        self._layers: list[Layer] = []  # of that part
        self._kept = 0  # how many of those are in the backdrop

    def paint(self, pictures: Sequence[Placed]) -> None:
        """Draw some pictures, lowest first, on an empty canvas."""
        if self._spent > self._budget:
            self._surface.forget()
            self._known, self._spent = {}, 0
        is_fresh, self._steps, self._window = not self._known, [], None
        self._stances, has_backdrop = {}, False
        for at, (image, matrix, clip) in enumerate(pictures):
            job: _Job = ([(image, 0, 0)], matrix, (ring_of(clip), True), False)
            if not has_backdrop and not (part := part_of(image)).is_simple():
                has_backdrop = True
                job = self._over_backdrop(pictures[:at], part, matrix, job[2])
            self._do(job)
        if is_fresh:  # or a picture that is over the budget would be sent again in every frame
            self._budget = max(3 * self._spent, _LEAST_BUDGET)
        if self._new:
            self._surface.define(json.dumps(self._new), doubles(self._figures))
            self._new, self._figures = [], []
        self._surface.paint(doubles(self._steps))

    def _over_backdrop(
        self, under: Sequence[Placed], part: Part, matrix: Affine, window: _Window
    ) -> _Job:
        """Draw the lowest layers that are as they were in the last frame, and return the rest."""
        last, common = self._layers, part.count_common(self._part)
        job = _opened(part, matrix, window, common)
        layers, setting = [*last[:common], *job[0]], (under, job[1:])
        changes = compress(count(common), map(ne, job[0], last[common:]))
        same = next(changes, min(len(layers), len(last)))
        kept = self._kept if self._kept <= same and setting == self._setting else 0
        if kept:
            self._steps, self._stances, self._window = [_REUSE], {}, None
        weights = accumulate(part_of(picture).weight for picture, _, _ in layers[kept:same])
        if any(weight >= _LEAST_BACKDROP for weight in weights):
            self._do((layers[kept:same], *job[1:]))
            self._steps += (_KEEP, _REUSE)
            self._window, kept = None, same
        self._setting, self._part, self._layers, self._kept = setting, part, layers, kept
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
        xx, xy, _, yx, yy, _ = matrix
        if abs(xx * yy - xy * yx) < 1e-12 or not window[0]:  # the far end of a fractal, or hidden
            return
        west, north, east, south = box_around(Matrix(*matrix).inverse().apply(window[0]))
        west, north, east, south = west - 2, north - 2, east + 2, south + 2
        view = (_VIEW, *matrix, snaps and window[1] and xy == 0 == yx)
        steps, stances, known, is_in_view = self._steps, self._stances, self._known, False
        # This runs for each part of each frame, so it leaves all the sums to the canvas.
        for picture, x, y in layers:
            if x > east or y > south:
                continue
            if stance := stances.get(identity := id(picture)):
                number, width, height = stance
                if x + width < west or y + height < north:
                    continue
            else:
                content, width, height, has_blocks, change = content_of(picture)
                if x + width < west or y + height < north:
                    continue
                if content is None:
                    yield _opened(part_of(picture), then((1, 0, x, 0, 1, y), matrix), window)
                    is_in_view = False
                    continue
                # A change may be new in each frame, where what it changes is not.
                piece = found[0] if (found := known.get(id(content))) else self._learn(content)
                steps += (_STANCE, piece, width, height, has_blocks)
                if change:
                    steps += (_CHANGE, *change)
                stances[identity] = (number := len(stances), width, height)
            if not is_in_view:
                if window is not self._window:
                    self._window, (ring, is_crisp) = window, window
                    steps += (_WINDOW, is_crisp, len(ring), *chain(*ring))
                steps += view
                is_in_view = True
            steps += (number, x, y)

    def _learn(self, content: Shape | Image) -> int:
        """Define the piece for something new, and return its number."""
        piece: Piece | str
        if not isinstance(content, tuple):
            piece = self._sprite(part_of(content))
        elif numbers := numbers_of(content):
            self._figures += numbers
            piece = content[0]
        else:
            piece = piece_of(content, self._bitmap, self._letters)
        self._known[id(content)] = (number := len(self._known), content)
        self._new.append(piece)
        self._spent += 1
        return number

    def _sprite(self, part: Part) -> Piece:
        marks = [
            mark for mark in marks_of(part.picture, Matrix()) if mark[0][1][3] and mark[2] != []
        ]
        shapes = [(self._shape(shape), matrix, clip) for shape, matrix, clip in marks]
        # The ink of a letter or a pen may stray out of the box, and a bitmap is quick already.
        is_boxed = all(shape[0] in _FILLS and not route_of(shape) for shape, _, _ in marks)
        box = is_boxed and {"width": part.width, "height": part.height}
        return {"kind": "sprite", "marks": shapes, "box": box}

    def _shape(self, shape: Shape) -> int:
        return found[0] if (found := self._known.get(id(shape))) else self._learn(shape)

    def _bitmap(self, shape: Shape) -> int:
        _, _, _, width, height, data = shape
        self._spent += len(data) // _BYTES_PER_PIECE
        self._surface.bitmap(number := len(self._known), int(width), int(height), data)
        return number


def _opened(part: Part, matrix: Affine, window: _Window, start: int = 0) -> _Job:
    """Return the job of placing a picture's own layers, from number `start` on."""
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
    return part.layers(start), inner, window, part.is_scene
