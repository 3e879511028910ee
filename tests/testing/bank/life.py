from collections import Counter

from attrs import frozen

from fishy import World, big_bang
from fishy.image import empty_scene, place_image, square

SIDE, CELL = 8, 24
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


@frozen
class Life(World):
    cells: frozenset = frozenset({(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)})

    tick_rate = 0.2

    def on_tick(self):
        near = Counter(
            ((x + dx) % SIDE, (y + dy) % SIDE) for x, y in self.cells for dx, dy in AROUND
        )
        alive = (cell for cell, n in near.items() if n == 3 or (n == 2 and cell in self.cells))
        return Life(frozenset(alive))

    def on_mouse(self, x, y, event):
        return Life(self.cells ^ {(x // CELL, y // CELL)}) if event == "button-down" else self

    def to_draw(self):
        scene, block = empty_scene(SIDE * CELL, SIDE * CELL), square(CELL - 2, "solid", "purple")
        for x, y in self.cells:
            scene = place_image(block, (x + 0.5) * CELL, (y + 0.5) * CELL, scene)
        return scene


if __name__ == "__main__":
    big_bang(Life())
