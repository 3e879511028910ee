"""The three phases of a round: the pattern flashes, the player answers, and the game cheers."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Rng

from . import endings
from .art import panel, scenes
from .boxes import box_at
from .pads import PADS
from .phase import Phase, Round
from .puzzle import Puzzle
from .rules import PAD_BOXES, STANDARD, Rules

# Only `Answering` takes these keys. The other two show them, so that the player can get ready.
TURN_KEYS = (Control(("left", "right"), "move the cursor"), Control((" ",), "enter its colour"))


@frozen
class Flashing(Round):
    """Showing the pattern, after a lead-in. It has no `on_key` or `on_mouse`, so input is dropped.

    >>> from fishy.testing import play
    >>> [play(WATCHING, ticks).lit for ticks in range(7)], play(WATCHING, 7)
    ([None, 0, 0, None, None, 3, 3], Answering(...))
    """

    controls = TURN_KEYS

    @property
    def beat(self) -> int:
        """Flashes are beats 0, 2, 4 and so on, gaps are odd, and the lead-in is below 0.

        >>> [evolve(WATCHING, ticks=ticks).beat for ticks in range(6)]
        [-1, 0, 0, 1, 1, 2]
        """
        return (self.ticks - self.rules.lead_in_ticks) // self.rules.flash_ticks(self.puzzle.level)

    @property
    def lit(self) -> int | None:
        return self.pattern[self.beat // 2] if self.beat >= 0 and self.beat % 2 == 0 else None

    def on_tick(self) -> Phase:
        return self._wait()._move_on()

    def to_draw(self) -> Image:
        colors = len(self.pattern)
        return self._draw(self.rules.seconds_for(colors), "Watch…", panel.slots((), colors))

    def _move_on(self) -> Phase:
        """The player's turn begins as the last flash goes out."""
        last_flash = 2 * (len(self.pattern) - 1)
        return self if self.beat <= last_flash else Answering(self.rules, self.puzzle)


@frozen
class Answering(Round):
    """Entering the pattern against the clock. The last of the `answers` is lit for `glow` ticks."""

    controls = TURN_KEYS

    answers: tuple[int, ...] = ()
    cursor: int = 0
    glow: int = 0

    @property
    def countdown(self) -> float:
        """The seconds left, which drop by a half after every fifth tick.

        >>> evolve(TURN, ticks=9).countdown
        4.5
        """
        return self.rules.seconds_for(len(self.pattern)) - 0.5 * (self.ticks // 5)

    @property
    def lit(self) -> int | None:
        return self.answers[-1] if self.glow else None

    def enter(self, pad: int) -> Phase:
        """Return the world after an entry, which is judged at once.

        >>> TURN.enter(0), TURN.enter(0).enter(3), TURN.enter(2)
        (Answering(...), Cheering(...), GameOver(...))
        """
        if pad != self.puzzle.due_after(self.answers):
            return self._lose(mistake=pad)
        answers = (*self.answers, pad)
        if len(answers) == len(self.pattern):
            return Cheering(self.rules, self.puzzle, answers, self.countdown)
        return evolve(self, answers=answers, glow=self.rules.entry_ticks)

    def on_tick(self) -> Phase:
        return self._wait()._fade()._judge()

    def on_key(self, key: str) -> Phase:
        match key.lower():
            case "left":
                return evolve(self, cursor=(self.cursor - 1) % len(PADS))
            case "right":
                return evolve(self, cursor=(self.cursor + 1) % len(PADS))
            case " ":
                return self.enter(self.cursor)
        return self

    def on_mouse(self, x: int, y: int, event: str) -> Phase:
        pad = box_at(x, y, PAD_BOXES)
        return self.enter(pad) if event == "button-down" and pad is not None else self

    def to_draw(self) -> Image:
        caption = "Your turn, backwards" if self.puzzle.reverse else "Your turn"
        area = panel.slots(self.answers, len(self.pattern))
        return scenes.with_cursor(self.cursor, self._draw(self.countdown, caption, area))

    def _fade(self) -> Answering:
        return evolve(self, glow=max(self.glow - 1, 0))

    def _judge(self) -> Phase:
        """The game is lost when the time is up."""
        return self if self.countdown > 0 else self._lose(mistake=None)

    def _lose(self, mistake: int | None) -> Phase:
        due = self.puzzle.due_after(self.answers)
        return endings.GameOver(
            self.rules, self.puzzle, due, mistake, self.countdown, answers=self.answers
        )


@frozen
class Cheering(Round):
    """The moment after a round is won, in which its last entry is seen and heard.

    >>> from fishy.testing import play
    >>> won = TURN.enter(0).enter(3)
    >>> won.lit, won.score, play(won, 7).pattern
    (3, 2, (0, 3, 1))
    """

    controls = TURN_KEYS

    answers: tuple[int, ...]
    countdown: float

    @property
    def score(self) -> int:
        return len(self.pattern)

    @property
    def lit(self) -> int | None:
        return self.answers[-1] if self.ticks < self.rules.entry_ticks else None

    def on_tick(self) -> Phase:
        return self._wait()._move_on()

    def to_draw(self) -> Image:
        area = panel.slots(self.answers, len(self.pattern))
        return self._draw(self.countdown, scenes.praise(self.score), area)

    def _move_on(self) -> Phase:
        """After a rest, the next round begins."""
        if self.ticks < self.rules.entry_ticks + self.rules.cheer_ticks:
            return self
        return Flashing(self.rules, self.puzzle.longer())


WATCHING = Flashing(Rules(lead_in_ticks=1), Puzzle(3, False, Rng(7), pattern=(0, 3)))
"""An example: green and then blue are about to flash, on the hard level."""

TURN = Answering(STANDARD, WATCHING.puzzle)
"""An example: green and then blue have flashed, and nothing has been entered."""
