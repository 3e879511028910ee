"""Walking down a picture for as long as it stands upright, and placing its parts.

Every part of every frame passes through one loop here. It does the commonest things itself, and
hands the rest to a `Placer`. It rounds as the Pillow painter does: the edges of rectangles, and
the corners of text, bitmaps and the simple pictures on a scene, go to whole pixels.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fishy._plane import HALF, Affine, Clip
from fishy.image.internal import Group, Layer
from fishy.window._painter.caches.draw_cache import FREE, LONGEST_SPRITE, OPEN, SPRITE, TILE, UNKEPT
from fishy.window._painter.gl.batch import (
    MANY_PIXELS,
    SMOOTH,
    block,
    block_record,
    place_at,
    rest_of_place,
)
from fishy.window._painter.gl.shaders import BLOCK
from fishy.window._painter.marks import SHAPES
from fishy.window._painter.placer import Job, Placer

_PLAIN = {kind: SHAPES[kind] for kind in ("stroke", "path", "ellipse", "rounded")}  # never sprites
_MANY, _PIECES = 40, 4  # so many layers are handed to OpenGL in so many pieces
_WHOLE = 1.5 * 2**52  # a float so large has no fraction. Adding it rounds, quicker than `floor`


def walk(placer: Placer, layers: Sequence[Layer], matrix: Affine, clip: Clip, snaps: bool) -> None:
    """Add some layers, as an upright matrix places them."""
    pending = [_place(placer, layers, matrix, clip, snaps)]  # a stack: pictures nest deeply
    while pending:
        for job in pending[-1]:
            pending.append((_place if len(job[0]) < _MANY else _place_many)(placer, *job))
            break
        else:
            pending.pop()


def _place_many(
    placer: Placer, layers: Sequence[Layer], matrix: Affine, clip: Clip, snaps: bool
) -> Iterator[Job]:
    step = min(len(layers) // _PIECES + 1, 2000)
    for start in range(0, len(layers), step):
        if start:
            placer.offscreen.hurry()
        yield from _place(placer, layers[start : start + step], matrix, clip, snaps)


def _place(
    placer: Placer, layers: Sequence[Layer], matrix: Affine, clip: Clip, snaps: bool
) -> Iterator[Job]:
    """Add some layers. Yield, in their turn, any within them that need another matrix or clip."""
    across, _, dx, _, down, dy = matrix
    way = placer.ways.of(across, down)
    zoom, today, batch = way.zoom, way.today, placer.offscreen.batch
    add, turned, new_group = batch.chunks.append, placer.turned.figure, placer.new_group
    longest, small = way.is_even * LONGEST_SPRITE / zoom, MANY_PIXELS / zoom / zoom
    grain, watched = zoom * zoom, placer.watched_pixels
    left, top, right, bottom = clip
    west, east = (left - 2 - dx) / across, (right + 2 - dx) / across
    north, south = (top - 2 - dy) / down, (bottom + 2 - dy) / down
    if across < 0:
        west, east = east, west
    if down < 0:
        north, south = south, north
    free = rest_of_place(SMOOTH, across, 0, 0, down, left, top, right, bottom)
    rest = rest_of_place(-SMOOTH, across, 0, 0, down, left, top, right, bottom) if snaps else free
    limit, thinnest = free[20:], 1 / min(abs(across), abs(down))
    across, down, dx, dy = float(across), float(down), float(dx), float(dy)  # ints mix slowly
    half_x, half_y, opened = dx + HALF, dy + HALF, (today, OPEN, 0, ())
    near_x, near_y = half_x - 0.5, half_y - 0.5

    groups = []  # those that the present one lies in, each as far as it has got
    parts, x0, y0 = iter(layers), 0.0, 0.0
    while True:
        for image, x, y in parts:
            x += x0
            y += y0
            width, height = image._w, image._h
            if x > east or y > south or x + width < west or y + height < north:
                continue
            form = image._form
            if form is None or (form[0] is not way and form[0] is not today):
                shape = image._shape
                if shape is None:
                    is_new_group = form is None and type(image) is Group
                    if is_new_group and image._has_blocks and (
                        image._weight < width * height * grain < watched
                    ):  # fmt: skip
                        form = image._form = opened
                    elif is_new_group and (form := new_group(image, way)):
                        image._form = form
                    elif turned(image, x * across + dx, y * down + dy, clip, way):
                        continue
                    else:
                        form = placer.form(image, way, snaps)
                elif (kind := shape[0]) == "rectangle":
                    x, y = x * across + half_x, y * down + half_y
                    if shape[2] or width < thinnest or height < thinnest or width * height > small:
                        placer.upright.rectangle(image, x, y, clip, way)
                        continue
                    if batch.run != BLOCK:
                        batch.switch(BLOCK)
                    width, height = width * across, height * down
                    if form is None:
                        image._form = UNKEPT
                    elif not (width % 1.0 or height % 1.0):  # a tile, which will come again
                        tile = b"", block_record(width, height, shape[1])
                        image._form = (way, TILE, BLOCK, tile)
                    r, g, b, a = shape[1]
                    add(block(limit, x, y, x + width, y + height, r, g, b, a, BLOCK))
                    continue
                elif (
                    kind in _PLAIN
                    and width + height < longest
                    and (shape[2] or width * height < 4.0 * small)
                    and (plain := _PLAIN[kind](shape, zoom))
                ):
                    run, records = plain
                    image._form = UNKEPT if form is None else (way, FREE, run, records)
                    if run != batch.run:
                        batch.switch(run)
                    add(place_at(x * across + dx, y * down + dy, rest).join(records))
                    continue
                else:
                    form = placer.upright.form(image, way, snaps)
            _, how, run, records = form
            if how is FREE or (how is SPRITE and snaps):
                if run != batch.run:
                    batch.switch(run)
                add(place_at(x * across + dx, y * down + dy, rest).join(records))
            elif how is TILE:  # rounded here, since a shader's floats could leave a seam
                if run != batch.run:
                    batch.switch(run)
                x, y = x * across + near_x + _WHOLE - _WHOLE, y * down + near_y + _WHOLE - _WHOLE
                add(place_at(x, y, free).join(records))
            elif how is OPEN:
                groups.append((parts, x0, y0, snaps, rest))
                if snaps and way.snaps(image):
                    x = (x * across + near_x + _WHOLE - _WHOLE - dx) / across
                    y = (y * down + near_y + _WHOLE - _WHOLE - dy) / down
                parts, x0, y0 = iter(image._own_layers), x, y
                snaps, rest = False, free
                break
            elif job := placer.place(image, x * across + dx, y * down + dy, clip, way, snaps):
                yield job
        else:
            if not groups:
                return
            parts, x0, y0, snaps, rest = groups.pop()
