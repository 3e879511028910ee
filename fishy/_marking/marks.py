"""A hand-in's points for an assignment, and the reasons for them. They pass as JSON."""

from __future__ import annotations

from typing import Any, NamedTuple

from attrs import Factory, define, evolve

from fishy._marking.faults import Fault
from fishy._review import Note


class Score(NamedTuple):
    """So many points, `earned` `out_of` so many.

    >>> print(Score(2.5, 4.0))
    2.5 of 4
    """

    earned: float = 0
    out_of: float = 0

    def __str__(self) -> str:
        return f"{self.earned:g} of {self.out_of:g}"


class Mark(NamedTuple):
    """One of the teacher's tests, the `points` that it is worth, and any `failure`."""

    name: str
    points: float = 1
    is_hidden: bool = False
    earned: float = 0
    failure: Fault | None = None


@define
class Marks:
    """The points for the teacher's `tests`, for the student's own `examples`, and for `design`.

    The examples `caught` some faulty versions, of which so many are `needed` for all the points.
    A fault went `unnoticed` in some methods, and the `wrong_examples` fail on the solution. Those
    never say what they got. Some methods may be `unwritten` still. Each of the `notes` costs
    points for design, and names its file as `Result.sources` does.
    """

    tests: list[Mark] = Factory(list)
    examples: Score = Score()
    design: Score = Score()
    caught: int = 0
    needed: int = 0
    unnoticed: list[str] = Factory(list)
    wrong_examples: list[Fault] = Factory(list)
    unwritten: list[str] = Factory(list)
    notes: list[Note] = Factory(list)
    is_reviewed: bool = False  # not if it did not load

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Marks:
        """Return the marks that were written as JSON."""
        tests = (Mark(*one) for one in data["tests"])
        return evolve(
            cls(**data),
            tests=[one._replace(failure=one.failure and Fault(*one.failure)) for one in tests],
            examples=Score(*data["examples"]),
            design=Score(*data["design"]),
            wrong_examples=[Fault(*one) for one in data["wrong_examples"]],
            notes=[Note(*one) for one in data["notes"]],
        )

    @property
    def behaviour(self) -> Score:
        """The points for all of the teacher's tests."""
        return _sum([Score(one.earned, one.points) for one in self.tests])

    @property
    def total(self) -> Score:
        """The points for everything."""
        return _sum([self.behaviour, self.examples, self.design])

    def for_student(self) -> Marks:
        """Return them as a student may see them: a hidden test has only a number and its points."""
        hidden = [one for one in self.tests if one.is_hidden]
        tests = [one for one in self.tests if not one.is_hidden]
        tests += (
            one._replace(name=f"Hidden test {at}", failure=None) for at, one in enumerate(hidden, 1)
        )
        return evolve(self, tests=tests)

    def change(self, name: str, **fields: Any) -> None:
        """Change what is known of one test."""
        self.tests = [one._replace(**fields) if one.name == name else one for one in self.tests]


def _sum(scores: list[Score]) -> Score:
    return Score(*(round(sum(one[place] for one in scores), 2) for place in (0, 1)))
