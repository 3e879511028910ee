"""What the painter remembers of pictures, so that drawing one again is quick.

Pictures are known by their identity, since comparing them would take as long as drawing them.
No table here can fill up: a plan lasts while each frame uses it, and notes die with their picture.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from weakref import ref

from fishy.image.internal import Part
from fishy.window._painter.gl.atlas import Atlas
from fishy.window._painter.gl.batch import Form

# How a picture is placed.
FREE = "as one form, anywhere"
TILE = "as one form, on whole pixels"
SPRITE = "as one form, but only where a scene puts it on whole pixels"
BOX = "as one block, whose sides the shader rounds"
RECTANGLE = "by `Upright.rectangle`"
OPEN = "layer by layer"
APART = "by `Placer.place`"

ONCE, THIS_FRAME, LASTING = range(3)  # how long a plan holds

_MOST_SCALES = 48  # at which a picture keeps forms and sprites

Way = tuple[float, float, float, float]
"""A sprite's scale across and down, and how far into its first pixel it starts."""

Plan = tuple[Part, int, str, int, Sequence[bytes]]
"""A picture; how long the plan holds; how it is placed; and the run and records of its form."""


def apart(part: Part) -> Plan:
    """Return the plan for a picture that must be looked at each time that it is placed."""
    return part, ONCE, APART, 0, ()


class Scale:
    """One scale across and down, with the plans made at it in this frame and in the last.

    A plan keeps its picture alive, so no other picture can come to have that `id`.
    """

    def __init__(self, across: float, down: float, last_plans: dict[int, Plan]) -> None:
        self.across, self.down, self.zoom = across, down, max(abs(across), abs(down))
        self.key = (across, down)
        self.is_even = abs(abs(across) - abs(down)) < 1e-9 * self.zoom
        self.plans: dict[int, Plan] = {}
        self.last_plans = last_plans


class Notes:
    """What is known of a picture that has come more than once. It holds the picture only weakly."""

    def __init__(self, picture: ref[object]) -> None:
        self._picture = picture
        self.age, self.frame = 0.0, 0  # in how many frames it has come, and the last of them
        self.has_seams: bool | None = None
        self.forms: dict[float, list[Form] | None] = {}  # of a shape, by zoom
        self.sprites: dict[Way, Form | float] = {}  # or the age at which to make one


class DrawCache:
    """The plans at each scale in use, and the notes on each picture."""

    def __init__(self, atlas: Atlas) -> None:
        self._frame = 0
        self._atlas, self._edition = atlas, atlas.edition
        self._scales: dict[tuple[float, float], Scale] = {}
        self._last_plans: dict[tuple[float, float], dict[int, Plan]] = {}
        self._notes: dict[int, Notes] = {}
        self._seen: set[int] = set()  # most pictures come only once, and are not worth any notes
        self._last_seen: set[int] = set()

    def begin(self) -> None:
        """Start a frame. A new edition of the atlas ends all plans, forms and sprites."""
        if self._edition is not self._atlas.edition:
            self._edition, self._scales = self._atlas.edition, {}
            for notes in list(self._notes.values()):  # each sprite is due again at once
                notes.forms, notes.sprites = {}, dict.fromkeys(notes.sprites, 0.0)
        self._last_plans = {key: scale.plans for key, scale in self._scales.items()}
        self._frame, self._scales = self._frame + 1, {}
        self._last_seen, self._seen = self._seen, set()

    def end(self) -> None:
        """Let go of the pictures that this frame did not show."""
        while self._last_plans:
            self._last_plans.popitem()[1].clear()

    def scale(self, across: float, down: float) -> Scale:
        """Return a scale, with its plans."""
        if (scale := self._scales.get(key := (across, down))) is None:
            scale = self._scales[key] = Scale(across, down, self._last_plans.get(key, {}))
        return scale

    def notes_on(self, part: Part, is_copy: bool = False) -> Notes | None:
        """Return a picture's notes, unless it is new. It ages by frames, and a little by copies."""
        if (notes := self._notes.get(key := id(part.picture))) is None:
            if key not in self._last_seen and not (is_copy and key in self._seen):
                self._seen.add(key)
                return None
            notes = self._notes[key] = Notes(ref(part.picture, partial(self._notes.pop, key)))
        if notes.frame != self._frame:
            notes.frame, notes.age = self._frame, notes.age + 1
            if len(notes.forms) + len(notes.sprites) > _MOST_SCALES:
                notes.forms, notes.sprites = {}, {}
        elif is_copy:
            notes.age += 0.1
        return notes
