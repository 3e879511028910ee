"""The first phase: the game's name and its keys."""

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control

from .arena import Arena
from .art import cards
from .countdown import Countdown
from .phase import Phase

START_KEYS = ("\r", " ")


@frozen
class Title(Phase):
    """The game's name and its keys, in front of the round that is waiting."""

    controls = (Control(START_KEYS, "start"),)

    arena: Arena
    age: int = 0

    def on_tick(self) -> Phase:
        return evolve(self, age=self.age + 1)

    def on_key(self, key: str) -> Phase:
        """Start the count on Enter or Space.

        >>> Title(Arena.start(1)).on_key(" ")
        Countdown(arena=Arena(...), age=0)
        """
        return Countdown(self.arena) if key in START_KEYS else self

    def draw(self, best: int | None) -> Image:
        entrants = tuple(cards.Entrant(worm.name, worm.pilot.keys) for worm in self.arena.worms)
        return cards.title(entrants, self.age, best)
