"""Which of a run's scores count as the player's best."""

from fishy.universe import World
from fishy.universe.internal import scores_of


class Scorekeeper:
    """Raises the `best` of each table for as long as the run is played fairly."""

    def __init__(self, best: dict[str, int]) -> None:
        self.best = best
        self.is_fair = True

    def note(self, before: World, after: World, is_paused: bool) -> None:
        """Take account of one event's outcome."""
        if not self.is_fair:
            return
        scores = scores_of(after)
        if is_paused:  # a point won while the clock stands still was not earned
            earlier = scores_of(before)
            self.is_fair = all(scores[table] <= earlier.get(table, 0) for table in scores)
        if self.is_fair:
            self.best |= {t: points for t, points in scores.items() if points > self.best.get(t, 0)}
