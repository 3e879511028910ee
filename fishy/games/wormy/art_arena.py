"""The picture of a round: the board, under a row of score cards."""

from __future__ import annotations

import math
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from fishy.image import Image, ellipse, empty_scene, rectangle, rounded_rectangle, scale, text
from fishy.universe import Rng

from . import art_pieces as pieces
from .art_pieces import CELL, Point, Sprite, centre, stamp
from .grid import Cell
from .palette import BONE, CLAY, DUST, EARTH, GOLD, NIGHT, WHITE, Rgb, color_of, faded, mix
from .rules import Rules
from .worm import Worm

if TYPE_CHECKING:
    from .arena import Arena

WIDTH, HEIGHT = 1036, 692
_BOARD_WIDTH, _BOARD_HEIGHT = 1024, 640
_BOARD_CENTRE = WIDTH / 2, 366
_CARD_WIDTH, _CARD_HEIGHT = 292, 34


def arena_picture(arena: Arena, best: int | None) -> Image:
    """Return the whole window during play.

    >>> from .arena import Arena
    >>> picture = arena_picture(Arena.start(1), best=12)
    >>> picture.width, picture.height
    (1036, 692)
    """
    cards = [
        (score_card(worm, arena.rules), (152 + 300 * index, 21))
        for index, worm in enumerate(arena.worms)
    ]
    record = [] if best is None else [(words(f"Best {best}", 19, GOLD), (968, 21))]
    board = _board(arena)
    if (zoom := _zoom(arena.rules)) != 1:
        board = scale(zoom, board)
    return stamp([*cards, *record, (board, _BOARD_CENTRE)], _surround(board.width, board.height))


def on_screen(cell: Cell, rules: Rules) -> Point:
    """Return where the middle of a cell is in the window.

    >>> on_screen((0, 0), Rules())
    (14.0, 54.0)
    """
    x, y = centre(cell)
    return (
        _BOARD_CENTRE[0] + (x - rules.columns * CELL / 2) * _zoom(rules),
        _BOARD_CENTRE[1] + (y - rules.rows * CELL / 2) * _zoom(rules),
    )


def score_card(worm: Worm, rules: Rules) -> Image:
    """Return a worm's name and score in its colour, with its drills and the charge of its ray.

    >>> from .worm import STUBBY
    >>> score_card(STUBBY, Rules()) == score_card(STUBBY.fire().reload(20), Rules())
    False
    """
    color = color_of(worm.name)
    name = words(worm.name, 18, color)
    label = words(worm.pilot.label, 13, DUST, bold=False)
    sprites: list[Sprite] = [
        (words(str(worm.score), 25, color), (262, 16)),
        (name, (36 + name.width / 2, 16)),
        (label, (42 + name.width + label.width / 2, 18)),
    ]
    if worm.alive:
        charge = round(52 * max(0, 1 - worm.cooldown / rules.cooldown))
        sprites += [
            (pieces.head(color), (18, 17)),
            (words("charging" if worm.cooldown else "ray ready", 12, DUST, bold=False), (206, 10)),
            (
                rectangle(charge, 6, "solid", DUST if worm.cooldown else color),
                (180 + charge / 2, 24),
            ),
            (rectangle(52, 6, "solid", NIGHT), (206, 24)),
        ]
        if worm.drills:
            sprites.append((words(str(worm.drills), 14, GOLD), (147, 17)))
            sprites.append((pieces.drill_bit(), (164, 17)))
    else:
        sprites.append((pieces.skull(color), (18, 17)))
        sprites.append((words("fossil", 15, DUST, bold=False), (206, 16)))
    return stamp(sprites, _card(worm.name))


@lru_cache(maxsize=512)
def words(string: str, size: int, color: Rgb = BONE, bold: bool = True) -> Image:
    """Return text in the game's style.

    >>> words("Iris", 16).height
    20
    """
    return text(string, size, color, bold=bold)


@cache
def grit(width: int, height: int) -> Image:
    """Return wavy seams of pebbles, like the layers of a dig, to lay over the earth.

    >>> grit(160, 100).width
    160
    """
    pebbles = [ellipse(across, 4, "solid", faded(CLAY, 0.2)) for across in (4, 7, 11)]
    sprites: list[Sprite] = []
    rng = Rng(3)
    for depth in range(70, height, 125):
        for x in range(0, width, 26):
            pebble, rng = rng.choice(pebbles)
            scatter, rng = rng.integer(-9, 9)
            y = depth + round(24 * math.sin(x / 130 + depth)) + scatter
            sprites.append((pebble, (x + scatter, y)))
    return stamp(sprites, empty_scene(width, height, faded(EARTH, 0)))


def _board(arena: Arena) -> Image:
    twinkle = sum(sum(worm.head) for worm in arena.living[:1]) % 3  # it changes with every step
    sprites = [
        *(sprite for trace in arena.traces for sprite in trace.sprites()),
        *(sprite for worm in arena.living for sprite in pieces.worm_sprites(worm)),
        *(
            (pieces.golden_apple(twinkle) if cell in arena.golden else pieces.apple(), centre(cell))
            for cell in sorted(arena.apples)
        ),
        *(
            (pieces.skull(color_of(worm.name)), centre(cell))
            for worm in arena.worms
            for cell in arena.stones.intersection(worm.cells[:1])
        ),
    ]
    return stamp(sprites, _stony_ground(arena.stones, arena.rules.columns, arena.rules.rows))


@lru_cache(maxsize=4)
def _stony_ground(stones: frozenset[Cell], columns: int, rows: int) -> Image:
    width, height = columns * CELL, rows * CELL
    # Faint lines help a player to see who is in line for a shot.
    down, across = (
        rectangle(*size, "solid", faded(WHITE, 0.03)) for size in [(1, height), (width, 1)]
    )
    sprites = [
        *map(pieces.stone_sprite, sorted(stones)),
        *((down, (x + 0.5, height / 2)) for x in range(CELL, width, CELL)),
        *((across, (width / 2, y + 0.5)) for y in range(CELL, height, CELL)),
    ]
    return stamp(sprites, grit(width, height))


@cache
def _surround(width: int, height: int) -> Image:
    """Return the window's background, with a wall round a board of this size."""
    x, y = _BOARD_CENTRE
    side, top = rectangle(4, height, "solid", CLAY), rectangle(width + 8, 4, "solid", CLAY)
    walls: list[Sprite] = [(side, (x + way * (width / 2 + 2), y)) for way in (-1, 1)]
    walls += [(top, (x, y + way * (height / 2 + 2))) for way in (-1, 1)]
    shelf = rectangle(WIDTH, 42, "solid", NIGHT), (WIDTH / 2, 21)
    return stamp([*walls, shelf], empty_scene(WIDTH, HEIGHT, EARTH))


@cache
def _card(name: str) -> Image:
    tint = mix(NIGHT, color_of(name), 0.14)
    return rounded_rectangle(_CARD_WIDTH, _CARD_HEIGHT, 9, "solid", tint)


def _zoom(rules: Rules) -> float:
    return min(_BOARD_WIDTH / rules.columns, _BOARD_HEIGHT / rules.rows) / CELL
