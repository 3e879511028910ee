"""Scenes of lines."""

from math import cos, sin

from fishy.image import circle, place_image, scene_line
from tests.benchmarks.classroom.stage import HEIGHT, WIDTH, blank, scattered, scene


def folded(strokes, picture):
    for x1, y1, x2, y2, color in strokes:
        picture = scene_line(picture, x1, y1, x2, y2, color)
    return picture


def draw_all(pygame, window, strokes):
    for x1, y1, x2, y2, color in strokes:
        pygame.draw.aaline(window, color, (x1, y1), (x2, y2))


def short_strokes(count):
    return tuple(
        (x, y, x + 12 * cos(k * 40), y + 12 * sin(k * 40), color)
        for x, y, k, color in scattered(count)
    )


@scene(300, "{} long lines that stand still, and one moving dot")
def still_lines(count):
    strokes = [(x, y, k * WIDTH, k * 7919 % HEIGHT, color) for x, y, k, color in scattered(count)]

    def ours(t):
        return place_image(circle(8, "solid", "red"), t % WIDTH, 300, folded(strokes, blank()))

    def theirs(pygame, window, t):
        draw_all(pygame, window, strokes)
        pygame.draw.aacircle(window, "red", (t % WIDTH, 300), 8)

    return ours, theirs


@scene(10_000, "A kept painting of {} short strokes, gaining one a frame")
def painting(count):
    strokes = short_strokes(count + 5000)
    picture = folded(strokes[:count], blank())

    def ours(t):
        nonlocal picture
        picture = scene_line(picture, *strokes[count + t])
        return picture

    return ours, lambda pygame, window, t: draw_all(pygame, window, strokes[: count + t])


@scene(2000, "{} strokes folded from a tuple in each frame")
def strokes(count):
    strokes = short_strokes(count + 5000)
    return (
        lambda t: folded(strokes[: count + t // 4], blank()),
        lambda pygame, window, t: draw_all(pygame, window, strokes[: count + t // 4]),
    )


@scene(100, "{} long lines whose ends all move")
def moving_lines(count):
    things = scattered(count)

    def strokes(t):
        return [
            ((x + t * 1.3) % WIDTH, y, (k * WIDTH + t * k) % WIDTH, (k * 7919 + t) % HEIGHT, color)
            for x, y, k, color in things
        ]

    return (
        lambda t: folded(strokes(t), blank()),
        lambda pygame, window, t: draw_all(pygame, window, strokes(t)),
    )
