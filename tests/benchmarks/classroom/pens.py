"""Scenes drawn with pens. pygame-ce has no caps or dashes, so it draws discs and short lines."""

from itertools import pairwise
from math import cos, dist, radians, sin

from fishy.image import circle, pen, scale_xy, scene_curve, scene_line, scene_polygon, star, wedge
from tests.benchmarks.classroom.lines import short_strokes
from tests.benchmarks.classroom.stage import (
    HEIGHT,
    WIDTH,
    blank,
    drifted,
    placed,
    scattered,
    scene,
    smooth_polygon,
)  # fmt: skip

THICK = 8


def folded(strokes, picture, *manner):
    for x1, y1, x2, y2, color in strokes:
        picture = scene_line(picture, x1, y1, x2, y2, pen(color, THICK, *manner))
    return picture


def draw_all(pygame, window, strokes):
    for x1, y1, x2, y2, color in strokes:
        pygame.draw.aaline(window, color, (x1, y1), (x2, y2), THICK)
        pygame.draw.aacircle(window, color, (x1, y1), THICK / 2)
        pygame.draw.aacircle(window, color, (x2, y2), THICK / 2)


def long_strokes(things, t):
    return [
        ((x + t * 1.3) % WIDTH, y, (k * WIDTH + t * k) % WIDTH, (k * 7919 + t) % HEIGHT, color)
        for x, y, k, color in things
    ]


@scene(300, "{} long thick lines whose ends all move")
def thick_lines(count):
    things = scattered(count)
    return (
        lambda t: folded(long_strokes(things, t), blank()),
        lambda pygame, window, t: draw_all(pygame, window, long_strokes(things, t)),
    )


@scene(5000, "A kept painting of {} thick strokes, gaining one a frame")
def thick_painting(count):
    strokes = short_strokes(count + 5000)
    picture = folded(strokes[:count], blank())

    def ours(t):
        nonlocal picture
        picture = folded([strokes[count + t]], picture)
        return picture

    return ours, lambda pygame, window, t: draw_all(pygame, window, strokes[: count + t])


@scene(2000, "{} thick strokes folded from a tuple in each frame")
def thick_strokes(count):
    strokes = short_strokes(count + 5000)
    return (
        lambda t: folded(strokes[: count + t // 4], blank()),
        lambda pygame, window, t: draw_all(pygame, window, strokes[: count + t // 4]),
    )


@scene(100, "{} long dashed lines whose ends all move")
def dashed_lines(count):
    things = scattered(count)

    def theirs(pygame, window, t):
        for x1, y1, x2, y2, color in long_strokes(things, t):
            length = dist((x1, y1), (x2, y2))
            for at in range(0, int(length), 4 * THICK):
                parts = (at / length, min((at + 2 * THICK) / length, 1))
                ends = [(x1 + (x2 - x1) * part, y1 + (y2 - y1) * part) for part in parts]
                pygame.draw.aaline(window, color, *ends, THICK)

    return lambda t: folded(long_strokes(things, t), blank(), "short-dash", "butt"), theirs


@scene(50, "{} thick curves that sway")
def curves(count):
    things = scattered(count)

    def ours(t):
        picture = blank()
        for x, y, k, color in things:
            angle = 60 * sin(t / 9 + 7 * k)
            picture = scene_curve(picture, x, y, angle, 0.5, x + 150, y, angle, 0.5, pen(color, 4))
        return picture

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            angle = radians(60 * sin(t / 9 + 7 * k))
            u, v, points = 75 * cos(angle), -75 * sin(angle), []
            for b in (step / 24 for step in range(25)):
                near, far = 3 * b * (1 - b) ** 2, 3 * b * b * (1 - b)
                points.append((x + near * u + far * (150 - u) + b**3 * 150, y + (near - far) * v))
            for start, end in pairwise(points):
                pygame.draw.aaline(window, color, start, end, 4)

    return ours, theirs


@scene(100, "{} moving triangles with thick, mitred sides")
def mitred(count):
    things = scattered(count)

    def corners(t):
        for x, y, k, color in things:
            angles = [t * k / 9 + 2.1 * n for n in range(3)]
            yield [(x + 30 * cos(angle), y + 30 * sin(angle)) for angle in angles], color

    def ours(t):
        picture = blank()
        for points, color in corners(t):
            picture = scene_polygon(picture, points, "outline", pen(color, 5, join="miter"))
        return picture

    def theirs(pygame, window, t):
        for points, color in corners(t):
            for start, end in pairwise([*points, points[0]]):
                pygame.draw.aaline(window, color, start, end, 5)

    return ours, theirs


@scene(200, "{} thick rings that grow")
def thick_rings(count):
    things = scattered(count)

    def radius(k, t):
        return 8 + (40 * k + t * 0.37) % 40

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            pygame.draw.aacircle(window, color, (x, y), radius(k, t), 4)

    return (
        lambda t: placed(
            [circle(radius(k, t), "outline", pen(c, 4)) for *_, k, c in things], things
        ),
        theirs,
    )


@scene(100, "{} wedges that open")
def wedges(count):
    things = scattered(count)

    def angle(k, t):
        return 10 + (340 * k + 1.7 * t) % 340

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            steps = int(angle(k, t) / 6) + 1
            turns = [radians(angle(k, t) * step / steps) for step in range(steps + 1)]
            rim = [(x + 25 * cos(turn), y - 25 * sin(turn)) for turn in turns]
            smooth_polygon(pygame, window, color, [(x, y), *rim])

    return (
        lambda t: placed([wedge(25, angle(k, t), "solid", c) for *_, k, c in things], things),
        theirs,
    )


@scene(200, "{} stars that are squashed and stretched")
def squashed(count):
    things = scattered(count)
    ring = [(17 * sin(n * 2.5133), -17 * cos(n * 2.5133)) for n in range(5)]

    def ours(t):
        stars = [scale_xy(1.1 + sin(t / 9 + 7 * k), 1, star(20, "solid", c)) for *_, k, c in things]
        return placed(stars, drifted(things, t))

    def theirs(pygame, window, t):
        for x, y, k, color in drifted(things, t):
            across = 1.1 + sin(t / 9 + 7 * k)
            smooth_polygon(pygame, window, color, [(x + a * across, y + b) for a, b in ring])

    return ours, theirs
