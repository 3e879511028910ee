"""What the game's four worlds have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from fishy.image import Image
from fishy.universe import World

from .rules import TICKS_PER_SECOND


class Phase(World, ABC):
    """A world of Fishy!: the `Title`, a `Pond` in play, `Won` or `Eaten`."""

    __slots__ = ()

    name = "Fishy!"
    tick_rate = 1 / TICKS_PER_SECOND

    @abstractmethod
    def draw(self, best: int | None) -> Image:
        """Return the picture, with the best score if there is one."""

    def to_draw(self) -> Image:
        return self.draw(None)

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return self.draw(best.get("score"))
