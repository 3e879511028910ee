"""Textures for what takes two passes, which are drawn on afresh in every frame.

A *mask* holds how often a polygon winds round each pixel. A *patch* holds part of a picture at
several samples to a pixel, with hard edges, so that shapes that touch leave no seam. A *draft*
holds a new sprite, since OpenGL cannot draw on the atlas with letters from the atlas.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil, floor
from struct import Struct
from time import perf_counter

from fishy._plane import Clip, Ring, box_around, overlap, sides
from fishy.image.internal import RGBA
from fishy.window._painter.gl.atlas import Slot
from fishy.window._painter.gl.batch import LARGE, MANY_PIXELS, Batch, record
from fishy.window._painter.gl.device import MASKS, PAGE, PATCHES, Device, Surface
from fishy.window._painter.gl.packing import Shelves
from fishy.window._painter.gl.shaders import EDGE, MASK

_edge = Struct("4f36xf").pack  # `record`, with only the numbers that an edge uses

_LEAST_SIDE = 1024
_WORTH_SENDING = 0.0003  # seconds of Python's work


class Sheet:
    """One offscreen texture, and what is still to be drawn on it."""

    def __init__(self, device: Device, unit: int, send_all: Callable[[], None]) -> None:
        self.batch = Batch(Surface(0, 0, 0))
        self._device, self._unit, self._send_all = device, unit, send_all
        self._shelves = Shelves(0)
        self._unclear: dict[int, Clip] = {}  # on each shelf, what is taken but not yet cleared

    @property
    def is_used(self) -> bool:
        """Has a box been taken since it was last emptied?"""
        return bool(self._shelves.floor)

    def take(self, width: int, height: int) -> tuple[int, int]:
        """Return the top left of a clear box. If there is none, finish with all the others."""
        if spot := self._shelves.take(width, height):
            x, y = spot
            left, _, _, bottom = self._unclear.get(y) or (x, y, x, y)
            self._unclear[y] = (left, y, x + width, max(bottom, y + height))
            return spot
        self._send_all()
        least = min(2 * _LEAST_SIDE if self.is_used else _LEAST_SIDE, self._device.largest)
        side = max(least, 1 << (max(width, height) - 1).bit_length())
        if side > self.batch.surface.width:
            if self.batch.surface.texture:
                self._device.drop(self.batch.surface)
            self.batch.surface = self._device.surface(side, side, self._unit)
        self.empty()
        return self.take(width, height)

    def send(self) -> None:
        """Draw what has been added."""
        if self._unclear:
            self._device.aim(self.batch.surface)
            for box in self._unclear.values():
                self._device.confine(box)
                self._device.clear((0, 0, 0, 0))
            self._device.confine(None)
            self._unclear.clear()
        if self.batch.chunks:
            self.batch.send(self._device)

    def empty(self) -> None:
        """Let every box be taken again."""
        if self._shelves.floor or self._shelves.side != self.batch.surface.width:
            self.batch.forget()
            self._unclear.clear()
            self._shelves = Shelves(self.batch.surface.width)


class Offscreen:
    """The sheets, and the `batch` that pictures are being added to."""

    def __init__(self, device: Device) -> None:
        self.batch = self._main = self._frame = Batch(Surface(0, 0, 0))
        self._sheets = [Sheet(device, unit, self.send) for unit in (MASKS, PATCHES, PAGE)]
        self.masks, self.patches, self._drafts = self._sheets
        self._copies: dict[Surface, Batch] = {}  # to each page of the atlas
        self._device, self._sent = device, 0.0

    @property
    def is_on_frame(self) -> bool:
        """Are pictures being added to the frame itself, and not to some texture?"""
        return self.batch is self._frame

    @property
    def is_making_sprite(self) -> bool:
        """Are pictures being added to a draft?"""
        return self.batch is not self._main

    def begin(self, batch: Batch) -> None:
        """Start a frame. What an interrupted frame left undrawn is dropped."""
        self.batch = self._main = self._frame = batch
        self._sent = perf_counter()
        self._copies.clear()
        for sheet in self._sheets:
            sheet.empty()

    def send(self) -> None:
        """Draw all that is waiting, each pass before the one that reads it."""
        for sheet in self._sheets:
            sheet.send()
        while self._copies:
            self._copies.popitem()[1].send(self._device)
        self._main.send(self._device)

    def hurry(self) -> None:
        """Have OpenGL start on what there is, unless it has only just been given some.

        A software driver paints on the other cores, while Python goes on with the picture.
        """
        if perf_counter() > self._sent + _WORTH_SENDING and self.batch is self._main:
            self.send()
            self._device.flush()
            self._sent = perf_counter()

    @contextmanager
    def turned_to(self, batch: Batch) -> Iterator[None]:
        """Draw for another batch meanwhile. The present one waits, unless it reads the sheets."""
        last = self._main
        if any(sheet.is_used for sheet in (self.masks, self.patches)):
            self.send()
        self.batch = self._main = batch
        yield
        self.send()
        self.batch = self._main = last

    @contextmanager
    def making_sprite(self, slot: Slot) -> Iterator[Clip]:
        """Yield a box to add a picture in, which is then copied to a slot of the atlas."""
        page, (left, top, right, bottom) = slot
        width, height = right - left, bottom - top
        x, y = self._drafts.take(width, height)
        self.batch = self._drafts.batch
        yield (box := (x, y, x + width, y + height))
        self.batch = self._main
        copies = self._copies.get(page) or self._copies.setdefault(page, Batch(page))
        copies.cover(self._drafts.batch.surface, box, slot[1])

    def fill(self, batch: Batch, rings: list[Ring], color: RGBA, clip: Clip, sharp: float) -> None:
        """Add whatever some polygons wind round."""
        if not (points := [point for ring in rings for point in ring]):
            return
        left, top, right, bottom = box_around(points)
        if not (box := overlap((floor(left), floor(top), ceil(right), ceil(bottom)), clip)):
            return
        width, height = box[2] - box[0], box[3] - box[1]
        x, y = self.masks.take(width, height)
        slot, edges = (x, y, x + width, y + height), [b""]
        for ring in filter(None, rings):
            edges += [_edge(*start, *end, EDGE) for start, end in sides(ring)]
        self.masks.batch.add((EDGE, edges), (1, 0, x - box[0], 0, 1, y - box[1]), slot, sharp)
        run = MASK | LARGE * (width * height > MANY_PIXELS)
        cover = record(*box, *slot, 0, 0, 0, 0, *color, MASK)
        batch.add((run, (b"", cover)), (1, 0, 0, 0, 1, 0), clip)
