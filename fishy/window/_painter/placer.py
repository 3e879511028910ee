"""Deciding how a picture that has layers is drawn: as a sprite, a layer, a patch, or in parts."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor, hypot, log2

from fishy.image import Image
from fishy.image.internal import (
    HALF,
    SIMPLE,
    Affine,
    Clip,
    Group,
    Layer,
    Matrix,
    box_of,
    is_even,
    marks_of,
    overlap,
    snapped,
    stretch,
    then,
)  # fmt: skip
from fishy.window._painter.atlas import Atlas
from fishy.window._painter.batch import SMOOTH, place
from fishy.window._painter.device import Device
from fishy.window._painter.figures import THICK, Figures
from fishy.window._painter.layers import WATCHED_PIXELS, Layers, Walk
from fishy.window._painter.marks import MarkPainter
from fishy.window._painter.scratch import Scratch
from fishy.window._painter.seams import have_seams, layers_touch
from fishy.window._painter.sprites import Sprites
from fishy.window._painter.ways import FREE, OPEN, UNKEPT, Kept, Way, Ways

Job = tuple[Sequence[Layer], Affine, Clip, bool]
"""Layers still to be added, with their matrix and clip, and whether they go to whole pixels."""

_CRISP = ("rectangle", "text", "bitmap")  # while these are level, they keep to whole pixels


class Placer:
    """Adds to the scratch's batch what the walker cannot."""

    def __init__(self, device: Device, scratch: Scratch, walk: Walk) -> None:
        self.scratch, atlas = scratch, Atlas(device)
        self.ways, self._layers = Ways(atlas), Layers(device, scratch, walk)
        self._marks, self._sprites = MarkPainter(atlas, scratch), Sprites(atlas)
        self.figures = Figures(atlas, scratch, self._marks, self._sprites)
        self._atlas = atlas

    def begin(self) -> None:
        """Start a frame."""
        for part in (self._atlas, self.ways, self._layers, self._marks, self._sprites):
            part.begin()

    def is_plain(self, group: Image, zoom: float) -> bool:
        """Is there nothing to drawing a group but drawing its layers?"""
        area, weight = group._w * group._h * zoom * zoom, group._weight
        if area < weight or (area > WATCHED_PIXELS and self._layers.can_watch):
            return False
        return group._has_blocks or weight > SIMPLE or not layers_touch(group)

    def form(self, image: Image, way: Way, snaps: bool) -> Kept:
        """Return what the walker needs of a picture that has layers, and keep it there."""
        kept = UNKEPT
        if image._form is None:
            image._form = kept  # from now on it is one that has come before
        elif image._change and (image._change[1] or image._change[3]):
            pass  # it is the picture inside that may become a sprite
        elif sprite := self._sprites.form(image, way, snaps):
            kept = sprite
        elif (
            type(image) is Group
            and not self._sprites.is_old(image)
            and self.is_plain(image, way.zoom)
        ):
            kept = image._form = (way.today, OPEN, 0, ())
        return kept

    def turned_figure(self, image: Image, x: float, y: float, clip: Clip, way: Way) -> bool:
        """Add a shape that is turned or scaled, and say so, if one form can draw it."""
        assert image._change
        figure, (xx, xy, dx, yx, yy, dy) = image._own_layers[0][0], image._change
        shape = figure._shape
        if (
            shape is None
            or (not xx * xy and shape[0] in _CRISP)
            or not (zoom := hypot(xx, yx) * way.zoom) > 1e-9
        ):
            return False
        if (zoom > THICK and shape[2]) or not way.is_even or not is_even(image._change):
            return False
        zoom = 2 ** (ceil(8 * log2(zoom) - 1e-6) / 8)  # so that one form serves as it grows
        token, form = self.ways.of(zoom, 0), figure._form
        if form is None or form[0] is not token:
            if len(forms := self._marks.forms(shape, zoom) or []) != 1:
                return False
            form = figure._form = (token, FREE, *forms[0])
        batch, across, down, (left, top, right, bottom) = (
            self.scratch.batch,
            way.across,
            way.down,
            clip,
        )
        if form[2] != batch.run:
            batch.switch(form[2])
        where = place(
            x + dx * across, y + dy * down, SMOOTH, xx * across, xy * across, yx * down, yy * down,
            left, top, right, bottom,
        )  # fmt: skip
        batch.chunks.append(where.join(form[3]))
        return True

    def place(
        self, image: Image, x: float, y: float, clip: Clip, way: Way, snaps: bool
    ) -> Job | None:
        """Add any picture with its corner at (x, y), or return its layers to be added instead."""
        if snaps and not image._shape and way.snaps(image):
            x, y = floor(x + HALF), floor(y + HALF)
        matrix, change = (way.across, 0, x, 0, way.down, y), image._change
        area = abs(image._w * image._h * way.across * way.down)
        if image._shape or (
            change and change[1]
        ):  # the corners of a thick outline may stick out of the box
            left, top, right, bottom = box_of(image, Matrix(*matrix))
            if not (
                shown := overlap(
                    (floor(left) - 1, floor(top) - 1, ceil(right) + 1, ceil(bottom) + 1), clip
                )
            ):
                return None
            clip = shown
        if change and (change[1] or change[3]):
            self._turned(image._layers()[0][0], then(change, matrix), clip)
        elif found := self._sprites.at(image, x, y, way):
            self.scratch.batch.add(*found, clip)
        elif image._shape:
            self.figures.place(image._shape, matrix, clip, way)
        elif area < 1e-12:  # the far end of a fractal
            pass
        elif image._is_too_fine(area):
            self._marks.patch(image, matrix, clip)
        elif change:
            return self._scaled(image, then(change, matrix), clip)
        elif image._weight <= SIMPLE and not image._has_blocks and layers_touch(image):
            self._marks.patch(image, matrix, clip)
        else:
            return self._layered(image, matrix, clip)
        return None

    def _layered(self, image: Image, matrix: Affine, clip: Clip) -> Job | None:
        whole = snapped(box_of(image, Matrix(*matrix)))
        if not (shown := overlap(whole, clip)):
            return None
        start = self._layers.draw(image, matrix, whole, shown)
        return image._layers(start), matrix, shown if image._crops else clip, image._snaps

    def _scaled(self, image: Image, matrix: Affine, clip: Clip) -> Job | None:
        inner = image._layers()[0][0]
        # One that is new in each frame is growing. Tiles are left out, as they must stay crisp.
        is_growing = not image._notes and not (inner._shape or inner._has_blocks or inner._crops)
        if (
            is_growing
            and is_even(matrix)
            and (form := self._sprites.turning(inner, abs(matrix[0])))
        ):
            self.scratch.batch.add(form, matrix, clip)
            return None
        return image._layers(), matrix, clip, False

    def _turned(self, image: Image, matrix: Affine, clip: Clip) -> None:
        zoom = stretch(matrix)
        if zoom < 1e-12:
            return
        if image._shape:
            self._marks.draw([(image._shape, matrix, None)], clip)
        elif is_even(matrix) and (form := self._sprites.turning(image, zoom)):
            self.scratch.batch.add(form, matrix, clip)
        else:
            is_plain = not (image._crops or image._is_too_fine(image._w * image._h * zoom * zoom))
            marks = marks_of(image, matrix) if is_plain else []
            if is_plain and not (have_seams(marks) or any(mark[2] for mark in marks)):
                self._marks.draw(marks, clip)
            else:
                self._marks.patch(image, matrix, clip)
