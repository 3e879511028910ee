"""When a sprite is made, and how it gets into the atlas."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from fishy._plane import Affine, Clip
from fishy.image.internal import Part
from fishy.window._painter.caches.draw_cache import DrawCache, Notes, Sprite
from fishy.window._painter.gl.atlas import Atlas, Slot
from fishy.window._painter.gl.batch import Form
from fishy.window._painter.gl.offscreen import Offscreen

LONGEST_SPRITE = 1024  # pixels

_OLD = 3  # frames that a picture must come in
_REPEATS = 2  # more frames, in which it must be drawn in the same way
_MOST_WAYS = 48

# A frame makes only so many, so that none is late. These are rough costs in microseconds, beyond
# that of drawing the picture, which the frame must do anyway.
_ALLOWANCE, _COST, _COST_PER_PIXEL = 1000, 60, 0.01
_COST_OF_WAITING = 4  # for each part. A crowd is soon done with, since it is slow until then

Draw = Callable[[Part, Affine, Clip], None]
"""Adds a picture to the current batch."""


class SpriteCache:
    """Makes sprites of the pictures that keep coming, a few in each frame."""

    def __init__(self, atlas: Atlas, offscreen: Offscreen, cache: DrawCache) -> None:
        self._allowance = 0.0  # what this frame may still spend
        self._atlas, self._offscreen, self._cache = atlas, offscreen, cache
        self._made: dict[tuple[Notes, Hashable], Sprite] = {}  # in this frame

    def begin(self) -> None:
        """Start a frame."""
        self._allowance = min(self._allowance, 0) + _ALLOWANCE
        self._made = {}

    def end(self) -> None:
        """End a frame. The sprites that it made have reached the atlas, and can be kept."""
        for (notes, key), sprite in self._made.items():
            notes.sprites[key] = sprite

    def has_room(self) -> bool:
        """Has the atlas room for more sprites?"""
        return self._atlas.has_room()

    def is_ready(self, notes: Notes) -> bool:
        """Are a picture's sprites all in the atlas? One that this frame made is on its way."""
        return notes.made != self._cache.frame

    def notes_if_old(self, part: Part, zoom: float) -> Notes | None:
        """Count this frame towards a small picture's age, and return its notes if it is old."""
        if not (part.is_simple() and 0 < max(part.width, part.height) * zoom <= LONGEST_SPRITE):
            return None
        notes = self._cache.notes_on(part)
        return notes if notes.age >= _OLD else None

    def find(self, part: Part, notes: Notes, key: Hashable, pixels: int) -> Form | bool:
        """Return a picture's sprite for one way of drawing it, or else whether to make it now."""
        if len(notes.sprites) > _MOST_WAYS:
            notes.sprites.clear()
        found = notes.sprites.setdefault(key, notes.age + _REPEATS)
        if not isinstance(found, int) and found.edition is self._atlas.edition:
            return found.form
        if self._offscreen.is_making_sprite:  # a draft is drawn before the atlas gets anything new
            return False
        if made := self._made.get((notes, key)):
            return made.form
        if not isinstance(found, int):
            if found.edition is self._atlas.last_edition:
                return self._atlas.has_room() or found.form
        elif notes.age < found:
            return False
        self._allowance += part.weight * _COST_OF_WAITING
        if self._allowance <= 0 or not pixels or not self._atlas.has_room():
            return False
        self._allowance -= _COST + pixels * _COST_PER_PIXEL
        return True

    def paint(self, draw: Draw, part: Part, old: Sprite | int, matrix: Affine, box: Clip) -> Slot:
        """Put a box of a picture in the atlas: from the last edition, or else by drawing it."""
        (across, _, dx, _, down, dy), (left, top, right, bottom) = matrix, box
        slot = self._atlas.take(right - left, bottom - top)
        if not isinstance(old, int) and old.edition is self._atlas.last_edition:
            self._offscreen.copy(old.slot, slot)
        else:
            with self._offscreen.making_sprite(slot) as draft:
                x, y = draft[0] - left + dx, draft[1] - top + dy
                draw(part, (across, 0, x, 0, down, y), draft)
        return slot

    def keep(self, notes: Notes, key: Hashable, slot: Slot, form: Form) -> Form:
        """Note the form of a sprite that has just been painted, and return it."""
        notes.made = self._cache.frame
        self._made[notes, key] = Sprite(form, slot, self._atlas.edition)
        return form
