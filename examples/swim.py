"""A fish. Run this, steer with Up and Down, and change SPEED as it swims."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy import World, big_bang
from fishy.image import Image, circle, ellipse, empty_scene, place_images, rotate, triangle

WIDTH, HEIGHT, SPEED = 480, 300, 4
SEA = empty_scene(WIDTH, HEIGHT, "light blue")
EYE, BODY = circle(4, "solid", "navy"), ellipse(64, 40, "solid", "orange")
TAIL = rotate(-90, triangle(34, "solid", "tomato"))


@frozen
class Swim(World):
    """A fish at (x, y)."""

    x: int = 0
    y: int = HEIGHT // 2

    def on_tick(self) -> World:
        """Swim to the right, and come round again.

        >>> Swim(x=WIDTH - SPEED).on_tick().x
        0
        """
        return evolve(self, x=(self.x + SPEED) % WIDTH)

    def on_key(self, key: str) -> World:
        """Rise or dive.

        >>> [Swim(y=100).on_key(key).y for key in ("up", "down", "a")]
        [80, 120, 100]
        """
        return evolve(self, y=self.y + {"up": -20, "down": 20}.get(key, 0))

    def to_draw(self) -> Image:
        x, y = self.x, self.y
        places = [(x + 18, y - 5), (x, y), (x - 36, y)]
        return place_images([EYE, BODY, TAIL], places, SEA)


if __name__ == "__main__":
    big_bang(Swim())
