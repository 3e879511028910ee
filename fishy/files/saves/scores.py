"""Best scores, in one small file in the user's data folder."""

from collections.abc import Mapping
from contextlib import suppress

from fishy.files.saves.data_file import DataFile

_Scores = dict[str, dict[str, int]]


class BestScores(DataFile):
    """One game's best score in each table."""

    def __init__(self, game: str) -> None:
        super().__init__("best-scores.json", "fishy-best-scores", "Best scores")
        self._game = game
        self.saved: dict[str, int] = {}
        try:
            self.saved = self._load().get(game, {})
        except OSError as error:
            self._warn(error)

    def save(self, best: Mapping[str, int]) -> bool:
        """Store whatever beats the file, which another window may have written since.

        Say whether that could be done.
        """
        try:
            with self._alone():
                scores = self._or_set_aside(self._scores)
                tables = scores.setdefault(self._game, {})
                tables |= {name: max(points, tables.get(name, 0)) for name, points in best.items()}
                self._write(2, best=scores)
        except OSError as error:
            self._warn(error)
            return False
        self.saved = tables
        return True

    def _load(self) -> _Scores:
        with suppress(ValueError, PermissionError):  # Windows refuses while it is being replaced
            return self._scores()
        with self._alone():
            return self._or_set_aside(self._scores)

    def _scores(self) -> _Scores:
        """Return every game's scores, or raise ValueError if the file is damaged."""
        try:
            scores: _Scores = self._read("best")
            if all(type(best) is int for tables in scores.values() for best in tables.values()):
                return scores
        except FileNotFoundError:
            return {}
        except AttributeError:  # something is not a table
            pass
        raise ValueError
