"""Catch the apples: the game that docs/tutorial.md builds."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy import Game, Rng, World, big_bang
from fishy.image import Image, circle, empty_scene, overlay, place_images, rectangle, text

WIDTH, HEIGHT = 300, 400
GRAVITY, STRIDE, REACH = 0.25, 30, 40
SKY = empty_scene(WIDTH, HEIGHT, "light blue")
APPLE, BASKET = circle(12, "solid", "crimson"), rectangle(2 * REACH, 20, "solid", "sienna")


@frozen
class Apple:
    """An apple at (x, y), falling `speed` pixels a tick."""

    x: int
    y: float = 0
    speed: float = 0

    def fall(self) -> Apple:
        """Return this apple one tick later: lower, and a little faster.

        >>> Apple(50, y=100, speed=2).fall()
        Apple(x=50, y=102, speed=2.25)

        """
        return evolve(self, y=self.y + self.speed, speed=self.speed + GRAVITY)


@frozen
class Catch(World):
    """The game in play: one apple, and the x of a basket on the ground."""

    apple: Apple
    rng: Rng
    basket: int = WIDTH // 2
    score: int = 0

    @classmethod
    def start(cls, seed: int) -> Catch:
        """Return a new game, whose first apple is an easy one."""
        return cls(Apple(WIDTH // 2), Rng(seed))

    def on_tick(self) -> World:
        if self.apple.y < HEIGHT - 30:
            return evolve(self, apple=self.apple.fall())
        if abs(self.apple.x - self.basket) > REACH:
            return GameOver(self.score, self.rng)
        x, rng = self.rng.integer(20, WIDTH - 20)
        return evolve(self, apple=Apple(x), rng=rng, score=self.score + 1)

    def on_key(self, key: str) -> World:
        step = {"left": -STRIDE, "right": STRIDE}.get(key, 0)
        return evolve(self, basket=min(max(self.basket + step, 0), WIDTH))

    def to_draw(self) -> Image:
        places = [(30, 30), (self.basket, HEIGHT - 10), (self.apple.x, self.apple.y)]
        return place_images([text(str(self.score), 28, "navy"), BASKET, APPLE], places, SKY)


@frozen
class GameOver(World):
    """An apple has hit the ground."""

    score: int
    rng: Rng

    def on_key(self, key: str) -> World:
        return Catch.start(self.rng.seed) if key == "r" else self

    def to_draw(self) -> Image:
        return overlay(text(f"You caught {self.score}.\nPress r.", 28, "navy"), SKY)


if __name__ == "__main__":
    big_bang(Game("catch", Catch.start))
