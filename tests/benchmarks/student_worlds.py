"""Worlds as students write them, for `page_scenes`. They use only what release 377e5af has too."""

import random
from functools import cache
from math import cos, sin, tau

from attrs import evolve, frozen

from fishy import World
from fishy.image import *  # noqa: F403

# ruff: noqa: F405

WIDTH, HEIGHT = 800, 600
COLORS = ["tomato", "gold", "teal", "orchid", "navy", "seagreen", "orange", "slateblue"]


def scattered(count):
    """Return some things, each as x, y, a number from 0 to 1, and a colour."""
    dice = random.Random(1)
    return [
        (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.random(), dice.choice(COLORS))
        for _ in range(count)
    ]


THINGS = scattered(30_000)


@frozen
class Animation(World):
    """So many things, some ticks after the start."""

    count: int
    time: int = 0
    tick_rate = 1 / 60

    def on_tick(self):
        return evolve(self, time=self.time + 1)


class Sparks(Animation):
    """Sparks that grow and fade."""

    def to_draw(self):
        scene = empty_scene(WIDTH, HEIGHT, "black")
        for x, y, start, _ in THINGS[: self.count]:
            age = (start + self.time / 97.3) % 1
            spark = circle(2 + 10 * age, "solid", (255, 140, 0, int(255 * (1 - age))))
            scene = place_image(spark, x, y - 40 * age, scene)
        return scene


class Labels(Animation):
    """Labels that all change."""

    def to_draw(self):
        scene = empty_scene(WIDTH, HEIGHT)
        for x, y, start, color in THINGS[: self.count]:
            label = text(f"Score {int(start * 1_000_000) + self.time}", 16, color)
            scene = place_image(label, x, y, scene)
        return scene


def fish(color):
    body = overlay_offset(circle(2, "solid", "white"), -7, 2, ellipse(26, 14, "solid", color))
    return beside(rotate(-90, triangle(12, "solid", color)), body)


class Sprites(Animation):
    """Fish that swim, each built anew in every frame."""

    def to_draw(self):
        scene = empty_scene(WIDTH, HEIGHT, "lightblue")
        for x, y, speed, color in THINGS[: self.count]:
            scene = place_image(fish(color), (x + self.time * (1 + speed)) % WIDTH, y, scene)
        return scene


class Grid(Animation):
    """Squares in a grid, whose colours change."""

    def to_draw(self):
        return above(*[self.row(y) for y in range(self.count // 100)])

    def row(self, y):
        colors = [COLORS[(x * y + x + self.time) % 8] for x in range(100)]
        return beside(*[square(8, "solid", color) for color in colors])


class Stars(Animation):
    """Stars that turn by any angle."""

    def to_draw(self):
        scene = empty_scene(WIDTH, HEIGHT)
        for x, y, speed, color in THINGS[: self.count]:
            turned = rotate(self.time * (1 + speed), star(15, "solid", color))
            scene = place_image(turned, x, y, scene)
        return scene


class Needles(Animation):
    """Lines that swing."""

    def to_draw(self):
        scene = empty_scene(WIDTH, HEIGHT)
        for x, y, start, color in THINGS[: self.count]:
            angle = tau * start + self.time / 20
            scene = scene_line(scene, x, y, x + 30 * cos(angle), y + 30 * sin(angle), color)
        return scene


@cache
def meadow(count):
    scene = empty_scene(WIDTH, HEIGHT, "palegreen")
    for x, y, size, color in THINGS[:count]:
        scene = place_image(circle(2 + round(4 * size), "solid", color), x, y, scene)
    return scene


class Meadow(Animation):
    """Flowers in a background that is kept, and one fish in front."""

    def to_draw(self):
        return place_image(fish("navy"), self.time % WIDTH, 300, meadow(self.count))
