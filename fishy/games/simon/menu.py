"""The first phase: choosing a game."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Rng

from . import rounds
from .art import cards
from .boxes import box_at, holds
from .pads import PADS
from .phase import Phase
from .puzzle import Puzzle, table_name
from .rules import LEVEL_BOXES, LEVELS, REVERSE_BOX, STANDARD, TICKS_PER_SECOND, Rules

LEVEL_KEYS = ("1", "2", "3", "numpad1", "numpad2", "numpad3")


@frozen
class Menu(Phase):
    """Choosing a `level`, and whether to play in `reverse`.

    >>> Menu.start(1).on_key("right").on_key(" ") == Menu.start(1).on_key("2")
    True
    """

    controls = (
        Control(LEVEL_KEYS, "start that level", label="1 2 3"),
        Control(("left", "right", "up", "down"), "choose a level"),
        Control((" ",), "start it"),
        Control(("v",), "reverse mode on or off"),
    )

    rng: Rng
    level: int = 1
    reverse: bool = False

    @classmethod
    def start(cls, seed: int, *, rules: Rules = STANDARD, reverse: bool = False) -> Menu:
        """Return the first world. The seed decides every pattern to come.

        >>> Menu.start(7).on_key("1").pattern
        (1,)
        """
        return cls(rules, Rng(seed), reverse=reverse)

    @property
    def lit(self) -> int | None:
        welcome = self.rules.welcome_ticks
        return self.ticks * len(PADS) // welcome if self.ticks < welcome else None

    def on_tick(self) -> Phase:
        return self if self.lit is None else self._wait()

    def on_key(self, key: str) -> Phase:
        match key.lower().removeprefix("numpad"):
            case "1" | "2" | "3" as digit:
                return self._begin(int(digit))
            case " ":
                return self._begin(self.level)
            case "left" | "up":
                return evolve(self, level=self.level - 1 if self.level > 1 else len(LEVELS))
            case "right" | "down":
                return evolve(self, level=self.level + 1 if self.level < len(LEVELS) else 1)
            case "v":
                return evolve(self, reverse=not self.reverse)
        return self

    def on_mouse(self, x: int, y: int, event: str) -> Phase:
        if event != "button-down":
            return self
        if (card := box_at(x, y, LEVEL_BOXES)) is not None:
            return self._begin(LEVELS[card])
        return self.on_key("v") if holds(REVERSE_BOX, x, y) else self

    def to_draw(self) -> Image:
        return self.to_draw_best({})

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        choices = [self._describe(level, best) for level in LEVELS]
        return cards.menu(choices, self.level, self.reverse, self.lit)

    def _describe(self, level: int, best: Mapping[str, int]) -> cards.Choice:
        seconds = self.rules.flash_ticks(level) / TICKS_PER_SECOND
        return cards.Choice(level, seconds, best.get(table_name(level, self.reverse)))

    def _begin(self, level: int) -> Phase:
        return rounds.Flashing(self.rules, Puzzle(level, self.reverse, self.rng).longer())
