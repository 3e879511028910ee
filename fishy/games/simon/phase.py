"""What the game's five worlds have in common. Each is a phase, which ends by returning the next.

    Menu → Flashing → Answering → GameOver → Menu
              ↑           ↓
              └─────── Cheering

The phases go round in a circle, so `menu.py`, `rounds.py` and `endings.py` do too. Python allows
that if each imports the next file as a whole, as in `from . import rounds`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Self

from attrs import evolve, field, frozen

from fishy.image import Image
from fishy.universe import Tone, World

from .art import header, scenes
from .pads import PADS
from .puzzle import Puzzle, table_name
from .rules import TICKS_PER_SECOND, Rules


@frozen
class Phase(World, ABC):
    """A part of the game, which began so many `ticks` ago."""

    name = "Simon"
    tick_rate = 1 / TICKS_PER_SECOND

    rules: Rules
    ticks: int = field(default=0, kw_only=True)

    @property
    @abstractmethod
    def lit(self) -> int | None:
        """The pad that is lit now, if one is."""

    def _wait(self) -> Self:
        return evolve(self, ticks=self.ticks + 1)


@frozen
class Round(Phase):
    """A phase that has a puzzle: any but the menu.

    >>> from fishy.testing import play
    >>> from .menu import Menu
    >>> flashing = play(Menu.start(7), "2", 8)
    >>> flashing.pattern, flashing.to_score(), flashing.to_play()
    ((1,), {'level 2': 0}, (Tone(frequency=310, ...),))
    """

    puzzle: Puzzle

    @property
    def pattern(self) -> tuple[int, ...]:
        """This round's pad numbers, in the order in which they flash."""
        return self.puzzle.pattern

    @property
    def score(self) -> int:
        """The rounds completed. Each of them made the pattern one longer."""
        return len(self.pattern) - 1

    @property
    def table(self) -> str:
        """The name under which this game's best score is kept."""
        return table_name(self.puzzle.level, self.puzzle.reverse)

    def to_play(self) -> tuple[Tone, ...]:
        return () if self.lit is None else (PADS[self.lit].tone,)

    def to_score(self) -> Mapping[str, int]:
        return {self.table: self.score}

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return header.with_best(best.get(self.table), self.to_draw())

    def _draw(self, countdown: float, caption: str, panel: Image) -> Image:
        """Return the screen that all rounds share, with this phase's own parts on it."""
        allowed = self.rules.seconds_for(len(self.pattern))
        top = header.strip(self.puzzle.level, self.puzzle.reverse, self.score, countdown, allowed)
        hints = tuple((control.label, control.does) for control in self.controls)
        return scenes.play(top, self.lit, caption, panel, hints)
