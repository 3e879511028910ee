"""Scenes of shapes that change in every frame."""

from math import cos, pi, radians, sin

from fishy.image import *  # noqa: F403
from tests.benchmarks.classroom.stage import *  # noqa: F403

# ruff: noqa: F405


@scene(6000, "{} moving dots, each of its own colour")
def dots(count):
    things = scattered(count)

    def ours(t):
        now = drifted(things, t)
        return placed([circle(4, "solid", color) for _, _, _, color in now], now)

    def theirs(pygame, window, t):
        for x, y, _, color in drifted(things, t):
            pygame.draw.aacircle(window, color, (x, y), 4)

    return ours, theirs


@scene(500, "{} sparks that change in size and opacity")
def sparks(count):
    things = scattered(count)

    def at(t):
        ages = [(x, y, (k + t / 97.3) % 1) for x, y, k, _ in drifted(things, t)]
        return [(x, y, 2 + 10 * age, (255, 140, 0, int(255 * (1 - age)))) for x, y, age in ages]

    def ours(t):
        now = at(t)
        return placed([circle(radius, "solid", color) for _, _, radius, color in now], now)

    def theirs(pygame, window, t):
        for x, y, radius, color in at(t):
            spark = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
            pygame.draw.aacircle(spark, color, (radius + 1, radius + 1), radius)
            window.blit(spark, (x - radius, y - radius))

    return ours, theirs


@scene(200, "{} stars that turn by any angle")
def stars(count):
    things = scattered(count)
    tips = [(17 * sin(n * 0.8 * pi), -17 * cos(n * 0.8 * pi)) for n in range(5)]
    notches = [
        (6.5 * sin((n + 0.5) * 0.4 * pi), -6.5 * cos((n + 0.5) * 0.4 * pi)) for n in range(5)
    ]
    edge = [point for n in range(5) for point in (tips[n * 3 % 5], notches[n])]

    def ours(t):
        images = [rotate(t * (1 + k), star(20, "solid", color)) for _, _, k, color in things]
        return placed(images, things)

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            smooth_polygon(pygame, window, color, turned(edge, radians(t * (1 + k)), x, y))

    return ours, theirs


@scene(200, "{} outlined ripples that spread")
def ripples(count):
    things = scattered(count)

    def ours(t):
        images = [circle(3 + (t * 0.7 + 90 * k) % 90, "outline", c) for _, _, k, c in things]
        return placed(images, things)

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            pygame.draw.aacircle(window, color, (x, y), 3 + (t * 0.7 + 90 * k) % 90, 1)

    return ours, theirs


@scene(300, "{} ellipses that squash and stretch")
def ellipses(count):
    things = scattered(count)

    def at(t):
        return [(x, y, 12 * sin(t / 9 + 7 * k), color) for x, y, k, color in things]

    def ours(t):
        now = at(t)
        return placed([ellipse(44 + by, 32 - by, "solid", color) for _, _, by, color in now], now)

    def theirs(pygame, window, t):
        for x, y, by, color in at(t):
            numbers = int(x), int(y), int(22 + by / 2), int(16 - by / 2)
            pygame.gfxdraw.filled_ellipse(window, *numbers, color)
            pygame.gfxdraw.aaellipse(window, *numbers, color)

    return ours, theirs


@scene(200, "{} rounded buttons that grow, with borders")
def buttons(count):
    things = scattered(count)

    def at(t):
        return [(x, y, 60 + 20 * sin(t / 9 + 7 * k), color) for x, y, k, color in things]

    def ours(t):
        now = at(t)
        images = [
            overlay(
                rounded_rectangle(width, 30, 8, "outline", "black"),
                rounded_rectangle(width, 30, 8, "solid", color),
            )
            for _, _, width, color in now
        ]
        return placed(images, now)

    def theirs(pygame, window, t):  # it cannot smooth these
        for x, y, width, color in at(t):
            box = (x - width / 2, y - 15, width, 30)
            pygame.draw.rect(window, color, box, 0, 8)
            pygame.draw.rect(window, "black", box, 1, 8)

    return ours, theirs


@scene(100, "{} outlined asteroids that drift and turn")
def asteroids(count):
    things = scattered(count)
    rocks = {
        k: [turned([(22 + k * 7919 * n % 18, 0)], n * 0.2 * pi, 0, 0)[0] for n in range(10)]
        for _, _, k, _ in things
    }

    def ours(t):
        now = drifted(things, t)
        images = [rotate(t * k, polygon(rocks[k], "outline", color)) for _, _, k, color in now]
        return placed(images, now)

    def theirs(pygame, window, t):
        for x, y, k, color in drifted(things, t):
            pygame.draw.aalines(window, color, True, turned(rocks[k], radians(t * k), x, y))

    return ours, theirs


@scene(100, "{} concave blobs whose corners all move")
def blobs(count):
    things = scattered(count)
    ways = [(n, cos(n * pi / 6), sin(n * pi / 6)) for n in range(12)]

    def edge(x, y, k, t):
        reaches = [(30 + 14 * sin(t / 9 + 7 * k + n * n), c, s) for n, c, s in ways]
        return [(x + reach * c, y + reach * s) for reach, c, s in reaches]

    def ours(t):
        return placed([polygon(edge(x, y, k, t), "solid", c) for x, y, k, c in things], things)

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            smooth_polygon(pygame, window, color, edge(x, y, k, t))

    return ours, theirs


@scene(100, "Three ranges of hills that scroll, of {} corners each")
def hills(count):
    def ranges(t):
        for n, color in enumerate([(150, 170, 200), (90, 140, 110), (40, 100, 60)], 1):
            xs = [WIDTH * step / (count - 1) for step in range(count)]
            top = [(x, 200 + 100 * n + 60 * sin((x + t * n) / 50 + n)) for x in xs]
            yield color, [*top, (WIDTH, HEIGHT), (0, HEIGHT)]

    def ours(t):
        picture = blank()
        for color, points in ranges(t):
            hill = polygon(points, "solid", color)
            picture = place_image_align(hill, 0, HEIGHT, "left", "bottom", picture)
        return picture

    def theirs(pygame, window, t):
        for color, points in ranges(t):
            smooth_polygon(pygame, window, color, points)

    return ours, theirs
