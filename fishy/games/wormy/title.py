"""The first phase: the game's name, its keys, and the choice of one player or two."""

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, added

from .arena import Arena
from .art import cards
from .countdown import Countdown
from .phase import Phase
from .rules import CHOICES_TOP, WIDTH

START_KEYS = ("\r", " ")


@frozen
class Title(Phase):
    """The game's name and its keys, in front of the `arena` that is waiting.

    The `choices` are the rounds for one player and for two, which can be had instead.
    """

    controls = (
        Control(("1",), "play alone"),
        Control(("2",), "two players"),
        Control(START_KEYS, "start"),
    )

    arena: Arena
    age: int = 0
    choices: tuple[Arena, ...] = added(())

    def on_tick(self) -> Phase:
        return evolve(self, age=self.age + 1)

    def on_key(self, key: str) -> Phase:
        """Start the count on Enter or Space, or for the players that 1 or 2 chooses.

        >>> Title(Arena.start(1)).on_key(" ")
        Countdown(arena=Arena(...), age=0)
        """
        chosen = dict(zip(("1", "2"), self.choices, strict=False))
        if key in chosen:
            return Countdown(chosen[key])
        return Countdown(self.arena) if key in START_KEYS else self

    def on_mouse(self, x: int, y: int, event: str) -> Phase:
        """Take a tap on a choice as its key."""
        is_chosen = event == "button-down" and y >= CHOICES_TOP
        return self.on_key("1" if x < WIDTH / 2 else "2") if is_chosen else self

    def draw(self, best: int | None) -> Image:
        entrants = tuple(cards.Entrant(worm.name, worm.pilot.keys) for worm in self.arena.worms)
        return cards.title(entrants, self.age, best)
