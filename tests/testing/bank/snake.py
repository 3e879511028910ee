from attrs import evolve, frozen

from fishy import Game, Rng, World, big_bang
from fishy.image import circle, empty_scene, overlay, place_image, text

SIDE, CELL = 8, 30
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
GRASS = empty_scene(SIDE * CELL, SIDE * CELL, "pale green")


def free_cell(rng, taken):
    while True:
        x, rng = rng.integer(0, SIDE - 1)
        y, rng = rng.integer(0, SIDE - 1)
        if (x, y) not in taken:
            return (x, y), rng


@frozen
class Title(World):
    seed: int

    def on_key(self, key):
        return Snake(Rng(self.seed)) if key == "\r" else self

    def to_draw(self):
        return overlay(text("Press Enter", 24, "dark green"), GRASS)


@frozen
class Snake(World):
    rng: Rng
    body: tuple = ((2, 4), (1, 4))
    heading: str = "right"
    food: tuple = (5, 4)

    tick_rate = 0.15

    def on_tick(self):
        (x, y), (dx, dy) = self.body[0], STEPS[self.heading]
        head = ((x + dx) % SIDE, (y + dy) % SIDE)
        food, rng = free_cell(self.rng, (head, *self.body))  # in case it is needed
        if head in self.body[2:] or len(self.body) > 30:
            return Title(rng.seed)
        if head == self.food:
            return evolve(self, body=(head, *self.body), food=food, rng=rng)
        return evolve(self, body=(head, *self.body[:-1]))

    def on_key(self, key):
        return evolve(self, heading=key) if key in STEPS else self

    def to_draw(self):
        scene = GRASS
        for x, y in (self.food, *self.body):
            ball = circle(14, "solid", "red" if (x, y) == self.food else "dark green")
            scene = place_image(ball, (x + 0.5) * CELL, (y + 0.5) * CELL, scene)
        return scene


if __name__ == "__main__":
    big_bang(Game("snake", Title))
