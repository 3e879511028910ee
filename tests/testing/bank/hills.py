from attrs import evolve, frozen

from fishy import Rng, World, big_bang
from fishy.image import circle, empty_scene, place_image, rectangle


def ground(column):
    """The same column is always as high, so the land needs no field."""
    return Rng(column).integer(20, 80)[0]


@frozen
class Hills(World):
    steps: int = 0
    height: int = 90

    def on_tick(self):
        return Hills(self.steps + 1, max(self.height - 3, ground(self.steps // 10 + 1)))

    def on_key(self, key):
        return evolve(self, height=min(self.height + 40, 170)) if key == "up" else self

    def to_draw(self):
        scene = empty_scene(240, 180, "sky blue")
        for column in range(7):
            hill = rectangle(40, 2 * ground(self.steps // 10 + column), "solid", "forest green")
            scene = place_image(hill, 20 + 40 * column - self.steps % 10 * 4, 180, scene)
        return place_image(circle(8, "solid", "red"), 40, 172 - self.height, scene)


if __name__ == "__main__":
    big_bang(Hills())
