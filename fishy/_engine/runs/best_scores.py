"""Which of a run's scores count as the player's best."""

from collections.abc import Mapping

from fishy._values import same
from fishy.universe import World
from fishy.universe.internal import scores_of

_Scores = Mapping[str, int]


class Scorekeeper:
    """Raises the `best` of each table in the games that are played with no help.

    One run may hold many games, from the `first` world on. `help` is what this one has had.
    """

    def __init__(self, best: dict[str, int], first: World) -> None:
        self.best, self.first = best, first
        self.help = ""
        self._has_scores = False

    @property
    def remark(self) -> str:
        """Why this game does not count, if the player could think that it does."""
        return f"No best score: {self.help}" if self.help and self._has_scores else ""

    def note(self, before: World, after: World, help: str, is_paused: bool) -> None:
        """Take account of one event's outcome, and of any help that it came with."""
        scores = scores_of(after)
        self._has_scores = self._has_scores or bool(scores)
        if is_paused and _beats(scores, scores_of(before)):
            help = help or "scored while paused"
        if self.help and not help and self._is_new_game(before, after, scores):
            self.help = ""
        self.help = self.help or help
        if not self.help:
            self.best |= {t: points for t, points in scores.items() if points > self.best.get(t, 0)}

    def _is_new_game(self, before: World, after: World, scores: _Scores) -> bool:
        """Has play come to a world that has won nothing, and that does not just carry on?"""
        if _beats(scores, opening := scores_of(self.first)):
            return False
        if type(after) is not type(before):  # a card with no score may come in mid-game
            return bool(scores) or type(after) is type(self.first)
        earlier = scores_of(before)
        is_reset = _beats(earlier, opening) or earlier.keys() != scores.keys()
        return (bool(scores) and is_reset) or same(after, self.first)


def _beats(scores: _Scores, others: _Scores) -> bool:
    return any(points > others.get(table, 0) for table, points in scores.items())
