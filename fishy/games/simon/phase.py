"""What the phases have in common. The phases themselves are in `phases.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from attrs import field, frozen

from fishy.image import Image
from fishy.universe import Tone, World

from . import art
from .pads import PADS
from .puzzle import Puzzle, table_name
from .rules import Rules


@frozen
class Phase(World, ABC):
    """A part of the game, which began so many `ticks` ago."""

    name = "Simon"
    tick_rate = 0.1

    rules: Rules
    ticks: int = field(default=0, kw_only=True)

    @property
    @abstractmethod
    def lit(self) -> int | None:
        """The pad that is lit now, if one is."""


@frozen
class Round(Phase):
    """A phase that has a puzzle: any but the menu.

    >>> from fishy.testing import play
    >>> from .phases import Menu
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
        return art.with_best(best.get(self.table), self.to_draw())

    def _stage(self, countdown: float, caption: str, panel: Image) -> Image:
        """Return the screen that all rounds share, with this phase's own parts on it."""
        allowed = self.rules.seconds_for(len(self.pattern))
        header = art.header(self.puzzle, self.score, countdown, allowed)
        return art.stage(header, self.lit, caption, panel)
