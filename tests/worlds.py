"""Small worlds for testing the library."""

from attrs import evolve, frozen

from fishy import Game, Rng, Tone, World
from fishy.image import empty_scene, place_image, square
from fishy.universe import Option, Tuning, between


@frozen
class Log(World):
    """Counts ticks and remembers its input. "!" fails in a handler, "?" in drawing, "q" stops."""

    ticks: int = 0
    heard: tuple = ()

    tick_rate = 0.1

    def on_tick(self):
        return evolve(self, ticks=self.ticks + 1)

    def on_key(self, key):
        if key == "!":
            raise ValueError("no shouting")
        return evolve(self, heard=(*self.heard, f"+{key}"))

    def on_release(self, key):
        return evolve(self, heard=(*self.heard, f"-{key}"))

    def on_mouse(self, x, y, event):
        return self if event == "move" else evolve(self, heard=(*self.heard, (x, y, event)))

    def stop_when(self):
        return "+q" in self.heard

    def to_play(self):
        return (Tone(440),)

    def to_score(self):
        return {"score": self.heard.count("+x")}

    def to_draw(self):
        if "+?" in self.heard:
            raise ValueError("no questions")
        return place_image(square(10, "solid", "red"), 5 + self.ticks, 5, empty_scene(200, 100))


@frozen
class Rules(Tuning):
    stride: int = between(1, 100, default=3)
    wind: float = between(0, 10, default=0.5)


@frozen
class Walk(World):
    """A random walk, which depends on its seed, its rules and an option."""

    rng: Rng
    rules: Rules
    x: float

    @classmethod
    def start(cls, seed, *, rules, far):
        return cls(Rng(seed), rules, 1000 if far else 0)

    def on_tick(self):
        step, rng = self.rng.integer(0, self.rules.stride)
        return evolve(self, rng=rng, x=self.x + step + self.rules.wind)

    def on_key(self, key):
        return evolve(self, x=-self.x)

    def to_draw(self):
        return empty_scene(20, 20)


WALK = Game("walk", Walk.start, rules=Rules(), options=(Option("far", (False, True), "start far"),))


@frozen
class Whole:
    """An integer that is no int, as numpy's are."""

    value: int

    def __index__(self):
        return self.value


@frozen
class Mouser(Log):
    """Also remembers the wheel and the right button."""

    def on_wheel(self, x, y, steps):
        return evolve(self, heard=(*self.heard, (x, y, steps)))

    def on_right_click(self, x, y):
        return evolve(self, heard=(*self.heard, (x, y, "right")))
