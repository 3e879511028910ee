from attrs import evolve, frozen

from fishy import World, big_bang
from fishy.image import circle, empty_scene, place_images, rectangle, text

PUSH = {"w": -5, "s": 5}


@frozen
class Pong(World):
    x: int = 100
    y: int = 60
    dx: int = -6
    dy: int = 4
    bat: int = 90
    held: frozenset = frozenset()
    misses: int = 0

    tick_rate = 1 / 30

    def on_tick(self):
        bat = self.bat
        for key in self.held:
            bat += PUSH.get(key, 0)
        if self.x < 0:
            return Pong(held=self.held, misses=self.misses + 1)
        is_hit = self.x < 16 and abs(self.y - bat) < 30
        dx = 6 if is_hit else -6 if self.x > 230 else self.dx
        dy = self.dy if 0 < self.y + self.dy < 180 else -self.dy
        return evolve(self, x=self.x + dx, y=self.y + dy, dx=dx, dy=dy, bat=min(max(bat, 0), 180))

    def on_key(self, key):
        return evolve(self, held=self.held | {key})

    def on_release(self, key):
        return evolve(self, held=self.held - {key})

    def to_draw(self):
        lives = text("o" * (9 - self.misses % 9), 16, "gray")
        things = [circle(6, "solid", "white"), rectangle(8, 50, "solid", "white"), lives]
        places = [(self.x, self.y), (6, self.bat), (120, 12)]
        return place_images(things, places, empty_scene(240, 180, "black"))


if __name__ == "__main__":
    big_bang(Pong())
