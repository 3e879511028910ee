"""A new kind of snack for Fishy!, added without editing the game.

A snack says what it does to the player and how it looks. The pond asks it, so the pond needs
no change: put one on the menu, and more like it keep falling in.
"""

from attrs import evolve, frozen

from fishy import big_bang
from fishy.games.pond import MENU, PlayerFish, Pond, Snack
from fishy.image import Image, circle, overlay, overlay_offset


@frozen
class Pearl(Snack):
    """A snack that is worth a fortune, but is so hard to digest that the player shrinks."""

    value: int = 5000

    def feed(self, player: PlayerFish) -> PlayerFish:
        """Return the player a tenth smaller, but no smaller than it started.

        >>> PlayerFish(size=100).eat(Pearl()).size
        90.0
        """
        return evolve(player, size=max(player.size * 0.9, player.rules.starting_size))

    def draw(self, player: PlayerFish) -> Image:
        """Return a pink ball with a glint.

        >>> Pearl().draw(PlayerFish()).width
        26
        """
        radius = self.size / 2
        ball = overlay(circle(radius - 2, "solid", "mistyrose"), circle(radius, "solid", "hotpink"))
        return overlay_offset(circle(radius / 4, "solid", "white"), 4, 4, ball)

    @property
    def points(self) -> int:
        return self.value

    @property
    def caption(self) -> str:
        return f"A pearl! +{self.value:,}"


world = Pond.start(seed=1, menu=(*MENU, Pearl()))

if __name__ == "__main__":
    big_bang(world)
