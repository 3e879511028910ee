"""The last phase: the ranking after a round."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from attrs import frozen

from fishy.image import Image
from fishy.universe import Control, Tone

from .art import cards
from .countdown import Countdown
from .grid import Cell
from .phase import Phase
from .worm import Worm

if TYPE_CHECKING:  # an arena ends in a GameOver, which holds that arena
    from .arena import Arena


@frozen
class GameOver(Phase):
    """The round as it ended. Once the dust has settled, the ranking covers it."""

    controls = (Control(("r",), "play again"),)

    arena: Arena

    @property
    def worms(self) -> tuple[Worm, ...]:
        """The worms at the end, living and dead."""
        return self.arena.worms

    @property
    def apples(self) -> frozenset[Cell]:
        """The apples at the end."""
        return self.arena.apples

    @property
    def stones(self) -> frozenset[Cell]:
        """The stones at the end."""
        return self.arena.stones

    def ranking(self) -> list[tuple[int, Worm]]:
        """Return the worms, best first, each with its place. Equal scores share a place.

        >>> from .arena import Arena
        >>> worms = tuple(Worm([(0, 0)], score=score) for score in (2, 5, 5))
        >>> [(place, worm.score) for place, worm in GameOver(Arena(worms)).ranking()]
        [(1, 5), (1, 5), (3, 2)]
        """
        ranked = sorted(self.worms, key=lambda worm: -worm.score)
        return [(1 + sum(other.score > worm.score for other in ranked), worm) for worm in ranked]

    def on_tick(self) -> Phase:
        return GameOver(self.arena.fade()) if self.arena.traces else self

    def on_key(self, key: str) -> Phase:
        """Play again on R, and on no other key: the players may still be steering.

        >>> from .arena import Arena
        >>> over = GameOver(Arena.start(1))
        >>> over.on_key("up") == over, over.on_key("r")
        (True, Countdown(...))
        """
        return Countdown(self.arena.rematch()) if key.lower() == "r" else self

    def to_play(self) -> Iterable[Tone]:
        return self.arena.to_play()

    def to_score(self) -> Mapping[str, int]:
        return self.arena.to_score()

    def draw(self, best: int | None) -> Image:
        if self.arena.traces:
            return self.arena.draw(best)
        ranking = [(rank, self.arena.entry_for(worm)) for rank, worm in self.ranking()]
        return cards.with_ranking(ranking, self.arena.draw(best))
