"""The prize for growing up, which also keeps one giant from ruling a whole round."""

from attrs import evolve, frozen

from fishy.image import Image

from .. import sounds
from ..art import creatures
from ..fish import Fish
from ..food import Food
from ..player import PlayerFish
from .rules import FULL_GROWN, PRIZE


@frozen
class Crown(Food):
    """Food that a player is given once it is full grown. It then starts small again."""

    tune = sounds.FANFARE

    def is_edible_by(self, fish: Fish) -> bool:
        """Is that fish full grown?

        >>> Crown().is_edible_by(PlayerFish(size=79)), Crown().is_edible_by(PlayerFish(size=80))
        (False, True)
        """
        return fish.size >= FULL_GROWN

    def feed(self, player: PlayerFish) -> PlayerFish:
        return evolve(player, size=player.rules.starting_size)

    @property
    def points(self) -> int:
        return PRIZE

    def draw(self, player: PlayerFish) -> Image:
        """Return a crown.

        >>> Crown(size=32).draw(PlayerFish()).width
        32
        """
        return creatures.crown(round(self.size))
