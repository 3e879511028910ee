"""Instances in the order that they are to be drawn, and the fewest draw calls that do it.

An instance is a *place*, which says where a picture goes, and then a *record*, which says what a
piece of it looks like. A picture's *form* is its run and its records, after an empty one, so that
`place.join(records)` makes all of its instances in one step.

A *run* is what instances must share to be drawn together: their kind, some flags, and a texture.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import floor
from struct import Struct

from fishy._plane import Affine, Clip
from fishy.image.internal import RGBA
from fishy.window._painter.gl.device import Device, Surface
from fishy.window._painter.gl.shaders import BLOCK, KINDS, MIXES, STAMP

LARGE = KINDS + 1  # too many pixels to share a slower shader with other kinds
OPAQUE = LARGE * 2  # needs no blending
TEXTURE = OPAQUE * 2  # times the texture's number

SMOOTH, HARD = 1.0, 4096.0  # a place's sharpness
MANY_PIXELS = 96 * 96

Form = tuple[int, Sequence[bytes]]

record = Struct("12f4Bf").pack
"""Three times four numbers, whose meaning `shaders` gives; the colour; and the kind."""
place = Struct("11f").pack
"""The origin's x and y; the sharpness; the matrix's xx, xy, yx and yy; and the clip."""
place_at = Struct("2f36s").pack
"""A place from its origin, and the rest as `rest_of_place` gives it."""
rest_of_place = Struct("9f").pack
block = Struct("12x16x16s4f32x8s").pack
"""A whole instance of a block, from its packed clip, its box and its `tint`."""
tint = Struct("4Bf").pack
"""The end of a record: the colour and the kind."""

_packed_clip = Struct("4f").pack
_ALPHAS = slice(95, None, 100)  # where each instance has its colour's alpha
_boxes = Struct("2f36x4f40x").iter_unpack  # the origin and the box of each block in a chunk

_FEW_RUNS = 32  # so many draw calls cost less than a shader that can draw several kinds
_SHORT_RUN = 24  # pictures
_FEW_BLOCKS = 32  # pictures


def stamp(surface: Surface, source: Clip, x: int = 0, y: int = 0) -> Form:
    """Return the form that shows a box of a texture, pixel for pixel, from (x, y) on."""
    left, top, right, bottom = source
    box = (x, y, x + right - left, y + bottom - top)
    run = (
        STAMP | surface.texture * TEXTURE | LARGE * ((right - left) * (bottom - top) > MANY_PIXELS)
    )
    return run, (b"", record(*box, *texture_box(surface, source), 0, 0, 0, 0, *[255] * 4, STAMP))


def texture_box(surface: Surface, box: Sequence[float]) -> tuple[float, float, float, float]:
    """Return a box of a texture's pixels as parts of its width and height."""
    _, width, height = surface
    return box[0] / width, box[1] / height, box[2] / width, box[3] / height


def around(inner: Clip, outer: Clip) -> list[Clip]:
    """Return the boxes that make up what one box leaves of another.

    >>> around((0, 2, 10, 8), (0, 0, 10, 10))
    [(0, 0, 10, 2), (0, 8, 10, 10)]
    """
    (left, top, right, bottom), (west, north, east, south) = inner, outer
    rows = [(west, north, east, top), (west, bottom, east, south)]
    sides = [(west, top, left, bottom), (right, top, east, bottom)]
    return [box for box in rows + sides if box[0] < box[2] and box[1] < box[3]]


