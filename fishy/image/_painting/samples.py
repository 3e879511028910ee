"""Painting a small square of a picture without Pillow, sample for sample as Pillow does.

The sums are in whole numbers, and round as Pillow's do. So a game that reads `pixel` plays the
same in the page as on the desktop. Only the ink of text is the browser's own.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from math import ceil, floor

from fishy._plane import Matrix, Ring, clip_ring, scaling, stretch
from fishy.image._fonts.faces import has_colors
from fishy.image._geometry.coverage import SAMPLES, coverage, on_whole_pixels
from fishy.image._geometry.outlines import rings_of
from fishy.image._model.color import RGBA
from fishy.image._model.marks import Mark, Shape

TILE = 8
"""The pixels along a side of the square."""
SIDE = TILE * SAMPLES
CLEAR: RGBA = (0, 0, 0, 0)

Ink = Callable[[Shape, Matrix, int], bytearray]
"""Returns the RGBA samples in a square of some side, of a text made opaque and put by a matrix."""


def paint_tile(marks: list[Mark], left: int, top: int, ink: Ink) -> list[RGBA]:
    """Return the pixels of the square whose top left is at a sample, row by row."""
    grain = 1 if len(marks) > 1 else SAMPLES  # see `Canvas`
    dots = [CLEAR] * (SIDE // grain) ** 2
    for shape, affine, clip in marks:
        matrix, (red, green, blue, alpha) = Matrix(*affine), shape[1]
        if shape[0] == "bitmap":
            dots = list(map(over, _bitmap(shape, matrix, clip, left, top, grain), dots))
        elif shape[0] == "text":
            dots = list(map(over, _text(shape, matrix, clip, left, top, grain, ink), dots))
        elif any(mask := _mask(shape, matrix, clip, left, top)):
            levels = (_mean([mask[at] for at in block]) for block in _blocks(grain))
            layer = [(red, green, blue, level * alpha // 255) for level in levels]
            dots = list(map(over, layer, dots))
    return _averaged(dots, SAMPLES // grain)


@lru_cache(maxsize=65536)
def over(top: RGBA, under: RGBA) -> RGBA:
    """Return one colour laid over another.

    >>> over((255, 0, 0, 128), (0, 0, 255, 255))
    (128, 0, 127, 255)
    """
    if not top[3]:
        return under
    alpha = top[3] * 255 + under[3] * (255 - top[3])
    share = top[3] * 255 * 255 * 128 // alpha
    mixed = (top[at] * share + under[at] * (255 * 128 - share) for at in range(3))
    red, green, blue = (_by_255(part + 128 * 128) >> 7 for part in mixed)
    return red, green, blue, _by_255(alpha + 128)


def premultiplied(color: RGBA) -> RGBA:
    """Return a colour darkened by its own alpha."""
    red, green, blue = (_by_255(part * color[3] + 128) for part in color[:3])
    return red, green, blue, color[3]


def _mask(shape: Shape, matrix: Matrix, clip: Ring | None, left: int, top: int) -> bytearray:
    """Return how much of each sample a shape covers."""
    rings = rings_of(shape, matrix)
    return _inside(rings if clip is None else [clip_ring(one, clip) for one in rings], left, top)


def _text(
    shape: Shape, matrix: Matrix, clip: Ring | None, left: int, top: int, grain: int, ink: Ink
) -> list[RGBA]:
    """Return what a text lays on each dot: its own colour, unless its font has colours."""
    data = ink(shape, on_whole_pixels(matrix).then((1, 0, -left, 0, 1, -top)), SIDE)
    levels = data[3::4] if clip is None else bytes(map(min, data[3::4], _inside([clip], left, top)))
    dots = _averaged(list(zip(data[::4], data[1::4], data[2::4], levels, strict=True)), grain)
    color, is_own = shape[1], not has_colors(shape[5][2].file)
    return [(*(color if is_own else dot)[:3], dot[3] * color[3] // 255) for dot in dots]


def _bitmap(
    shape: Shape, matrix: Matrix, clip: Ring | None, left: int, top: int, grain: int
) -> list[RGBA]:
    """Return what lies under each dot. A bitmap that is much shrunk is averaged in blocks first."""
    width, height, data = int(shape[3]), int(shape[4]), shape[5]
    matrix = on_whole_pixels(matrix)
    factor = min(max(int(1 / stretch(matrix)), 1), max(width, height))
    columns, rows = ceil(width / factor), ceil(height / factor)
    matrix = scaling(width / columns, height / rows).then(matrix)
    step = grain if clip is None and all(part % grain == 0 for part in matrix) else 1

    @cache
    def block_at(column: int, row: int) -> RGBA:
        if not (0 <= column < columns and 0 <= row < rows):
            return CLEAR
        xs = range(column * factor, min((column + 1) * factor, width))
        ys = range(row * factor, min((row + 1) * factor, height))
        starts = (4 * (y * width + x) for y in ys for x in xs)
        return _average(tuple(tuple(data[at : at + 4]) for at in starts))

    centres = [(x + 0.5, y + 0.5) for y in range(SIDE // step) for x in range(SIDE // step)]
    to_source = scaling(step, step).then(matrix.inverse().at(left, top))
    layer = [block_at(floor(x), floor(y)) for x, y in to_source.apply(centres)]
    if clip is not None:
        shown = _inside([clip], left, top)
        layer = [color if level else CLEAR for color, level in zip(layer, shown, strict=True)]
    return _averaged(layer, grain // step)


def _inside(rings: list[Ring], left: int, top: int) -> bytearray:
    return coverage(rings, left, top, SIDE, SIDE)


def _averaged(dots: list[RGBA], grain: int) -> list[RGBA]:
    if grain == 1:
        return dots
    return [_average(tuple(dots[at] for at in block)) for block in _blocks(grain)]


@lru_cache(maxsize=2)
def _blocks(grain: int) -> list[list[int]]:
    """Return the indices of the samples in each square of so many along a side."""
    within = [y * SIDE + x for y in range(grain) for x in range(grain)]
    starts = range(0, SIDE, grain)
    return [[y * SIDE + x + at for at in within] for y in starts for x in starts]


@lru_cache(maxsize=4096)
def _average(colors: tuple[RGBA, ...]) -> RGBA:
    """Return the mean of some colours, each counting as much as its alpha."""
    if len(colors) == 1:
        return colors[0]
    *parts, alpha = map(_mean, zip(*map(premultiplied, colors), strict=True))
    red, green, blue = (min(255 * part // (alpha or 255), 255) for part in parts)
    return red, green, blue, alpha


def _mean(levels: Sequence[int]) -> int:
    return (sum(levels) + len(levels) // 2) // len(levels)


def _by_255(number: int) -> int:
    return ((number >> 8) + number) >> 8
