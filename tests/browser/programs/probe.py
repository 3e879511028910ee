"""Prints its input. "!" fails, "?" asks and exits, and "x" scores."""

import sys

from attrs import evolve, frozen

from fishy import Tone, World, big_bang
from fishy.image import empty_scene, place_image, square


@frozen
class Probe(World):
    ticks: int = 0
    points: int = 0
    is_humming: bool = False

    name = "</title><script>document.body.remove()</script> & co"
    tick_rate = 0.05

    def on_tick(self):
        return evolve(self, ticks=self.ticks + 1)

    def on_key(self, key):
        print(f"+{key!r}")
        if key == "!":
            raise ValueError("<b>no</b> shouting")
        if key == "?":
            print(input("Who?"))
            sys.exit()
        return evolve(self, points=self.points + (key == "x"), is_humming=key == "h")

    def on_release(self, key):
        print(f"-{key!r}")
        return self

    def on_mouse(self, x, y, event):
        print(event, x, y)
        return self

    def on_wheel(self, x, y, steps):
        print("wheel", x, y, steps)
        return self

    def on_right_click(self, x, y):
        print("right", x, y)
        return self

    def to_play(self):
        return [Tone(440)] * self.is_humming

    def to_score(self):
        return {"points": self.points}

    def to_draw_best(self, best):
        if self.ticks == 0:
            print("best", dict(best))
        return self.to_draw()

    def to_draw(self):
        return place_image(square(10, "solid", "red"), self.ticks % 200, 5, empty_scene(200, 100))


if __name__ == "__main__":
    big_bang(Probe())
