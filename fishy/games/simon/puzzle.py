"""What the player has to remember."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy.universe import Rng

from .pads import PADS


@frozen
class Puzzle:
    """A `pattern` of pad numbers on some `level`, with the chance that will make it longer."""

    level: int
    reverse: bool
    rng: Rng
    pattern: tuple[int, ...] = ()

    def longer(self) -> Puzzle:
        """Return the puzzle with one more pad at its end. Any pad may come, even the same again.

        >>> Puzzle(1, False, Rng(7), (3, 3)).longer().pattern
        (3, 3, 1)
        """
        pad, rng = self.rng.integer(0, len(PADS) - 1)
        return evolve(self, pattern=(*self.pattern, pad), rng=rng)

    @property
    def solution(self) -> tuple[int, ...]:
        """The pads to enter, in order: the pattern, which is backwards in reverse mode.

        >>> Puzzle(1, True, Rng(), (0, 1, 2)).solution
        (2, 1, 0)
        """
        return self.pattern[::-1] if self.reverse else self.pattern

    def due_after(self, answers: tuple[int, ...]) -> int:
        """Return the pad that must be entered next, after these answers.

        >>> Puzzle(1, False, Rng(), (0, 1, 2)).due_after((0,))
        1
        """
        return self.solution[len(answers)]


def table_name(level: int, reverse: bool) -> str:
    """Return the name under which the best score of such a game is kept.

    >>> table_name(2, reverse=False), table_name(2, reverse=True)
    ('level 2', 'level 2 reverse')
    """
    return f"level {level} reverse" if reverse else f"level {level}"
