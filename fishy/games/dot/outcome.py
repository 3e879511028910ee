"""How an explosion ended, remembered just long enough to be seen and heard."""

from __future__ import annotations

from attrs import frozen

from .rules import Rules


@frozen
class Outcome:
    """The `points` that an explosion added to the score, `age` ticks ago. Only a hit adds any."""

    points: int
    age: int = 0

    def aged(self, rules: Rules) -> Outcome | None:
        """Return the outcome a tick later, or None once it is old news.

        >>> Outcome(5).aged(Rules()), Outcome(5).aged(Rules(outcome_ticks=1))
        (Outcome(points=5, age=1), None)
        """
        return Outcome(self.points, self.age + 1) if self.age + 1 < rules.outcome_ticks else None
