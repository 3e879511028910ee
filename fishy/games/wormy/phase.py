"""What the game's four worlds have in common. Each is a phase, which ends by returning the next.

Title → Countdown → Arena → GameOver
            ↑                  │
            └──────────────────┘
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from fishy.image import Image
from fishy.universe import World

from .rules import TICKS_PER_SECOND


class Phase(World, ABC):
    """A part of the game: the `Title`, a `Countdown`, an `Arena` in play, or `GameOver`."""

    __slots__ = ()

    name = "Fossil Worms"
    tick_rate = 1 / TICKS_PER_SECOND

    @abstractmethod
    def draw(self, best: int | None) -> Image:
        """Return the picture, with the best score if there is one."""

    def to_draw(self) -> Image:
        return self.to_draw_best({})

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return self.draw(best.get("score"))
