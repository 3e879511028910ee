"""Press Run, and steer with Up and Down. Change SPEED as it plays. Then press Test."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy import World, big_bang
from fishy.image import Image, beside, ellipse, empty_scene, place_image, rotate, triangle

WIDTH, HEIGHT, SPEED = 480, 300, 4
SEA = empty_scene(WIDTH, HEIGHT, "light blue")
FISH = beside(rotate(-90, triangle(26, "solid", "tomato")), ellipse(60, 36, "solid", "orange"))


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

        >>> Swim(y=100).on_key("up").y, Swim(y=100).on_key("down").y
        (80, 120)
        """
        return evolve(self, y=self.y + {"up": -20, "down": 20}.get(key, 0))

    def to_draw(self) -> Image:
        return place_image(FISH, self.x, self.y, SEA)


if __name__ == "__main__":
    big_bang(Swim())
