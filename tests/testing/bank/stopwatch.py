import time

from attrs import evolve, frozen

from fishy import World, big_bang
from fishy.image import empty_scene, overlay, text


@frozen
class Stopwatch(World):
    seconds: int = 0
    is_running: bool = True

    tick_rate = 1

    def on_tick(self):
        return evolve(self, seconds=self.seconds + self.is_running)

    def on_key(self, key):
        if key in (" ", "space"):
            return evolve(self, is_running=not self.is_running)
        return Stopwatch() if key == "0" else self

    def to_draw(self):
        words = time.strftime("%M:%S", time.gmtime(self.seconds))
        return overlay(text(words, 48, "lime"), empty_scene(220, 140, "black"))


if __name__ == "__main__":
    big_bang(Stopwatch())
