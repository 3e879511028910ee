from attrs import frozen

from fishy import Rng, World, big_bang
from fishy.image import circle, empty_scene, place_image

COLORS = ("brown", "orange", "red", "purple", "black")


@frozen
class Mole(World):
    rng: Rng
    x: int = 300
    y: int = 200
    score: int = 0

    def on_mouse(self, x, y, event):
        if event != "button-down" or abs(x - self.x) > 10 or abs(y - self.y) > 10:
            return self
        x, rng = self.rng.integer(10, 390)
        y, rng = rng.integer(10, 290)
        return Mole(rng, x, y, self.score + 1)

    def to_draw(self):
        mole = circle(10, "solid", COLORS[min(self.score // 2, 4)])
        return place_image(mole, self.x, self.y, empty_scene(400, 300, "yellow green"))


if __name__ == "__main__":
    big_bang(Mole(Rng(4)))
