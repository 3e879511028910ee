"""The keys that the title shows. Four keys that steer come as up, left, down and right."""

from collections.abc import Sequence
from functools import cache

from fishy.image import Image, above, beside, rectangle, rotate, rounded_rectangle, triangle

from ..rules import IJKL, KEYPAD
from .collage import SMALL, Piece, place, words
from .palette import BONE, CLAY, DUST, NIGHT, UNLIT, Rgb, color_of, faded, mix

_ARROW_DEGREES = {"up": 0, "left": 90, "down": 180, "right": 270}
_KEY_NAMES = {"\r": "Enter", " ": "Space"}


def own(name: str, keys: Sequence[str]) -> Image:
    """Return a panel with one worm's keys: four to steer, and one to fire.

    >>> own("Coral", "wasd ").width
    320
    """
    *steering, trigger = keys
    color = color_of(name)
    fire = _key(trigger, color, width=104)
    return _panel(name, color, [(_cluster(steering, color), "steer"), (fire, "fire")])


def shared(heading: str) -> Image:
    """Return a panel with the keys that steer every player's worm.

    >>> shared("Both worms").width
    320
    """
    keypad, letters = _keypad(), _cluster(IJKL, BONE)
    return _panel(heading, BONE, [(keypad, "keypad"), (letters, "laptop")])


def gap(width: int) -> Image:
    """Return an empty space as high as a key.

    >>> gap(10).height
    42
    """
    return rectangle(width, 42, "solid", faded(NIGHT, 0))


def _panel(heading: str, color: Rgb, groups: Sequence[tuple[Image, str]]) -> Image:
    pieces: list[Piece] = [(words(heading, 32, color), 160, 26)]
    for x, (keys, caption) in zip((84, 236), groups, strict=True):
        pieces.append((keys, x, 114))
        pieces.append((words(caption, SMALL, DUST, bold=False), x, 197))
    return place(pieces, rounded_rectangle(320, 222, 18, "solid", faded(NIGHT, 0.7)))


def _cluster(keys: Sequence[str], color: Rgb) -> Image:
    up, *rest = (_key(key, color) for key in keys)
    return above(up, beside(*rest))


def _keypad() -> Image:
    """Return the keypad's three rows of digits, with those that steer lit."""
    rows = [[f"numpad{digit}" for digit in row] for row in ("789", "456", "123")]
    return above(*(beside(*(_key(k, BONE if k in KEYPAD else UNLIT) for k in row)) for row in rows))


@cache
def _key(key: str, color: Rgb, width: int = 38) -> Image:
    if key in _ARROW_DEGREES:
        symbol = rotate(_ARROW_DEGREES[key], triangle(18, "solid", NIGHT))
    else:
        symbol = words(_KEY_NAMES.get(key, key.removeprefix("numpad").upper()), SMALL, NIGHT)
    top = rounded_rectangle(width, 35, 7, "solid", color)
    side = rounded_rectangle(width, 35, 7, "solid", mix(color, CLAY, 0.65))
    x = width / 2 + 2
    return place([(side, x, 23.5), (top, x, 19.5), (symbol, x, 19)], gap(width + 4))
