"""What the scenes share."""

import random
from math import cos, sin

from fishy.image import empty_scene, place_images

WIDTH, HEIGHT = 800, 600
SCENES = {}


def scene(count, title):
    """List a scene under its function's name, with its usual number of parts."""

    def listed(function):
        SCENES[function.__name__] = (function, count, title.format(f"{count:,}"))
        return function

    return listed


def blank():
    return empty_scene(WIDTH, HEIGHT)


def placed(images, things):
    """Return the pictures on white, where the things are."""
    return place_images(images, [thing[:2] for thing in things], blank())


def scattered(count):
    """Return some things, each as x, y, a number from 0 to 1, and a colour."""
    dice = random.Random(1)
    return [
        (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.random(), tuple(dice.randbytes(3)))
        for _ in range(count)
    ]


def drifted(things, t):
    return [((x + t * (1 + 2 * k)) % WIDTH, y, k, color) for x, y, k, color in things]


def turned(points, radians, x, y):
    c, s = cos(radians), sin(radians)
    return [(x + c * a + s * b, y - s * a + c * b) for a, b in points]


def smooth_polygon(pygame, window, color, points):
    pygame.draw.polygon(window, color, points)
    pygame.draw.aalines(window, color, True, points)


def blit_centred(window, surface, x, y):
    window.blit(surface, (x - surface.width / 2, y - surface.height / 2))
