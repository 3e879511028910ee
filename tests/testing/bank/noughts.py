from attrs import frozen

from fishy import World, big_bang
from fishy.image import empty_scene, place_image, text

CELL = 60


@frozen
class Noughts(World):
    marks: str = " " * 9

    def on_mouse(self, x, y, event):
        place = min(y // CELL, 2) * 3 + min(x // CELL, 2)
        if event != "button-down" or self.marks[place] != " ":
            return self
        return Noughts(self.marks[:place] + "X" + self.marks[place + 1 :]).answered()

    def answered(self):
        if " " not in self.marks:
            return self
        place = 4
        while self.marks[place] != " ":
            place = (place + 1) % 9
        return Noughts(self.marks[:place] + "O" + self.marks[place + 1 :])

    def on_key(self, key):
        return Noughts() if key == "n" else self

    def to_draw(self):
        scene = empty_scene(3 * CELL + 4, 3 * CELL + 4, "ivory")
        for place, mark in enumerate(self.marks):
            x, y = (place % 3 + 0.5) * CELL, (place // 3 + 0.5) * CELL
            scene = place_image(text(mark, 44, "navy"), x, y, scene)
        return scene


if __name__ == "__main__":
    big_bang(Noughts())
