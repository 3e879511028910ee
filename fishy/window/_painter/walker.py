"""Walking down a picture for as long as it stands upright, and placing its parts.

Every part of every frame passes through one loop here. It follows the part's plan, and asks a
`Placer` for one if there is none. It rounds as the Pillow painter does: the edges of rectangles,
and the corners of text, bitmaps and the simple pictures on a scene, go to whole pixels.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fishy._plane import HALF, Affine, Clip
from fishy.image.internal import Layer, part_of
from fishy.window._painter.caches.draw_cache import (
    BOX,
    FREE,
    LASTING,
    ONCE,
    OPEN,
    RECTANGLE,
    SPRITE,
    TILE,
)
from fishy.window._painter.gl.batch import SMOOTH, block, place_at, rest_of_place
from fishy.window._painter.placer import Job, Placer

_MANY, _PIECES = 40, 4  # so many layers are handed to OpenGL in so many pieces
_WHOLE = 1.5 * 2**52  # a float so large has no fraction. Adding it rounds, quicker than `floor`


def walk(placer: Placer, layers: Sequence[Layer], matrix: Affine, clip: Clip, snaps: bool) -> None:
    """Add some layers, as an upright matrix places them."""
    pending = [_place(placer, layers, matrix, clip, snaps)]  # a stack: pictures nest deeply
    while pending:
        if job := next(pending[-1], None):
            pending.append((_place if len(job[0]) < _MANY else _place_many)(placer, *job))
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
    across, _, dx, _, down, dy = map(float, matrix)  # ints mix slowly with floats
    scale, batch = placer.cache.scale(across, down), placer.offscreen.batch
    plans, last_plans, add = scale.plans, scale.last_plans, batch.chunks.append
    left, top, right, bottom = clip
    west, east = sorted(((left - 2 - dx) / across, (right + 2 - dx) / across))
    north, south = sorted(((top - 2 - dy) / down, (bottom + 2 - dy) / down))
    free = rest_of_place(SMOOTH, across, 0, 0, down, left, top, right, bottom)
    rest = rest_of_place(-SMOOTH, across, 0, 0, down, left, top, right, bottom) if snaps else free
    packed_clip, near = free[20:], HALF - 0.5

    groups = []  # those that the present one lies in, each as far as it has got
    parts, x0, y0 = iter(layers), 0.0, 0.0
    while True:
        for picture, x, y in parts:
            plan = plans.get(key := id(picture))
            if plan is None and (old := last_plans.get(key)) and old[1] == LASTING:
                plan = plans[key] = old
            part = plan[0] if plan else part_of(picture)
            x, y, width, height = x + x0, y + y0, part.width, part.height
            if x > east or y > south or x + width < west or y + height < north:
                continue
            u, v = x * across + dx, y * down + dy  # where its corner is on the surface
            if plan is None:
                if part.change and placer.marks.changed_shape(part, u, v, clip, scale):
                    continue
                plan = (placer.upright.plan if part.shape else placer.plan)(part, scale, snaps)
                if plan[1] != ONCE:
                    plans[key] = plan
            _, _, how, run, records = plan
            if run and run != batch.run:
                batch.switch(run)
            if how is FREE or (how is SPRITE and snaps):
                add(place_at(u, v, rest).join(records))
            elif how is BOX:
                u, v = u + HALF, v + HALF
                add(block(packed_clip, u, v, u + width * across, v + height * down, records[0]))
            elif how is TILE:  # rounded here, since a shader's floats could leave a seam
                u, v = u + near + _WHOLE - _WHOLE, v + near + _WHOLE - _WHOLE
                add(place_at(u, v, free).join(records))
            elif how is OPEN:
                groups.append((parts, x0, y0, snaps, rest))
                if snaps and part.is_sprite(across, down):
                    x = (u + near + _WHOLE - _WHOLE - dx) / across
                    y = (v + near + _WHOLE - _WHOLE - dy) / down
                parts, x0, y0, snaps, rest = iter(part.layers()), x, y, False, free
                break
            elif how is RECTANGLE:
                placer.upright.rectangle(part, u, v, clip, scale)
            elif job := placer.place(part, u, v, clip, scale, snaps):
                yield job
        else:
            if not groups:
                return
            parts, x0, y0, snaps, rest = groups.pop()
