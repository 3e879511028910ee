"""Pictures of the things on the board: worms, apples and stones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from fishy.image import (
    Image,
    circle,
    ellipse,
    overlay,
    overlay_align,
    overlay_offset,
    place_images,
    polygon,
    radial_star,
    rectangle,
    rotate,
    rounded_rectangle,
)

from .grid import Cell, Direction
from .palette import AMBER, APPLE, GOLD, LEAF, NIGHT, STEEL, STONE, WHITE, Rgb, color_of, faded, mix
from .worm import Worm

CELL = 16

Point = tuple[float, float]
Sprite = tuple[Image, Point]
"""A picture, and where its centre goes."""

_DEGREES = {Direction.RIGHT: 0, Direction.UP: 90, Direction.LEFT: 180, Direction.DOWN: 270}


def centre(cell: Cell) -> Point:
    """Return the middle of a cell, in pixels.

    >>> centre((0, 2))
    (8.0, 40.0)
    """
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def stamp(sprites: Sequence[Sprite], scene: Image) -> Image:
    """Return the scene with the sprites on it, the first on top.

    >>> stamp([(apple(), (8, 8))], rectangle(16, 16, "solid", "black")).pixel(9, 10)
    (232, 56, 66, 255)
    """
    return place_images([image for image, _ in sprites], [point for _, point in sprites], scene)


def worm_sprites(worm: Worm) -> list[Sprite]:
    """Return a living worm. It wears its drill on its nose, and glows while its ray is ready.

    >>> from .worm import STUBBY
    >>> worm_sprites(STUBBY)[0] == (head(color_of("Opal")), centre((3, 0)))
    True
    """
    color, heading = color_of(worm.name), worm.heading
    points = [centre(cell) for cell in worm.cells]
    sprites = [(head(color, heading), points[0])]
    if worm.drills:
        sprites.append((drill_bit(heading), centre(heading.step(worm.head))))
    for index in range(1, len(points)):
        sprites.append((_segment(color, index % 2 == 1, index == len(points) - 1), points[index]))
    for (x1, y1), (x2, y2) in pairwise(points):
        sprites.append((_joint(color), ((x1 + x2) / 2, (y1 + y2) / 2)))
    if not worm.cooldown:
        sprites.append((_glow(color), points[0]))
    return sprites


@cache
def head(color: Rgb, heading: Direction = Direction.RIGHT) -> Image:
    """Return a worm's head, looking where it is going.

    >>> head(LEAF, Direction.UP).pixel(9, 15)[:3] == LEAF
    True
    """
    eye = overlay_offset(circle(1.9, "solid", NIGHT), -1, 0, circle(3.4, "solid", WHITE))
    parts = [(eye, (11, 5)), (eye, (11, 13)), (circle(9, "solid", color), (9, 9))]
    return rotate(_DEGREES[heading], _piece(parts, 18))


@cache
def drill_bit(heading: Direction = Direction.RIGHT) -> Image:
    """Return a drill: a cone in bands of steel and amber.

    >>> drill_bit().width
    20
    """
    cones = [
        polygon([(0, -0.45 * length), (length, 0), (0, 0.45 * length)], "solid", color)
        for length, color in [(6, STEEL), (9, AMBER), (13, STEEL), (16, AMBER), (20, STEEL)]
    ]
    return rotate(_DEGREES[heading], overlay_align("right", "middle", *cones))


@cache
def apple(color: Rgb = APPLE) -> Image:
    """Return an apple, one cell in size.

    >>> apple().width
    16
    """
    leaf = rotate(35, ellipse(6, 3, "solid", LEAF))
    shine = circle(1.5, "solid", mix(color, WHITE, 0.7))
    half = ellipse(10, 13, "solid", color)
    return _piece([(leaf, (10, 2.5)), (shine, (5, 7)), (half, (6, 9)), (half, (10, 9))], 16)


@cache
def golden_apple(twinkle: int) -> Image:
    """Return the golden apple in its rays, which turn as `twinkle` goes 0, 1, 2.

    >>> golden_apple(0) == golden_apple(1)
    False
    """
    rays = rotate(15 * twinkle, radial_star(8, 8, 18, "solid", faded(GOLD, 0.4)))
    return _piece([(apple(GOLD), (20, 20)), (rays, (20, 20))], 40)


def stone_sprite(cell: Cell) -> Sprite:
    """Return the stone in this cell. Its place decides its shade and its fossil.

    >>> stone_sprite((0, 0)) == stone_sprite((1, 0))
    False
    """
    x, y = cell
    return _stone((x + 2 * y) % 3, (x * 3 + y * y) % 4), centre(cell)


@cache
def skull(color: Rgb) -> Image:
    """Return the stone that was a head, with a tint of its worm's colour and crosses for eyes.

    >>> skull(LEAF).width
    16
    """
    stroke = rectangle(7, 1.7, "solid", NIGHT)
    cross = overlay(rotate(45, stroke), rotate(-45, stroke))
    eyes = [(cross, (x, 7)) for x in (4, 12)]
    return _piece([*eyes, *_slab(mix(STONE, color, 0.4))], 16)


@cache
def _stone(shade: int, quarter_turns: int) -> Image:
    color = mix(STONE, NIGHT, 0.08 * shade)
    groove = mix(color, NIGHT, 0.5)
    # Ever smaller discs, each off centre, leave the crescents of a coiled shell between them.
    coil = [
        (1.4, groove, 6),
        (2.6, color, 7),
        (3.8, groove, 6.5),
        (4.6, color, 6),
        (5.5, groove, 6),
    ]
    discs = [(circle(radius, "solid", paint), (x, 6)) for radius, paint, x in coil]
    shell = rotate(90 * quarter_turns, _piece(discs, 12))
    return _piece([(shell, (8, 7)), *_slab(color)], 16)


def _slab(color: Rgb) -> list[Sprite]:
    return [
        (rounded_rectangle(16, 14, 4, "solid", color), (8, 7)),
        (rounded_rectangle(16, 16, 4, "solid", mix(color, NIGHT, 0.45)), (8, 8)),
    ]


@cache
def _segment(color: Rgb, striped: bool, is_tail: bool) -> Image:
    skin = mix(color, NIGHT, 0.18) if striped else color
    shine = circle(2, "solid", mix(skin, WHITE, 0.45))
    body = circle(6 if is_tail else 7.5, "solid", skin)
    return _piece([(shine, (6, 6)), (body, (8, 8))], 16)


@cache
def _joint(color: Rgb) -> Image:
    return circle(5, "solid", mix(color, NIGHT, 0.38))


@cache
def _glow(color: Rgb) -> Image:
    return overlay(*(circle(radius, "solid", faded(color, 0.17)) for radius in (12, 15)))


def _piece(parts: Sequence[Sprite], side: int) -> Image:
    """Put parts in a square, the first on top. Unlike a scene, this is drawn as a single bitmap."""
    picture = circle(side / 2, "solid", faded(NIGHT, 0))
    for part, (x, y) in reversed(parts):
        picture = overlay_offset(part, side / 2 - x, side / 2 - y, picture)
    return picture
