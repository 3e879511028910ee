"""A traffic light as a union of classes: each colour knows which comes next, with no `if`.

>>> Red().on_tick().on_tick()
Yellow()
"""

from abc import ABC, abstractmethod

from attrs import frozen

from fishy import World, big_bang
from fishy.image import Image, above, circle, empty_scene, overlay, rounded_rectangle, square


def bulb(color: str) -> Image:
    """Draw one bulb, with room around it."""
    return overlay(circle(34, "solid", color), square(84, "solid", "transparent"))


DARK = bulb("#3a3f47")


@frozen
class Light(World, ABC):
    """A light is one of `Red`, `Green` and `Yellow`. Each stays for its own `tick_rate`."""

    name = "Traffic light"

    @abstractmethod
    def bulbs(self) -> Image:
        """Draw the three bulbs."""

    def to_draw(self) -> Image:
        """Draw the bulbs in their box."""
        box = rounded_rectangle(100, 268, 20, "solid", "#1b1e23")
        return overlay(self.bulbs(), box, empty_scene(220, 320, "light sky blue"))


@frozen
class Red(Light):
    """Stop."""

    tick_rate = 3

    def on_tick(self) -> Light:
        return Green()

    def bulbs(self) -> Image:
        return above(bulb("red"), DARK, DARK)


@frozen
class Green(Light):
    """Go."""

    tick_rate = 3

    def on_tick(self) -> Light:
        return Yellow()

    def bulbs(self) -> Image:
        return above(DARK, DARK, bulb("lime green"))


@frozen
class Yellow(Light):
    """Stop if you can."""

    tick_rate = 1

    def on_tick(self) -> Light:
        return Red()

    def bulbs(self) -> Image:
        return above(DARK, bulb("gold"), DARK)


if __name__ == "__main__":
    big_bang(Red())
