from attrs import frozen

from fishy import World, big_bang
from fishy.image import empty_scene, overlay, text

SLIDES = ("Hello", "Classes", "Methods", "Questions?")


@frozen
class Slides(World):
    number: int = 0

    tick_rate = 5

    def on_tick(self):
        return Slides((self.number + 1) % len(SLIDES))

    def on_key(self, key):
        if key.upper() == "HOME":
            return Slides()
        return Slides(int(key) - 1) if key in ("1", "2", "3", "4") else self

    def to_draw(self):
        return overlay(text(SLIDES[self.number], 32, "white"), empty_scene(240, 160, "maroon"))


if __name__ == "__main__":
    big_bang(Slides())
