"""What a picture keeps, so that drawing it again at the same scale is quick.

Its `_form` is a token, how it is placed, a run and records. The form holds for as long as the
token is the `Way` that it is being drawn in, or that way's token for this frame. A shape that
was last drawn turned keeps another kind of form, whose token is the atlas's edition.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from fishy.image import Image
from fishy.image.internal import SIMPLE
from fishy.window._painter.gl.atlas import Atlas, Slot
from fishy.window._painter.gl.batch import Form

LONGEST_SPRITE = 1024  # pixels. A larger picture on a scene does not go to whole pixels

FREE = "anywhere"
TILE = "on whole pixels"
SPRITE = "on whole pixels, where a scene puts it there anyway"
OPEN = "layer by layer"
APART = "by `Placer.place`, each time"

Kept = tuple[object, str, int, Sequence[bytes]]
UNKEPT: Kept = (None, APART, 0, ())


class Way:
    """One scale across and down, in one edition of the atlas."""

    def __init__(self, across: float, down: float) -> None:
        self.across, self.down, self.zoom = across, down, max(abs(across), abs(down))
        self.is_even = abs(abs(across) - abs(down)) < 1e-9 * self.zoom
        self.today = object()
        self.frame = -1

    def snaps(self, image: Image) -> bool:
        """Does a scene put this picture on whole pixels? Rectangles may round themselves."""
        width, height = abs(image._w * self.across), abs(image._h * self.down)
        if image._weight > SIMPLE or width > LONGEST_SPRITE or height > LONGEST_SPRITE:
            return False
        return not (image._has_blocks and (width % 1 or height % 1))


class Ways:
    """The ways that pictures have lately been drawn in."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._edition = atlas, atlas.edition
        self._ways: dict[tuple[float, float], Way] = {}
        self._last: dict[tuple[float, float], Way] = {}
        self._frame = 0

    def begin(self) -> None:
        """Start a frame."""
        self._frame += 1
        if self._edition is not self._atlas.edition:
            self._edition, self._ways, self._last = self._atlas.edition, {}, {}
        elif len(self._ways) > 1024:  # those still in use come back from `_last`
            self._ways, self._last = {}, self._ways

    def of(self, across: float, down: float) -> Way:
        """Return the way for a scale."""
        if (way := self._ways.get(key := (across, down))) is None:
            way = self._ways[key] = self._last.get(key) or Way(across, down)
        if way.frame != self._frame:
            way.today, way.frame = object(), self._frame
        return way


class Sprite(NamedTuple):
    """What draws a sprite, and where that lies in which edition of the atlas."""

    form: Form
    slot: Slot
    edition: object


class Notes:
    """What is known of a picture that has come more than once. It keeps them as its `_notes`."""

    __slots__ = ("age", "forms", "frame", "has_bitmaps", "made", "sprites")

    def __init__(self) -> None:
        self.age, self.frame = 0, -1  # in how many frames it has come, and the last of them
        self.made = 0  # the last frame that made a sprite of it
        self.sprites: dict[Hashable, Sprite | int] = {}  # each, or the age at which to make it
        self.has_bitmaps: bool | None = None
        self.forms: dict[object, list[Form] | None] = {}  # what draws a shape with no sprite


def notes_on(image: Image) -> Notes:
    """Return a picture's notes, which are begun if it has none."""
    notes: Notes = image._notes or Notes()
    image._notes = notes
    return notes
