"""The phases of the game, a class each. A phase ends by returning the next one.

Menu → Flashing → Answering → GameOver → Menu
          ↑           ↓
          └─────── Cheering
"""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Rng, Tone

from . import art, menu_art
from .layout import LEVEL_BOXES, PAD_BOXES, REVERSE_BOX, box_at
from .pads import BUZZ, PADS
from .phase import Phase, Round
from .puzzle import Puzzle
from .rules import LEVELS, Rules

USUAL_RULES = Rules()


@frozen
class Menu(Phase):
    """Choosing a `level`, and whether to play in `reverse`.

    >>> Menu.start(1).on_key("right").on_key(" ") == Menu.start(1).on_key("2")
    True
    """

    rng: Rng
    level: int = 1
    reverse: bool = False

    @classmethod
    def start(cls, seed: int, *, rules: Rules = USUAL_RULES, reverse: bool = False) -> Menu:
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
        return self if self.lit is None else evolve(self, ticks=self.ticks + 1)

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
        if level := box_at(x, y, LEVEL_BOXES):
            return self._begin(level)
        return self.on_key("v") if REVERSE_BOX.holds(x, y) else self

    def to_draw(self) -> Image:
        return self.to_draw_best({})

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return menu_art.menu(self.level, self.reverse, self.lit, self.rules, best)

    def _begin(self, level: int) -> Flashing:
        return Flashing(self.rules, Puzzle(level, self.reverse, self.rng).longer())


@frozen
class Flashing(Round):
    """Showing the pattern, after a lead-in. It has no `on_key` or `on_mouse`, so input is dropped.

    >>> from fishy.testing import play
    >>> hard = Flashing(Rules(lead_in_ticks=1), Puzzle(3, False, Rng(), pattern=(0, 3)))
    >>> [play(hard, ticks).lit for ticks in range(7)], play(hard, 7)
    ([None, 0, 0, None, None, 3, 3], Answering(...))
    """

    @property
    def beat(self) -> int:
        """Flashes are beats 0, 2, 4 and so on, gaps are odd, and the lead-in is below 0.

        >>> hard = Flashing(Rules(lead_in_ticks=1), Puzzle(3, False, Rng(), pattern=(0, 3)))
        >>> [evolve(hard, ticks=ticks).beat for ticks in range(6)]
        [-1, 0, 0, 1, 1, 2]
        """
        return (self.ticks - self.rules.lead_in_ticks) // self.rules.flash_ticks(self.puzzle.level)

    @property
    def lit(self) -> int | None:
        return self.pattern[self.beat // 2] if self.beat >= 0 and self.beat % 2 == 0 else None

    def on_tick(self) -> Phase:
        later = evolve(self, ticks=self.ticks + 1)
        last_flash = 2 * (len(self.pattern) - 1)
        return later if later.beat <= last_flash else Answering(self.rules, self.puzzle)

    def to_draw(self) -> Image:
        colors = len(self.pattern)
        return self._stage(self.rules.seconds_for(colors), "Watch…", art.answer_area((), colors))


@frozen
class Answering(Round):
    """Entering the pattern against the clock. The last of the `answers` is lit for `glow` ticks."""

    answers: tuple[int, ...] = ()
    cursor: int = 0
    glow: int = 0

    @property
    def countdown(self) -> float:
        """The seconds left, which drop by a half after every fifth tick.

        >>> Answering(Rules(), Puzzle(1, False, Rng(), pattern=(0, 3)), ticks=9).countdown
        4.5
        """
        return self.rules.seconds_for(len(self.pattern)) - 0.5 * (self.ticks // 5)

    @property
    def lit(self) -> int | None:
        return self.answers[-1] if self.glow else None

    def enter(self, pad: int) -> Phase:
        """Return the world after an entry, which is judged at once.

        >>> turn = Answering(Rules(), Puzzle(1, False, Rng(), pattern=(0, 3)))
        >>> turn.enter(0), turn.enter(0).enter(3), turn.enter(2)
        (Answering(...), Cheering(...), GameOver(...))
        """
        if pad != self.puzzle.due_after(self.answers):
            return self._lose(mistake=pad)
        answers = (*self.answers, pad)
        if len(answers) == len(self.pattern):
            return Cheering(self.rules, self.puzzle, answers, self.countdown)
        return evolve(self, answers=answers, glow=self.rules.entry_ticks)

    def on_tick(self) -> Phase:
        later = evolve(self, ticks=self.ticks + 1, glow=max(self.glow - 1, 0))
        return later if later.countdown > 0 else later._lose(mistake=None)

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
        area = art.answer_area(self.answers, len(self.pattern))
        return art.with_cursor(self.cursor, self._stage(self.countdown, caption, area))

    def _lose(self, mistake: int | None) -> GameOver:
        due = self.puzzle.due_after(self.answers)
        return GameOver(self.rules, self.puzzle, due, mistake, self.countdown)


@frozen
class Cheering(Round):
    """The moment after a round is won, in which its last entry is seen and heard.

    >>> from fishy.testing import play
    >>> won = Cheering(Rules(), Puzzle(1, False, Rng(7), (2,)), answers=(2,), countdown=3.5)
    >>> won.lit, won.score, play(won, 7).pattern
    (2, 1, (2, 1))
    """

    answers: tuple[int, ...]
    countdown: float

    @property
    def score(self) -> int:
        return len(self.pattern)

    @property
    def lit(self) -> int | None:
        return self.answers[-1] if self.ticks < self.rules.entry_ticks else None

    def on_tick(self) -> Phase:
        if self.ticks + 1 < self.rules.entry_ticks + self.rules.cheer_ticks:
            return evolve(self, ticks=self.ticks + 1)
        return Flashing(self.rules, self.puzzle.longer())

    def to_draw(self) -> Image:
        area = art.answer_area(self.answers, len(self.pattern))
        return self._stage(self.countdown, art.praise(self.score), area)


@frozen
class GameOver(Round):
    """The end: one pad was `due`, and the player made a `mistake` or, if None, ran out of time.

    >>> over = Answering(Rules(), Puzzle(1, False, Rng(), pattern=(0, 3))).enter(2)
    >>> over.score, over.due, over.mistake, over.on_key("r")
    (1, 0, 2, Menu(...))
    """

    due: int
    mistake: int | None
    countdown: float

    @property
    def lit(self) -> int | None:
        """A wrong entry lights its pad during the buzz. After that, the right pad stays lit."""
        return self.mistake if self._is_buzzing() else self.due

    def on_tick(self) -> Phase:
        return evolve(self, ticks=self.ticks + 1) if self._is_buzzing() else self

    def on_key(self, key: str) -> Phase:
        if key.lower() == "r":
            return Menu(self.rules, self.puzzle.rng, self.puzzle.level, self.puzzle.reverse)
        return self

    def to_play(self) -> tuple[Tone, ...]:
        return (BUZZ,) if self._is_buzzing() else ()

    def to_draw(self) -> Image:
        caption = "Out of time" if self.mistake is None else f"Not {PADS[self.mistake].color}!"
        return self._stage(self.countdown, caption, art.farewell(self.score, self.due))

    def _is_buzzing(self) -> bool:
        return self.ticks < self.rules.buzz_ticks
