"""The title screen: a name that ripples, worms that circle it, and every key."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from attrs import evolve

from fishy.image import (
    Image,
    above,
    beside,
    empty_scene,
    overlay,
    rectangle,
    rotate,
    rounded_rectangle,
    triangle,
)

from . import art_pieces as pieces
from .art_arena import HEIGHT, WIDTH, grit, words
from .art_pieces import Sprite, stamp
from .grid import Cell
from .palette import BONE, CLAY, DUST, EARTH, GOLD, NIGHT, Rgb, color_of, faded, mix
from .pilots import IJKL, KEYPAD
from .worm import Worm

if TYPE_CHECKING:
    from .arena import Arena

_ARROW_DEGREES = {"up": 0, "left": 90, "down": 180, "right": 270}
_KEY_NAMES = {"\r": "Enter", " ": "Space"}

_TRACK: list[Cell] = [
    *((x, 2) for x in range(6, 58)),
    *((58, y) for y in range(2, 14)),
    *((x, 14) for x in range(58, 6, -1)),
    *((6, y) for y in range(14, 2, -1)),
]


def title_picture(arena: Arena, age: int, best: int | None) -> Image:
    """Return the title screen, so many ticks after it appeared.

    >>> from .arena import Arena
    >>> title_picture(Arena.start(1), 0, None) == title_picture(Arena.start(1), 1, None)
    False
    """
    prompt = words("Press Enter or Space to start", 27, GOLD if age % 10 < 6 else BONE)
    sprites = [*_name(age), (prompt, (WIDTH / 2, 606))]
    for index, worm in enumerate(arena.worms):
        front = age + 30 + index * len(_TRACK) // len(arena.worms)
        cells = [_TRACK[(front - back) % len(_TRACK)] for back in range(14)]
        sprites += pieces.worm_sprites(evolve(worm, cells=cells))
    if best is not None:
        sprites.append((words(f"Best {best}", 19, GOLD), (968, 21)))
    return stamp(sprites, _backdrop(arena.worms))


def _name(age: int) -> list[Sprite]:
    """Return the letters of the name, each on its shadow, with a wave passing along them."""
    colors = [BONE] * 7 + [color_of(name) for name in ("Opal", "Coral", "Iris", "Opal", "Coral")]
    letters = [
        (words(letter, 96, color), words(letter, 96, mix(color, NIGHT, 0.7)))
        for letter, color in zip("FOSSIL WORMS", colors, strict=True)
    ]
    x = (WIDTH - sum(face.width for face, _ in letters)) / 2
    sprites: list[Sprite] = []
    for index, (face, shadow) in enumerate(letters):
        y = 112 + round(7 * math.sin((age - 1.5 * index) * math.tau / 16))
        sprites += [(face, (x + face.width / 2, y)), (shadow, (x + face.width / 2, y + 6))]
        x += face.width
    return sprites


@lru_cache(maxsize=4)
def _backdrop(worms: tuple[Worm, ...]) -> Image:
    """Return all that stands still: a card of keys for each player, and the rules in brief."""
    players = [worm for worm in worms if worm.pilot.is_human]
    cards = [*map(_player_card, players), _shared_card("Both worms" if players[1:] else "Or use")]
    left = WIDTH / 2 - 150 * (len(cards) - 1)
    hints = [
        (pieces.apple(), "Apples score"),
        (pieces.stone_sprite((0, 0))[0], "Cut and dead worms turn to stone"),
        (pieces.golden_apple(0), "A golden apple gives a drill for one stone"),
    ]
    legend = beside(
        *(
            beside(overlay(icon, _gap(44)), words(hint, 18, bold=False), _gap(24))
            for icon, hint in hints
        )
    )
    motto = "Eat, grow, and fossilise your rivals. The computer plays Iris."
    others = "P pauses    ·    R plays again after a round    ·    F1 lists the window's keys"
    sprites: list[Sprite] = [
        (words(motto, 21, DUST, bold=False), (WIDTH / 2, 194)),
        *((card, (left + 300 * index, 384)) for index, card in enumerate(cards)),
        (legend, (WIDTH / 2, 540)),
        (words(others, 17, DUST, bold=False), (WIDTH / 2, 650)),
    ]
    return stamp(sprites, overlay(grit(WIDTH, HEIGHT), empty_scene(WIDTH, HEIGHT, EARTH)))


def _player_card(worm: Worm) -> Image:
    *steering, trigger = worm.pilot.keys
    color = color_of(worm.name)
    fire = _key(trigger, color, width=88)
    return _card(worm.name, color, [(_cluster(steering, color), "steer"), (fire, "fire")])


def _shared_card(heading: str) -> Image:
    keypad, letters = _cluster(KEYPAD, BONE), _cluster(IJKL, BONE)
    return _card(heading, BONE, [(keypad, "keypad"), (letters, "laptop")])


def _card(heading: str, color: Rgb, groups: Sequence[tuple[Image, str]]) -> Image:
    sprites: list[Sprite] = [(words(heading, 28, color), (140, 38))]
    for x, (keys, caption) in zip((76, 204), groups, strict=True):
        sprites.append((keys, (x, 152 - keys.height / 2)))
        sprites.append((words(caption, 17, DUST, bold=False), (x, 172)))
    return stamp(sprites, rounded_rectangle(280, 208, 18, "solid", faded(NIGHT, 0.7)))


def _cluster(keys: Sequence[str], color: Rgb) -> Image:
    up, *rest = (_key(key, color) for key in keys)
    return above(up, beside(*rest))


@cache
def _key(key: str, color: Rgb, width: int = 34) -> Image:
    if key in _ARROW_DEGREES:
        symbol = rotate(_ARROW_DEGREES[key], triangle(13, "solid", NIGHT))
    else:
        symbol = words(_KEY_NAMES.get(key, key.removeprefix("numpad").upper()), 19, NIGHT)
    top = rounded_rectangle(width, 31, 7, "solid", color)
    side = rounded_rectangle(width, 31, 7, "solid", mix(color, CLAY, 0.65))
    x = width / 2 + 2
    return stamp([(symbol, (x, 17)), (top, (x, 17.5)), (side, (x, 21.5))], _gap(width + 4))


def _gap(width: int) -> Image:
    return rectangle(width, 38, "solid", faded(NIGHT, 0))
