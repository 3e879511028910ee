"""A new kind of fish for Fishy!, added without editing the game.

A fish says how it moves and how it looks. The pond copies the examples in its `species`, so
eels keep coming, in this game and the next.
"""

from __future__ import annotations

from typing import Self

from attrs import evolve, frozen

from fishy import big_bang
from fishy.games.pond import SPECIES, BackgroundFish, PlayerFish, Pond, Vector
from fishy.image import Image, circle, ellipse, flip_horizontal, overlay, overlay_offset


@frozen
class Eel(BackgroundFish):
    """A thin fish that slants up and down as it crosses, by `climb` pixels a tick."""

    climb: float = 1.5

    roundness = 0.25

    def tick(self) -> Self:
        """Return this eel a little further on. It turns at the surface and at the sand.

        >>> Eel(Vector(400, 300), Vector(2, 0)).tick().position
        Vector(x=402, y=301.5)
        """
        top, bottom = self.depths
        climb = self.climb if top <= self.position.y + self.climb <= bottom else -self.climb
        turned = evolve(self, climb=climb, velocity=Vector(self.velocity.x, climb))
        return super(Eel, turned).tick()

    def draw(self, player: PlayerFish) -> Image:
        """Return its picture, which is red while it can eat the player.

        >>> Eel(size=80).draw(PlayerFish(size=40)).pixel(40, 10)
        (220, 20, 60, 255)
        """
        color = "crimson" if self.can_eat(player) else "palegreen"
        body = ellipse(self.size, self.height, "solid", color)
        pupil, white = self.size / 30, self.size / 16
        eye = overlay(circle(pupil, "solid", "black"), circle(white, "solid", "white"))
        eel = overlay_offset(eye, -0.3 * self.size, 0, body)
        return flip_horizontal(eel) if self.faces_left else eel


world = Pond.start(seed=1, species=(*SPECIES, Eel()))

if __name__ == "__main__":
    big_bang(world)
