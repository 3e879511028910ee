"""The textures that keep letters, bitmaps and sprites from frame to frame."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from typing import Any

from fishy._plane import Clip
from fishy.window._painter.gl.device import Device, Surface
from fishy.window._painter.gl.packing import Shelves

# A large page takes long to open, and many small ones take many draw calls.
_SMALL, _MEDIUM, _LARGE = 512, 2048, 4096
_RUSH = 20  # frames. If sprites fill a page sooner, a new edition starts on a larger one
_OPEN = 4  # the last pages, in which room is sought
_FULL = _LARGE**2  # pixels, after which only what a frame cannot do without gets in
_PATIENCE = 900  # frames for which a full atlas keeps sprites in use, while others wait for room
_ENTRY_PIXELS = 256  # what the objects round an entry count as

Slot = tuple[Surface, Clip]


class Atlas:
    """Pages of pixels. A new one is opened when the last is full.

    A new edition starts only between frames, and only when half of the atlas is no longer needed,
    or sprites have waited for room, or a crowd has outgrown its page. So a scene that needs more
    than it should hold does not upload everything again in every frame.
    """

    def __init__(self, device: Device) -> None:
        self.kept: dict[Hashable, Any] = {}  # what its users know of its slots
        self.edition = object()
        self.largest = device.largest
        self._device = device
        self._pages: list[Surface] = []
        self._open: deque[tuple[Surface, Shelves]] = deque(maxlen=_OPEN)
        self._spent = self._needed = self.age = 0  # pixels now, and in its first frame; frames
        self._first_side, self._is_outgrown = _SMALL, False
        self._opened = 0  # the age at which the last page was opened
        self.is_crowded = False  # has a sprite been refused?

    def begin(self) -> None:
        """Start a frame, and a new edition if it is time to."""
        self.age += 1
        if self.age == 1:
            self._needed = self._spent
        is_stale = self._spent > 2 * max(self._needed, _FULL)
        if self._is_outgrown:
            self._first_side = min(4 * self._first_side, _LARGE, self.largest)
        if is_stale or self._is_outgrown or (self.is_crowded and self.age > _PATIENCE):
            self._start_edition()

    def _start_edition(self) -> None:
        self.kept.clear()
        self._open.clear()
        self.edition, self.is_crowded, self._is_outgrown = object(), False, False
        self._spent = self._needed = self._opened = self.age = 0
        pages, self._pages = self._pages, []
        for page in pages:
            if not self._pages and page.width == page.height == self._first_side:
                self._use(page)  # a new one as large may take a third of a second to get
            else:
                self._device.drop(page)

    def has_room(self) -> bool:
        """Is there room for something that a frame can do without?"""
        self.is_crowded = self._spent > _FULL
        return not self.is_crowded

    def take(self, width: int, height: int, is_sprite: bool = True) -> Slot:
        """Return a place for so many pixels."""
        self._spent += width * height + _ENTRY_PIXELS
        while True:
            for page, shelves in self._open:
                if height <= _SMALL and (spot := shelves.take(width, height)):
                    return page, (*spot, spot[0] + width, spot[1] + height)
            if max(width, height) > _SMALL:
                self._pages.append(self._device.surface(width, height))
                return self._pages[-1], (0, 0, width, height)
            self._open_page(is_sprite)

    def _open_page(self, is_for_sprite: bool) -> None:
        is_rush, self._opened = self.age - self._opened < _RUSH, self.age
        side = _SMALL if self._open else self._first_side
        if is_rush and self._open:
            self._is_outgrown |= is_for_sprite and self._first_side < min(_LARGE, self.largest)
            side = min(_MEDIUM, self.largest)
        self._use(self._device.surface(side, side))

    def _use(self, page: Surface) -> None:
        self._pages.append(page)
        self._open.append((page, Shelves(page.width)))

    def put(self, pixels: Any) -> Slot:
        """Keep a Pillow image, and return where it is."""
        page, box = self.take(pixels.width, pixels.height, is_sprite=False)
        self._device.upload(page, *box[:2], pixels.size, pixels.convert("RGBa").tobytes())
        return page, box
