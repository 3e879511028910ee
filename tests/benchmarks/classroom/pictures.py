"""Scenes of text and bitmaps."""

from functools import cache
from importlib.resources import files
from math import sin
from pathlib import Path
from tempfile import TemporaryDirectory

from fishy.image import *  # noqa: F403
from tests.benchmarks.classroom.stage import *  # noqa: F403

# ruff: noqa: F405

TILE = 32


@cache
def font(pygame, size):
    path = files("font_source_sans_pro") / "files" / "SourceSansPro-Regular.ttf"
    return pygame.font.Font(str(path), size)


def as_bitmap(picture):
    with TemporaryDirectory() as folder:
        picture.save(path := Path(folder) / "picture.png")
        return bitmap(path)


@cache
def surface(pygame, picture):
    pixels = picture._pixels()
    loaded = pygame.image.frombytes(pixels.tobytes(), pixels.size, "RGBA")
    return loaded.convert() if pixels.getextrema()[3] == (255, 255) else loaded.convert_alpha()


def ball(color, turn=0):
    return overlay(rotate(turn, star(14, "solid", "white")), circle(TILE / 2, "solid", color))


@scene(200, "{} labels that all change")
def labels(count):
    things = scattered(count)

    def ours(t):
        return placed([text(f"{k * 9999 + t:.1f}", 16, c) for _, _, k, c in things], things)

    def theirs(pygame, window, t):
        render = font(pygame, 16).render
        for x, y, k, color in things:
            blit_centred(window, render(f"{k * 9999 + t:.1f}", True, color), x, y)

    return ours, theirs


@scene(100, "{} words that turn and grow")
def words(count):
    things = scattered(count)

    def ours(t):
        images = [
            rotate(t * k, scale(1.2 + 0.5 * sin(t / 9 + k), text("Bonus!", 20, color)))
            for _, _, k, color in things
        ]
        return placed(images, things)

    @cache
    def word(pygame, color):
        return font(pygame, 20).render("Bonus!", True, color)

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            zoom = 1.2 + 0.5 * sin(t / 9 + k)
            blit_centred(window, pygame.transform.rotozoom(word(pygame, color), t * k, zoom), x, y)

    return ours, theirs


@scene(300, "{} bitmaps that turn and grow")
def bitmaps(count):
    things, sprite = scattered(count), as_bitmap(ball("crimson"))

    def ours(t):
        images = [rotate(t * k, scale(1 + 0.5 * sin(t / 9 + k), sprite)) for _, _, k, _ in things]
        return placed(images, things)

    def theirs(pygame, window, t):
        source = surface(pygame, sprite)
        for x, y, k, _ in things:
            zoom = 1 + 0.5 * sin(t / 9 + k)
            blit_centred(window, pygame.transform.rotozoom(source, t * k, zoom), x, y)

    return ours, theirs


@scene(500, "{} walkers cropped from a sprite sheet")
def sheet(count):
    things = scattered(count)
    poses = as_bitmap(beside(*[ball("teal", 9 * n) for n in range(8)]))

    def ours(t):
        now = drifted(things, t)
        images = [crop(int(t + 8 * k) % 8 * TILE, 0, TILE, TILE, poses) for _, _, k, _ in now]
        return placed(images, now)

    def theirs(pygame, window, t):
        source = surface(pygame, poses)
        window.blits(
            [
                (source, (x - 16, y - 16), (int(t + 8 * k) % 8 * TILE, 0, TILE, TILE))
                for x, y, k, _ in drifted(things, t)
            ],
            False,
        )

    return ours, theirs


@scene(10_000, "A kept map of {} tiles, under a moving camera")
def tile_map(count):
    side = round(count**0.5)
    colors = ("olivedrab", "seagreen", "tan", "steelblue")
    tiles = [
        as_bitmap(overlay(star(8, "solid", "khaki"), square(TILE, "solid", c))) for c in colors
    ]
    rows = [[(x * x + 3 * y * x + y) // 7 % 4 for x in range(side)] for y in range(side)]
    level, hero = above(*[beside(*[tiles[n] for n in row]) for row in rows]), ball("crimson")

    def camera(t):
        return 3 * t % max(side * TILE - WIDTH, 1), 2 * t % max(side * TILE - HEIGHT, 1)

    def ours(t):
        return place_image(hero, 400, 300, crop(*camera(t), WIDTH, HEIGHT, level))

    def theirs(pygame, window, t):
        (left, top), sources = camera(t), [surface(pygame, tile) for tile in tiles]
        window.fblits(
            [
                (sources[rows[y][x]], (x * TILE - left, y * TILE - top))
                for y in range(top // TILE, min((top + HEIGHT) // TILE + 1, side))
                for x in range(left // TILE, min((left + WIDTH) // TILE + 1, side))
            ]
        )
        blit_centred(window, surface(pygame, hero), 400, 300)

    return ours, theirs
