"""The pictures, cut from one sprite sheet."""

from collections.abc import Iterable
from functools import cache

from fishy.image import (
    Image,
    above,
    bitmap,
    crop,
    ellipse,
    empty_scene,
    flip_horizontal,
    overlay,
    place_image,
    place_image_align,
    place_images,
    rectangle,
    rounded_rectangle,
    text,
)

from .level import ROWS, TILE, Cell

WIDTH, HEIGHT = 20 * TILE, ROWS * TILE
INK = (30, 50, 70)

SHEET = bitmap("assets/sprites.png")
SIT, STEP, LEAP, COIN, GRASS, EARTH, FLAG = (crop(n * TILE, 0, TILE, TILE, SHEET) for n in range(7))


def frog(x: int, faces_left: bool, is_in_air: bool) -> Image:
    """Return the frog's pose. Its legs move as its x does."""
    pose = LEAP if is_in_air else (SIT, STEP)[x // 20 % 2]
    return flip_horizontal(pose) if faces_left else pose


@cache
def land(columns: int, ground: frozenset[Cell], flag: Cell) -> Image:
    """Return the whole of a level that never changes, however wide it is."""
    scene = empty_scene(columns * TILE, HEIGHT, (178, 224, 250))
    for x in range(60, columns * TILE + 300, 340):
        scene = place_image(ellipse(110, 34, "solid", "white"), x + 90, 60 + x % 70, scene)
        scene = place_image(ellipse(460, 300 + x % 130, "solid", (164, 214, 186)), x, HEIGHT, scene)
    water = rectangle(columns * TILE, 44, "solid", (52, 120, 190))  # it shows in the gaps
    scene = place_image_align(water, 0, HEIGHT, "left", "bottom", scene)
    tiles = [EARTH if (x, y - 1) in ground else GRASS for x, y in sorted(ground)]
    return place_images([FLAG, *tiles], _centres([flag, *sorted(ground)]), scene)


def with_frog(frog: Image, x: int, y: int, coins: frozenset[Cell], land: Image) -> Image:
    """Return the land with its coins, and a frog whose feet are at (x, y)."""
    scene = place_images([COIN] * len(coins), _centres(sorted(coins)), land)
    return place_image_align(frog, x, y, "center", "bottom", scene)


def seen_from(x: int, scene: Image) -> Image:
    """Return what the camera sees. It centres on x, but stops at the ends of the scene.

    >>> seen_from(5000, empty_scene(2000, HEIGHT)).width
    640
    """
    return crop(max(min(x - WIDTH // 2, scene.width - WIDTH), 0), 0, WIDTH, HEIGHT, scene)


def with_status(player: str, level: int, coins: int, view: Image) -> Image:
    """Return the view under a line that says how the game stands."""
    status = text(f"{player}   ·   Level {level}   ·   Coins {coins}", 18, INK, bold=True)
    view = place_image_align(
        text("← → run   Space hop", 16, INK), WIDTH - 12, 9, "right", "top", view
    )
    return place_image_align(status, 12, 8, "left", "top", view)


def card(heading: str, words: str, hint: str, behind: Image) -> Image:
    """Return three lines on a card."""
    lines = above(
        text(heading, 24, INK), text(words, 44, "seagreen", bold=True), text(hint, 16, INK)
    )
    return overlay(lines, rounded_rectangle(440, 150, 18, "solid", "ivory"), behind)


def _centres(cells: Iterable[Cell]) -> list[tuple[float, float]]:
    return [((x + 0.5) * TILE, (y + 0.5) * TILE) for x, y in cells]


_LAWN = frozenset((x, y) for x in range(20) for y in (10, 11))
MEADOW = with_frog(SIT, 80, 10 * TILE, frozenset(), land(20, _LAWN, (17, 9)))
