"""The two ways that a game ends."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Tone, World

from .art import cards
from .screen import Screen
from .sounds import note

if TYPE_CHECKING:
    from .pond import Pond

FANFARE = 72  # ticks for the tune to play and the card to come up; after that, all is still


@frozen
class Ending(Screen):
    """The `pond` as the game ended, `ticks` ago. An ending is `Won` or `Eaten`."""

    pond: Pond
    ticks: int = 0

    tune: ClassVar[tuple[float, ...]]

    @property
    def score(self) -> int:
        """The final score."""
        return self.pond.score

    def on_tick(self) -> World:
        return evolve(self, ticks=self.ticks + 1) if self.ticks < FANFARE else self

    def on_key(self, key: str) -> World:
        """Play again on `r`. Arrows are noted, so that one held down steers the next game.

        >>> from . import Pond
        >>> Eaten(Pond.start(1)).on_key("up").on_key("r").player.held
        frozenset({'up'})
        """
        return self.pond.again() if key.lower() == "r" else evolve(self, pond=self.pond.on_key(key))

    def on_release(self, key: str) -> World:
        return evolve(self, pond=self.pond.on_release(key))

    def to_score(self) -> Mapping[str, int]:
        return self.pond.to_score()

    def to_play(self) -> tuple[Tone, ...]:
        return note(self.tune, self.ticks, ticks_per_note=8)


@frozen
class Won(Ending):
    """The player has outgrown every fish."""

    tune: ClassVar[tuple[float, ...]] = (392, 523, 659, 784, 784, 659, 1047, 1047)

    def draw(self, best: int | None) -> Image:
        return cards.won(self.pond, self.ticks, best)


@frozen
class Eaten(Ending):
    """A larger fish has caught the player."""

    tune: ClassVar[tuple[float, ...]] = (311, 294, 277, 262, 196, 196)

    def draw(self, best: int | None) -> Image:
        return cards.eaten(self.pond, self.ticks, best)
