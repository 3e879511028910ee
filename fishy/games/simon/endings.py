"""The last phase: the game is lost."""

from __future__ import annotations

from attrs import field, frozen

from fishy.image import Image
from fishy.universe import Control, Tone

from . import menu, sounds
from .art import cards
from .pads import PADS
from .phase import Phase, Round


@frozen
class GameOver(Round):
    """The end: one pad was `due`, and the player made a `mistake` or, if None, ran out of time.

    >>> from .rounds import TURN
    >>> over = TURN.enter(2)
    >>> over.score, over.due, over.mistake, over.on_key("r")
    (1, 0, 2, Menu(...))
    """

    controls = (Control(("r",), "return to the menu"),)

    due: int
    mistake: int | None
    countdown: float
    # The right entries before that. Only the art needs them, so `==` and replays leave them out.
    answers: tuple[int, ...] = field(default=(), eq=False, kw_only=True)

    @property
    def lit(self) -> int | None:
        """A wrong entry lights its pad during the buzz. After that, the right pad stays lit."""
        return self.mistake if self._is_buzzing() else self.due

    def on_tick(self) -> Phase:
        return self._wait() if self._is_buzzing() else self

    def on_key(self, key: str) -> Phase:
        if key.lower() == "r":
            return menu.Menu(self.rules, self.puzzle.rng, self.puzzle.level, self.puzzle.reverse)
        return self

    def to_play(self) -> tuple[Tone, ...]:
        return (sounds.BUZZ,) if self._is_buzzing() else ()

    def to_draw(self) -> Image:
        cause = "Out of time." if self.mistake is None else f"Not {PADS[self.mistake].color}!"
        caption = f"{cause} It was {PADS[self.due].color}."
        panel = cards.game_over(self.score, self.puzzle.solution, len(self.answers), self.mistake)
        return self._draw(self.countdown, caption, panel)

    def _is_buzzing(self) -> bool:
        return self.ticks < self.rules.buzz_ticks
