from attrs import evolve, frozen

from fishy import Rng, World, big_bang
from fishy.image import empty_scene, overlay, text


@frozen
class Dice(World):
    rng: Rng
    faces: tuple = (1, 1)

    def on_key(self, key):
        if key != " ":
            return self
        first, rng = self.rng.integer(1, 6)
        second, rng = rng.integer(1, 6)
        return evolve(self, faces=(first, second), rng=rng)

    def to_draw(self):
        words = text(f"{self.faces[0]} + {self.faces[1]}", 60, "white")
        return overlay(words, empty_scene(240, 160, "dark green"))


if __name__ == "__main__":
    big_bang(Dice(Rng(5)))
