"""When a sprite is made, and how it gets into the atlas."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from fishy._plane import Affine, Clip
from fishy.image import Image
from fishy.image.internal import SIMPLE
from fishy.window._painter.caches.draw_cache import LONGEST_SPRITE, Notes, Sprite, notes_on
from fishy.window._painter.gl.atlas import Atlas, Slot
from fishy.window._painter.gl.batch import Form
from fishy.window._painter.gl.offscreen import Offscreen

_OLD = 2  # frames that a picture must come in
_REPEATS = 2  # more frames, in which it must be drawn in the same way
_MOST_WAYS = 48

# A frame makes only so many, so that none is late. These are rough costs in microseconds, beyond
# that of drawing the picture, which the frame must do anyway.
_ALLOWANCE, _COST, _COST_PER_PIXEL = 1000, 60, 0.01
_COST_OF_WAITING = 4  # for each part. A crowd is soon done with, since it is slow until then

Draw = Callable[[Image, Affine, Clip], None]
"""Adds a picture to the current batch."""


class SpriteCache:
    """Keeps notes on the pictures that come again, and makes sprites of those that keep coming."""

    def __init__(self, atlas: Atlas, offscreen: Offscreen) -> None:
        self._allowance = 0.0  # what this frame may still spend
        self._atlas, self._offscreen, self._frame = atlas, offscreen, 0
        self._made: dict[tuple[Notes, Hashable], Sprite] = {}  # in this frame

    def begin(self) -> None:
        """Start a frame."""
        self._allowance = min(self._allowance, 0) + _ALLOWANCE
        self._frame, self._made = self._frame + 1, {}

    def end(self) -> None:
        """End a frame. The sprites that it made have reached the atlas, and can be kept."""
        for (notes, way), sprite in self._made.items():
            notes.sprites[way] = sprite

    def has_room(self) -> bool:
        """Has the atlas room for more sprites?"""
        return self._atlas.has_room()

    def is_new(self, image: Image) -> bool:
        """Has this frame made a sprite of a picture? Then the picture may not keep it yet."""
        notes: Notes = image._notes
        return notes.made == self._frame

    def note(self, image: Image, zoom: float) -> bool:
        """Count this frame towards a small picture's age, and return whether it is old."""
        if image._weight > SIMPLE or not 0 < max(image._w, image._h) * zoom <= LONGEST_SPRITE:
            return False
        notes = notes_on(image)
        if notes.frame != self._frame:
            notes.frame, notes.age = self._frame, notes.age + 1
        return notes.age >= _OLD

    def find(self, image: Image, way: Hashable, pixels: int) -> Form | bool:
        """Return a picture's sprite for one way of drawing it, or else whether to make it now."""
        notes: Notes = image._notes
        if len(notes.sprites) > _MOST_WAYS:
            notes.sprites.clear()
        found = notes.sprites.setdefault(way, notes.age + _REPEATS)
        if not isinstance(found, int) and found.edition is self._atlas.edition:
            return found.form
        if self._offscreen.is_making_sprite:  # a draft is drawn before the atlas gets anything new
            return False
        if made := self._made.get((notes, way)):
            return made.form
        if not isinstance(found, int):
            if found.edition is self._atlas.last_edition:
                return self._atlas.has_room() or found.form
        elif notes.age < found:
            return False
        self._allowance += image._weight * _COST_OF_WAITING
        if self._allowance <= 0 or not pixels or not self._atlas.has_room():
            return False
        self._allowance -= _COST + pixels * _COST_PER_PIXEL
        return True

    def paint(self, draw: Draw, image: Image, way: Hashable, matrix: Affine, box: Clip) -> Slot:
        """Put a box of a picture in the atlas: from the last edition, or else by drawing it."""
        (across, _, dx, _, down, dy), (left, top, right, bottom) = matrix, box
        old = image._notes.sprites[way]
        is_moved = not isinstance(old, int) and old.edition is self._atlas.last_edition
        slot = self._atlas.take(right - left, bottom - top)
        if is_moved:
            self._offscreen.copy(old.slot, slot)
        else:
            with self._offscreen.making_sprite(slot) as draft:
                x, y = draft[0] - left + dx, draft[1] - top + dy
                draw(image, (across, 0, x, 0, down, y), draft)
        return slot

    def keep(self, image: Image, way: Hashable, slot: Slot, form: Form) -> Form:
        """Note the form of a sprite that has just been painted, and return it."""
        image._notes.made = self._frame
        self._made[image._notes, way] = Sprite(form, slot, self._atlas.edition)
        return form
