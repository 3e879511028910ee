from attrs import evolve, frozen

from fishy import Rng, World, big_bang
from fishy.image import circle, empty_scene, place_image, rectangle


@frozen
class Drop:
    x: int
    y: int = 0


def new_drop(rng):
    x, rng = rng.integer(0, 240)
    return Drop(x), rng


@frozen
class Rain(World):
    rng: Rng
    drops: tuple = ()
    umbrella: int = 120

    def on_tick(self):
        drops = tuple(Drop(drop.x, drop.y + 8) for drop in self.drops if drop.y < 180)
        is_due, rng = self.rng.chance(0.2)
        if not is_due:
            return evolve(self, drops=drops, rng=rng)
        drop, rng = new_drop(rng)
        return Rain(rng, (*drops, drop), self.umbrella)

    def on_key(self, key):
        step = {"a": -20, "d": 20}.get(key.lower(), 0)
        return evolve(self, umbrella=(self.umbrella + step) % 240)

    def to_draw(self):
        scene = empty_scene(240, 180, "slate gray")
        for drop in self.drops:
            scene = place_image(circle(5, "solid", "light blue"), drop.x, drop.y, scene)
        return place_image(rectangle(60, 10, "solid", "yellow"), self.umbrella, 160, scene)


if __name__ == "__main__":
    big_bang(Rain(Rng(2)))
