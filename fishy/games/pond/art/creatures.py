"""Pictures of fish. Each is designed facing right, with a body 64 long and 32 high, then scaled."""

from functools import cache, lru_cache
from math import cos, radians, sin, sqrt

from attrs import frozen

from fishy.image import Color, Image, flip_horizontal, scale

from .collage import Piece, Point, collage, oval, shape, smooth
from .palette import CRIMSON, ORANGE, RUBY, YELLOW

LENGTH = 64
INK = (24, 22, 44)
WAG = (1.0, 0.85, 0.65, 0.85)  # the tail's length through one beat, as it swings out of the page


@frozen(cache_hash=True)
class Look:
    """A kind of fish: the outline and colour of its tail, and the pieces that make up the rest."""

    tail: tuple[Point, ...]
    tail_color: Color
    pieces: tuple[Piece, ...]
    width: int = 2 * LENGTH


def fish(look: Look, size: float, faces_left: bool, travelled: float = 0) -> Image:
    """Return a fish with a body `size` long in its centre. Its tail beats as it travels.

    >>> fish(PLAYER, 50, faces_left=True).looks_like(flip_horizontal(fish(PLAYER, 50, False)))
    True
    """
    beat = int(travelled / (6 + size // 32 * 2)) % len(WAG)
    grain = 2 if size < 80 else 4  # so that there are few pictures to make
    return _sized(look, grain * max(round(size / grain), 1), faces_left, WAG[beat])


@lru_cache(maxsize=1024)
def _sized(look: Look, size: int, faces_left: bool, wag: float) -> Image:
    picture = scale(size / LENGTH, _posed(look, wag))
    return flip_horizontal(picture) if faces_left else picture


@cache
def _posed(look: Look, wag: float) -> Image:
    tail = shape([(-27 + x * wag, y) for x, y in look.tail], look.tail_color)
    return collage(look.width, LENGTH, [tail, *look.pieces])


def _body(back: Color, belly: Color) -> tuple[Piece, ...]:
    underside = [(32 * cos(radians(turn)), 16 * sin(radians(turn))) for turn in range(10, 171, 8)]
    return oval(0, 0, 64, 32, back), shape([*underside, (-14, 6), (0, 6.5), (14, 6)], belly)


def _stripe(x: float, width: float, color: Color) -> Piece:
    """Return a band round the body, bowed towards the tail."""

    def edge(x: float) -> list[Point]:
        reach = sqrt(32 * 32 - x * x) / 2
        return [(x - 2.5 * (1 - step * step / 16), reach * step / 4) for step in range(-4, 5)]

    return shape(edge(x - width / 2) + edge(x + width / 2)[::-1], color)


def _friendly(back: Color, belly: Color, fin: Color, *markings: Piece) -> Look:
    """Return a fish with round fins, a wide eye and a smile."""
    pieces = (
        shape(smooth([(14, -12), (4, -27), (-16, -22), (-20, -8)]), fin),
        shape(smooth([(2, 12), (-6, 24), (-16, 20), (-14, 10)]), fin),
        *_body(back, belly),
        *markings,
        shape(smooth([(8, 2), (-7, 1), (-3, 13)]), fin),
        oval(18, -3.5, 11, 11, "white"),
        oval(19.5, -3.5, 6.5, 6.5, INK),
        oval(20.5, -5, 2.2, 2.2, "white"),
        shape([(21, 5), (25, 6.2), (29.8, 5), (28.4, 7), (24.5, 7.8)], INK),
    )
    tail = smooth([(6, 0), (-10, -15), (-26, -19), (-16, 0), (-26, 19), (-10, 15)])
    return Look(tuple(tail), fin, pieces)


def _fierce(back: Color, belly: Color, fin: Color) -> Look:
    """Return a fish with spines, a scowl and teeth."""
    spines = [(17, -12), (9, -25), (6, -17), (-2, -29), (-4, -17), (-13, -26), (-14, -15)]
    upper = [(12, 3.5), (16, 7), (18, 3), (21, 7.5), (23.5, 2), (26.5, 7), (28.5, 1), (30.5, 5)]
    lower = [(15, 8), (18, 7), (20, 10), (23, 7.5), (25, 9.8), (27.5, 6.5), (27, 9), (21, 12)]
    pieces = (
        shape([*spines, (-23, -19), (-24, -8)], fin),
        shape([(2, 14), (-12, 25), (-10, 15), (-21, 19), (-21, 10)], fin),
        *_body(back, belly),
        _stripe(3, 1.4, fin),
        _stripe(-2, 1.4, fin),
        shape([(0, 4), (-16, 4), (-11, 7), (-14, 13)], fin),
        shape([(9, 3), (20, 2), (32, -0.5), (31, 4), (27.5, 8.5), (21, 12), (14, 8.5)], INK),
        shape([*upper, (31.8, -0.3), (20, 2)], "white"),
        shape(lower, "white"),
        oval(17, -5.5, 8.5, 8, (255, 226, 90)),
        oval(18.4, -5, 2.8, 5.5, INK),
        shape([(10.5, -12), (24, -7.5), (23.5, -5), (10.5, -9)], INK),
    )
    return Look(((3, 0), (-9, -12), (-25, -22), (-15, 0), (-23, 19), (-9, 11)), fin, pieces)


def _streak(x: float, y: float) -> Piece:
    return shape([(x, y - 1.6), (x - 34, y), (x, y + 1.6)], (255, 240, 130, 210))


_CLOWN_STRIPES = (_stripe(8, 6, "white"), _stripe(-8, 7, "white"), _stripe(-22, 4, "white"))

PLAYER = _friendly(ORANGE, (255, 176, 84), (232, 88, 16), *_CLOWN_STRIPES)
BOOSTED = Look(
    PLAYER.tail,
    YELLOW,
    (_streak(-40, -20), _streak(-56, 0), _streak(-44, 20), *PLAYER.pieces),
    width=3 * LENGTH,
)
PREDATOR = _fierce(CRIMSON, (226, 122, 128), (84, 14, 52))
_PREY = (
    _friendly((110, 226, 176), (214, 252, 226), (52, 180, 140)),
    _friendly((186, 218, 255), (244, 250, 255), (130, 172, 240)),
    _friendly((206, 232, 110), (244, 252, 200), (148, 194, 66)),
    _friendly((204, 184, 255), (240, 232, 255), (162, 136, 236)),
)


def prey(size: float) -> Look:
    """Return a harmless look. The size picks the colour, so a fish keeps its own.

    >>> prey(20) == prey(21)
    False
    """
    return _PREY[int(size) % len(_PREY)]


@lru_cache(maxsize=16)
def bones(size: int, faces_left: bool) -> Image:
    """Return what is left of a fish.

    >>> bones(64, faces_left=False).width
    128
    """
    white = (244, 244, 236)
    pieces = [
        shape([(-28, 0), (-44, -13), (-39, 0), (-44, 13)], white),
        oval(-8, 0, 52, 3.5, white),
        *(oval(x, 0, 3.5, height, white) for x, height in ((-20, 16), (-11, 24), (-2, 28))),
        shape(smooth([(6, -16), (14, -17), (39, 0), (14, 17), (6, 16)]), white),
        oval(17, -3, 7, 7, INK),
    ]
    picture = scale(size / LENGTH, collage(2 * LENGTH, LENGTH, pieces))
    return flip_horizontal(picture) if faces_left else picture


@lru_cache(maxsize=16)
def crown(width: int) -> Image:
    """Return a crown for the largest fish.

    >>> crown(64).width
    64
    """
    peaks = [(-27, -16), (0, -24), (27, -16)]
    outline = [(-22, 20), peaks[0], (-12, 2), peaks[1], (12, 2), peaks[2], (22, 20)]
    pieces = [
        shape(outline, (255, 214, 64)),
        *(oval(x, y, 9, 9, (255, 240, 160)) for x, y in peaks),
        oval(0, 10, 9, 9, RUBY),
    ]
    return scale(width / 64, collage(64, 64, pieces))