class Batch:
    """What is still to be drawn on one surface."""

    def __init__(
        self, surface: Surface, ground: RGBA | None = None, paper: Clip | None = None
    ) -> None:
        self.surface = surface
        self.chunks: list[bytes] = []  # the instances of each picture
        self.run = 0  # that of the last chunk
        self.is_opaque = False  # has a ground of some colour been laid?
        self.only: Clip | None = None  # the box that it may change, if not all of the surface
        self._starts: list[tuple[int, int]] = []  # each run, and its first chunk
        self._ground = ground  # what to clear the surface to first
        self._paper = paper  # whatever hides this box hides the ground
        self._backdrop: tuple[Surface, Clip, Clip] | None = None  # replaces some of the ground

    def switch(self, run: int) -> None:
        """Say that the next chunks are of another run."""
        self.run = run
        self._starts.append((run, len(self.chunks)))

    def add(self, form: Form, matrix: Affine, clip: Clip, sharpness: float = SMOOTH) -> None:
        """Add a form, as a matrix places it."""
        (run, records), (xx, xy, dx, yx, yy, dy) = form, matrix
        if run != self.run:
            self.switch(run)
        left, top, right, bottom = clip
        where = place(dx, dy, sharpness, xx, xy, yx, yy, left, top, right, bottom)
        self.chunks.append(where.join(records))

    def fill(self, box: Clip, color: RGBA) -> None:
        """Add a box of one colour."""
        is_large = (box[2] - box[0]) * (box[3] - box[1]) > MANY_PIXELS
        if is_large and color[3] == 255 and box == self._paper and not self.chunks:
            self._ground, self._backdrop, self.is_opaque = color, None, True  # clearing is quicker
            return
        run = BLOCK | LARGE | OPAQUE * (color[3] == 255) if is_large else BLOCK
        if run != self.run:
            self.switch(run)
        self.chunks.append(block(_packed_clip(*box), *box, tint(*color, BLOCK)))

    def cover(self, source: Surface, part: Clip, box: Clip) -> None:
        """Put part of a texture in a box of the same size, in place of what is there."""
        if self.color_under(box):
            self._backdrop = (source, part, box)
        else:
            run, records = stamp(source, part)
            self.add((run | OPAQUE, records), (1, 0, box[0], 0, 1, box[1]), box)

    def color_under(self, box: Clip) -> RGBA | None:
        """Return the colour of the ground, if it is opaque and plainly all that a box shows."""
        ground, chunks = self._ground, self.chunks
        if not ground or ground[3] < 255 or self._backdrop or len(chunks) > _FEW_BLOCKS:
            return None
        if any(run & KINDS != BLOCK for run, _ in self._starts):
            return None
        for x, y, x0, y0, x1, y1 in _boxes(b"".join(chunks)):
            left, right = sorted((floor(x + x0), floor(x + x1)))
            top, bottom = sorted((floor(y + y0), floor(y + y1)))
            if left < box[2] and box[0] < right and top < box[3] and box[1] < bottom:
                return None
        return ground

    def send(self, device: Device) -> None:
        """Draw all that has been added."""
        if self.chunks or self._ground:
            device.aim(self.surface)
        if self.only:
            device.confine(self.only)
        if self._ground:
            self._lay(device, self._ground)
        for run, start, end, _ in self._calls():
            kinds = run & KINDS
            if kinds & (kinds - 1):
                kinds = next(mix for mix in MIXES if mix & kinds == kinds)
            instances = b"".join(self.chunks[start:end])
            is_opaque = run & OPAQUE or (kinds == BLOCK and not instances[_ALPHAS].strip(b"\xff"))
            device.draw(kinds, run // TEXTURE, instances, bool(is_opaque))
        if self.only:
            device.confine(None)
        self.forget()

    def forget(self) -> None:
        """Drop all that has been added."""
        self.chunks.clear()
        self._starts.clear()
        self.run, self._ground, self._paper, self._backdrop = 0, None, None, None

    def _lay(self, device: Device, ground: RGBA) -> None:
        """Draw the ground, and the backdrop in its place."""
        if not (self._backdrop and self._paper):
            device.clear(ground)
            return
        (source, part, box), rim = self._backdrop, Batch(self.surface)
        if device.copies_quickly:
            device.copy(source, part, box[0], box[1])
        else:
            rim.cover(source, part, box)
        for side in around(box, self._paper):
            rim.fill(side, ground)
        rim.send(device)

    def _calls(self) -> list[list[int]]:
        """Return each call's run, its chunks, and whether it may mix with other kinds."""
        calls: list[list[int]] = []
        starts = self._starts
        short = _SHORT_RUN if len(starts) > _FEW_RUNS else 0
        last = [-1, 0, 0, False]
        for (run, start), (_, end) in zip(
            starts, [*starts[1:], (0, len(self.chunks))], strict=False
        ):
            mixes = end - start < short and not run & (LARGE | OPAQUE)
            differs = run ^ last[0]
            if mixes and last[3] and (differs < TEXTURE or run < TEXTURE or last[0] < TEXTURE):
                last[0] |= run
                last[2] = end
            elif differs in (0, LARGE):
                last[2:] = end, False
            else:
                calls.append(last := [run, start, end, mixes])
        return calls
