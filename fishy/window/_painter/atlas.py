"""The textures that keep letters, bitmaps and sprites from frame to frame."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

from fishy.image.internal import Clip
from fishy.window._painter.device import Device, Surface
from fishy.window._painter.shelves import Shelves

_LEAST_SIDE, _MOST_SIDE = 2048, 4096
_PATIENCE = 240  # frames for which a full atlas keeps its sprites, while others wait for room
_ENTRY_PIXELS = 256  # what the objects round an entry count as

Slot = tuple[Surface, Clip]


class Atlas:
    """Pages of pixels. What a frame cannot do without gets a new page when the last is full.

    The atlas is emptied only between frames, and only when half of it is no longer needed. So a
    scene that needs more than a page does not upload everything again in every frame.
    """

    def __init__(self, device: Device) -> None:
        self.kept: dict[Hashable, Any] = {}  # what its users know of its slots
        self.edition = object()  # changes when it is emptied
        self.largest = device.largest
        self._device = device
        self._pages: list[Surface] = []
        self._shelves = Shelves(0)
        self._side = min(_LEAST_SIDE, device.largest)
        self._spent = self._needed = self._age = 0  # pixels now, and in its first frame; frames
        self._is_crowded = False

    def begin(self) -> None:
        """Start a frame, and drop everything if it is time to."""
        self._age += 1
        if self._age == 1:
            self._needed = self._spent
        is_stale = self._spent > max(2 * self._needed, _MOST_SIDE**2 * 2)
        if is_stale or (self._is_crowded and self._age > _PATIENCE):
            for page in self._pages:
                self._device.drop(page)
            if self._age <= 2 * _PATIENCE:  # it filled quickly
                self._side = min(_MOST_SIDE, self._device.largest)
            self.kept.clear()
            self.edition, self._pages, self._shelves = object(), [], Shelves(0)
            self._spent = self._age = 0
            self._is_crowded = False

    def has_room(self) -> bool:
        """Is there room for something that a frame can do without? It opens no second page."""
        if self._shelves.floor > self._side * 3 // 4 or self._spent > 2 * self._side**2:
            self._is_crowded = True
        return not self._is_crowded

    def take(self, width: int, height: int) -> Slot:
        """Return a place for so many pixels."""
        self._spent += width * height + _ENTRY_PIXELS
        if max(width, height) > self._side // 3:
            self._pages.append(self._device.surface(width, height))
            return self._pages[-1], (0, 0, width, height)
        while not (spot := self._shelves.take(width, height)):
            self._open = self._device.surface(self._side, self._side)
            self._pages.append(self._open)
            self._shelves = Shelves(self._side)
        return self._open, (*spot, spot[0] + width, spot[1] + height)

    def put(self, pixels: Any) -> Slot:
        """Keep a Pillow image, and return where it is."""
        page, box = self.take(*pixels.size)
        self._device.upload(page, *box[:2], pixels.size, pixels.convert("RGBa").tobytes())
        return page, box
