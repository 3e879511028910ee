"""The phase before the game."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, World

from .art import cards
from .phase import Phase
from .player import ARROWS
from .pond import Pond
from .rules import STANDARD, Rules


@frozen
class Title(Phase):
    """The title and the keys, shown for `ticks` so far, with the `pond` that waits behind them."""

    pond: Pond
    ticks: int = 0

    controls = (Control((" ", "\r"), "dive in"), Control(ARROWS, "dive in and swim"))

    @classmethod
    def start(cls, seed: int, *, rules: Rules = STANDARD) -> Title:
        """Return the game's first world.

        >>> Title.start(7).pond == Pond.start(7)
        True
        """
        return cls(Pond.start(seed, rules=rules))

    def on_tick(self) -> World:
        return evolve(self, ticks=self.ticks + 1)

    def on_key(self, key: str) -> World:
        """Start on Space, Enter or an arrow. The arrow steers at once.

        >>> Title.start(7).on_key("left") == Pond.start(7).on_key("left")
        True
        """
        return self.pond.on_key(key) if key.lower() in {" ", "\r", *ARROWS} else self

    def on_mouse(self, x: int, y: int, event: str) -> World:
        return self.pond if event == "button-down" else self

    def draw(self, best: int | None) -> Image:
        snacks = [snack.draw(self.pond.player) for snack in self.pond.menu]
        return cards.title(snacks, self.ticks, best)
