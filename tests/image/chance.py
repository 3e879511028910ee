"""Seeded random pictures of every kind, with crops, opacity and turns."""

import random

from PIL import Image as Pillow

from fishy.image import *  # noqa: F403

# ruff: noqa: F405


def write_bitmap(path):
    """Write a picture of flat patches, one of them clear and one translucent, for `Chance`."""
    patches = Pillow.new("RGBA", (48, 36), (230, 120, 20, 255))
    patches.paste((20, 60, 200, 255), (0, 0, 20, 18))
    patches.paste((0, 0, 0, 0), (20, 18, 36, 36))
    patches.paste((0, 160, 60, 120), (34, 0, 48, 18))
    patches.save(path)
    return str(path)


class Chance(random.Random):
    """Makes the same pictures from the same seed."""

    def __init__(self, seed, bitmap_path):
        super().__init__(seed)
        self.path = bitmap_path

    def length(self, most=70):
        return self.choice([self.randint(1, most), self.uniform(0, most), self.randint(2, 99) / 2])

    def spot(self, most=70):
        return self.length(most) - 15, self.length(most) - 15

    def color(self):
        opacity = self.choice([255, 255, 255, 128, self.randrange(256)])
        return self.randrange(256), self.randrange(256), self.randrange(256), opacity

    def shape(self):
        size, look = self.length, (self.choice(["solid", "solid", "outline"]), self.color())
        makers = [
            lambda: circle(size(45), *look),
            lambda: ellipse(size(), size(), *look),
            lambda: rectangle(size(), size(), *look),
            lambda: square(size(), *look),
            lambda: rounded_rectangle(size(), size(), size(20), *look),
            lambda: triangle(size(), *look),
            lambda: regular_polygon(size(20), self.randint(3, 9), *look),
            lambda: star(size(40), *look),
            lambda: radial_star(self.randint(2, 9), size(15), size(40), *look),
            lambda: polygon([self.spot() for _ in range(self.randint(3, 8))], *look),
            lambda: line(*self.spot(), look[1]),
            lambda: text(self.words(), 6 + size(40), look[1], bold=self.random() < 0.3),
            lambda: bitmap(self.path),
        ]
        return empty_image if self.random() < 0.02 else self.choice(makers)()

    def words(self):
        return "".join(self.choices("Hjf Wé1.Ж→\n", k=self.randint(0, 5)))

    def picture(self, depth=3):
        if depth == 0:
            return self.shape()

        def part():
            return self.picture(self.randrange(depth))

        def parts():
            return [part() for _ in range(self.randint(2, 4))]

        makers = [
            lambda: self.choice([overlay, underlay, beside, above])(*parts()),
            lambda: beside_align("top", *[part()] * 3),
            lambda: overlay_xy(part(), *self.spot(), part()),
            lambda: rotate(self.choice([90, 45, 180, self.uniform(0, 360)]), part()),
            lambda: rotate(self.uniform(0, 360), part()),
            lambda: scale(self.choice([2, 0.5, self.uniform(0.2, 3)]), part()),
            lambda: self.choice([flip_horizontal, flip_vertical, frame])(part()),
            lambda: crop(*self.spot(30), self.length(), self.length(), part()),
            lambda: place_image(part(), *self.spot(), part()),
            lambda: place_images([part(), part()], [self.spot(), self.spot()], self.background()),
            lambda: scene_line(part(), *self.spot(), *self.spot(), self.color()),
        ]
        return self.choice(makers)()

    def background(self):
        return empty_scene(30 + self.length(), 30 + self.length(), self.color())

    def scene(self, width, height, count=5):
        """Return a few pictures on a background."""
        spots = [(self.uniform(0, width), self.uniform(0, height)) for _ in range(count)]
        pictures = [self.picture(self.randint(0, 4)) for _ in spots]
        return place_images(pictures, spots, empty_scene(width, height, self.color()[:3]))
