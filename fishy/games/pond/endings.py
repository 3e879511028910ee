"""The two ways that a game ends."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Tone, World

from . import sounds, staging
from .art import cards
from .phase import Phase
from .player import ARROWS

if TYPE_CHECKING:  # a pond ends in an ending, which holds the pond
    from .pond import Pond

LAST_TICK = 72  # by then the tune has played and the card has come up, and all is still


@frozen
class Ending(Phase):
    """The `pond` as the game ended, `ticks` ago. An ending is `Won` or `Eaten`."""

    pond: Pond
    ticks: int = 0

    tune: ClassVar[sounds.Tune]
    controls = (Control(("r",), "play again"), Control(ARROWS, "hold for the next game"))

    @property
    def score(self) -> int:
        """The final score."""
        return self.pond.score

    def on_tick(self) -> World:
        return evolve(self, ticks=self.ticks + 1) if self.ticks < LAST_TICK else self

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
        return sounds.note(self.tune, self.ticks, ticks_per_note=8)

    def _last_moment(self, best: int | None) -> cards.Moment:
        pond, player = self.pond, self.pond.player
        return cards.Moment(
            others=staging.others(player, pond.fish, pond.snacks),
            places=[(at.x, at.y) for at in player.places],
            faces_left=player.faces_left,
            standing=staging.standing(player, pond.fish, pond.score, best),
            ticks=pond.ticks,
        )


@frozen
class Won(Ending):
    """The player has outgrown every fish."""

    tune = sounds.FANFARE

    def draw(self, best: int | None) -> Image:
        winner = staging.itself(self.pond.player)
        return cards.won(self._last_moment(best), winner, self.ticks)


@frozen
class Eaten(Ending):
    """A larger fish has caught the player."""

    tune = sounds.DIRGE

    def draw(self, best: int | None) -> Image:
        _, deepest = self.pond.player.depths
        return cards.eaten(self._last_moment(best), deepest, self.ticks)
