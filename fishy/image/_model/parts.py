"""The door through which painters see pictures. They only read: what they keep is their own.

A simple painter asks for `marks_of` a picture, and draws the marks in order. One that wants to
skip what is out of sight, or to reuse what it drew in the last frame, opens the picture a level
at a time with `part_of`. The pictures that it finds there are only for opening in their turn, and
for telling apart: one that is the same object as before has the same marks.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from fishy._plane import Affine, Box, Matrix
from fishy.image._model.image import SIMPLE, Image, Layer
from fishy.image._model.layout import box_of
from fishy.image._model.marks import Shape

_LONGEST_SPRITE = 1024  # pixels


class Part(NamedTuple):
    """A picture, opened one level: a `shape`, or a `change` to an `inner` one, or `layers`.

    >>> from fishy.image import beside, circle
    >>> pair = part_of(beside(circle(4, "solid", "red"), circle(2, "solid", "blue")))
    >>> [(part_of(picture).shape[0], x, y) for picture, x, y in pair.layers()]
    [('ellipse', 0.0, 0.0), ('ellipse', 8.0, 2.0)]
    """

    picture: Image
    width: float  # exact, where a picture's own is rounded
    height: float
    shape: Shape | None
    change: Affine | None  # how it scales, flips or turns its one layer
    crops: bool  # does only what lies in its box show?
    is_scene: bool  # does it put its layers on whole pixels, if they are `is_sprite`?
    has_blocks: bool  # are there upright rectangles in it? Their edges go to whole pixels
    weight: int  # roughly how many pictures it is made of

    def layers(self, start: int = 0) -> Sequence[Layer]:
        """Return the pictures in it and their corners, lowest first, from number `start` on."""
        return self.picture._layers(start)

    def count_layers(self) -> int:
        """Return how many layers it has, without listing them."""
        return self.picture._depth()

    def count_common(self, other: Part) -> int:
        """Return how many layers it has from a scene that another was built on too."""
        return self.picture._common(other.picture)

    def count_shared(self, other: Part) -> int:
        """Return how many of its lowest layers are another's too. A fold's need not be listed."""
        count = self.count_common(other)
        pairs = zip(self.layers(count), other.layers(count), strict=False)
        for (mine, x, y), (theirs, u, v) in pairs:
            if x != u or y != v or not (mine is theirs or mine == theirs):
                break
            count += 1
        return count

    def inner(self) -> Part:
        """Return what its `change` applies to."""
        return part_of(self.picture._own_layers[0][0])

    def box(self, matrix: Affine) -> Box:
        """Return where an upright matrix puts its box."""
        return box_of(self.picture, Matrix(*matrix))

    def is_turned(self) -> bool:
        """Does its `change` tilt level lines?"""
        return self.change is not None and bool(self.change[1] or self.change[3])

    def is_simple(self) -> bool:
        """Has it so few parts that it is worth remembering whole?"""
        return self.weight <= SIMPLE

    # All painters round by the next two rules, so that they agree. A page's `canvas.js` repeats
    # the first.

    def is_sprite(self, across: float, down: float) -> bool:
        """Does a scene, at this scale, put it on whole pixels?

        Rectangles of fractional size are rounded where they lie, or a grid would have gaps.
        """
        width, height = abs(self.width * across), abs(self.height * down)
        if self.weight > SIMPLE or width > _LONGEST_SPRITE or height > _LONGEST_SPRITE:
            return False
        return not (self.has_blocks and (width % 1 or height % 1))

    def is_too_fine(self, area: float) -> bool:
        """Drawn on so many pixels, would its parts swell if each were rounded to whole ones?"""
        return self.picture._is_too_fine(area)


_new = tuple.__new__  # twice as quick as `Part(...)`, and a frame may open thousands


def part_of(picture: Image) -> Part:
    """Return a picture, opened one level."""
    return _new(Part, (
        picture, picture._w, picture._h, picture._shape, picture._change,
        picture._crops, picture._snaps, picture._has_blocks, picture._weight,
    ))  # fmt: skip


def content_of(picture: Image) -> tuple[Shape | Image | None, float, float, bool, Affine | None]:
    """Return what a simple picture shows, and its `width`, `height`, `has_blocks` and `change`.

    It shows a shape or a picture, once changed. For one that is not simple, that is None.
    This takes a fraction of the time of asking a `Part`.
    """
    change = picture._change
    inner = picture._own_layers[0][0] if change else picture
    content = (inner._shape or inner) if picture._weight <= SIMPLE else None
    return content, picture._w, picture._h, picture._has_blocks, change
