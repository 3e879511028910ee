"""The scenery: sky, water, weed, bubbles and sand."""

from functools import cache
from math import sin, tau

from fishy.image import Color, Image, circle, empty_scene, overlay, overlay_offset

from ..rules import FLOOR, HEIGHT, SURFACE, WIDTH
from .collage import Piece, box, oval, place, shape, smooth

SKY = (214, 240, 250)
SHALLOW, DEEP = (48, 164, 204), (13, 56, 108)
SAND = (196, 172, 122)

_BANDS, _BAND_HEIGHT = 36, 10  # below these the water is one colour, which costs nothing to draw
_SKYLINE = SURFACE - 6  # the waves lie between this and the surface
_SWAYS = 24  # poses in one sway of a weed
_WEEDS = (  # x, height, colour
    (38, 150, (20, 104, 104)),
    (62, 104, (28, 128, 108)),
    (250, 76, (20, 104, 104)),
    (520, 96, (28, 128, 108)),
    (544, 62, (20, 104, 104)),
    (726, 118, (28, 128, 108)),
    (756, 170, (20, 104, 104)),
)


def underwater(pieces: list[Piece], ticks: int) -> Image:
    """Return the pond at some moment, with these pieces in its water.

    >>> scene = underwater([oval(400, 300, 9, 9, "red")], ticks=0)
    >>> scene.width, scene.height, scene.pixel(400, 300)
    (800, 600, (255, 0, 0, 255))
    """
    return place([*_weeds(ticks), *_bubbles(ticks), *pieces, *_sky(ticks), *_sand()], _backdrop())


@cache
def _backdrop() -> Image:
    bands = [
        box(0, SURFACE + band * _BAND_HEIGHT, WIDTH, _BAND_HEIGHT, _water_color(band / _BANDS))
        for band in range(_BANDS)
    ]
    rays = [_ray(150, 44, 250), _ray(222, 18, 180), _ray(480, 56, 290), _ray(660, 26, 210)]
    far, near = (18, 68, 120), (10, 44, 92)
    rocks = [_rock(130, 280, 104, far), _rock(620, 320, 126, far), _rock(330, 170, 50, near)]
    deep = empty_scene(WIDTH, HEIGHT, DEEP)
    return place(
        [box(0, _SKYLINE, WIDTH, SURFACE - _SKYLINE, SHALLOW), *bands, *rays, *rocks], deep
    )


def _water_color(depth: float) -> Color:
    mix = depth * (1.6 - 0.6 * depth)  # light fades fastest near the surface
    red, green, blue = (round(a + (b - a) * mix) for a, b in zip(SHALLOW, DEEP, strict=True))
    return red, green, blue


def _ray(x: float, width: float, depth: float) -> Piece:
    tip = (x - depth / 8, SURFACE + depth)
    return shape([(x, SURFACE), (x + width, SURFACE), tip], (255, 255, 255, 16))


def _rock(x: float, width: float, height: float, color: Color) -> Piece:
    ridge = [(-0.6, -0.2), (-0.3, 0.6), (-0.14, 0.55), (0.05, 1.1), (0.3, 0.7), (0.6, -0.2)]
    return shape(smooth([(x + a * width, FLOOR + 10 - b * height) for a, b in ridge]), color)


def _weeds(ticks: int) -> list[Piece]:
    return [_weed(x, height, color, (ticks // 8 + x) % _SWAYS) for x, height, color in _WEEDS]


@cache
def _weed(x: int, height: int, color: Color, pose: int) -> Piece:
    def edge(side: int) -> list[tuple[float, float]]:
        points = []
        for step in range(17):
            up = step / 16
            bend = 9 * up * sin(tau * (pose / _SWAYS - up * height / 130))
            points.append((x + bend + side * 7 * (1 - up**3), FLOOR + 4 - up * height))
        return points

    return shape(edge(-1) + edge(1)[::-1], color)


def _bubbles(ticks: int) -> list[Piece]:
    pieces: list[Piece] = []
    for index in range(10):
        risen = (ticks * (0.5 + index % 4 * 0.15) + index * 197) % (FLOOR - SURFACE)
        x = 45 + index * 311 % 730 + 4 * sin(risen / 22)
        pieces.append((_bubble(2 + index % 3), x, FLOOR - risen))
    return pieces


@cache
def _bubble(radius: int) -> Image:
    skin = overlay(*(circle(radius, mode, (255, 255, 255, 44)) for mode in ("outline", "solid")))
    glint = circle(radius / 4, "solid", (255, 255, 255, 130))
    return overlay_offset(glint, radius / 3, radius / 3, skin)


def _sky(ticks: int) -> list[Piece]:
    image, x, y = _wave()
    waves = [(image, x + left - ticks // 4 % 200, y) for left in range(0, WIDTH + 1, 200)]
    return [box(0, 0, WIDTH, _SKYLINE, SKY), *waves]


@cache
def _wave() -> Piece:
    edge = [(x, _SKYLINE + 3 + 2 * sin(tau * x / 100)) for x in range(0, 201, 5)]
    return shape([*edge, (200, _SKYLINE - 1), (0, _SKYLINE - 1)], SKY)


@cache
def _sand() -> list[Piece]:
    dunes = [(x, FLOOR + 2 + 2 * sin(x / 47) + sin(x / 19)) for x in range(0, WIDTH + 1, 8)]
    pebbles = [
        oval(23 + n * 277 % 760, FLOOR + 13 + n * 7 % 17, 8 + n % 4 * 3, 5 + n % 3, color)
        for n, color in enumerate([(166, 142, 100), (220, 200, 156), (150, 134, 112)] * 7)
    ]
    return [shape([*dunes, (WIDTH, HEIGHT), (0, HEIGHT)], SAND), *pebbles]
