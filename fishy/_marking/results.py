"""What a check is told to do, and what it finds. Both pass between processes as JSON."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import Factory, asdict, define, evolve

from fishy._marking.faults import Fault as Fault
from fishy._marking.marks import Marks

LOADING = "loading"  # the check that all others are part of
VERSIONS = "versions"  # and the one that tries examples on the solution and its faulty versions


class Secrets(NamedTuple):
    """A `solution`, what to `write`, a folder of `faulty` versions, and the `faults` that count."""

    solution: str
    write: Sequence[str]
    faulty: str
    faults: list[str] | None = None


class Orders(NamedTuple):
    """The seconds of work that a step may take, the teacher's files, and whether to film.

    A program that `is_marked` cannot import the packages that are `barred`. Only a process whose
    words are not passed on gets the `secrets`.
    """

    timeout: float
    tests: str | None = None
    replay: str | None = None
    films: bool = False
    is_marked: bool = False
    barred: Sequence[str] = ()
    secrets: Secrets | None = None


class Step(NamedTuple):
    """One `check` of a program, or the test or docstring of some `name` within it."""

    check: str
    name: str = ""


class Verdict(NamedTuple):
    """Whether the example or the test on a `line` of a `file` `passed`."""

    file: str
    line: int
    passed: bool


_REPLAY = Step("replay")
_NOUNS = ("example", "teacher's test", "own test")


@define
class Result:
    """All that is known of a `student`'s program at a `path`, as far as the present `step`."""

    path: str = ""
    student: str = ""
    faults: list[Fault] = Factory(list)
    examples: list[bool] = Factory(list)  # whether each doctest passed
    tests: dict[str, bool] = Factory(dict)  # and each of the teacher's, hidden ones too
    hidden: list[str] = Factory(list)  # the names of those that a student may not read
    own_tests: dict[str, bool] = Factory(dict)  # whether each of the student's passed
    verdicts: list[Verdict] = Factory(list)  # on all of those, by their places
    account: str = ""  # of what the contract covered
    passed_over: list[str] = Factory(list)  # scripts that are no part of the program
    marks: Marks | None = None  # with an assignment
    caught: dict[str, bool] = Factory(dict)  # whether the examples catch each faulty version
    sources: dict[str, str] = Factory(dict)  # the text of each of the student's files of Python
    film: list[str] = Factory(list)  # strips of frames, each a WebP in Base64
    film_shape: float = 1  # a frame's width over its height
    film_note: str = ""
    step: Step = Step(LOADING)
    taken: list[Step] = Factory(list)
    is_final: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Result:
        """Return the result that `to_json` described."""
        return evolve(
            cls(**data),
            faults=[Fault(*one) for one in data["faults"]],
            verdicts=[Verdict(*one) for one in data["verdicts"]],
            marks=data["marks"] and Marks.from_json(data["marks"]),
            step=Step(*data["step"]),
            taken=[Step(*one) for one in data["taken"]],
        )

    def to_json(self) -> dict[str, Any]:
        """Describe it."""
        marks = self.marks and asdict(self.marks, recurse=False)
        return asdict(self, recurse=False) | {"marks": marks}

    def lose_step(self, why: str) -> None:
        """Note that the present step ended its process, unless the process said so itself."""
        if self.step not in self.taken:
            self.taken.append(self.step)
            fault = Fault(self.step.check, ": ".join(filter(None, [self.step.name, why])))
            self.faults.append(fault)
            self.fail_test(fault)

    def fail_test(self, fault: Fault) -> None:
        """Keep the first fault of the present step with its mark, if it is a test for points."""
        if self.marks and self.step.check == "tests":
            name, fault = (
                self.step.name,
                fault._replace(message=fault.message.removeprefix(f"{self.step.name}: ")),
            )
            if not any(one.name == name and one.failure for one in self.marks.tests):
                self.marks.change(name, failure=fault)

    @property
    def passes(self) -> dict[str, list[bool]]:
        """Whether each example and test passed, by kind."""
        tests, own = list(self.tests.values()), list(self.own_tests.values())
        return {"examples": self.examples, "tests": tests, "own tests": own}

    @property
    def failing_examples(self) -> list[Fault]:
        """The student's examples and tests that fail on their own program."""
        return [fault for fault in self.faults if fault.check in ("examples", "own tests")]

    @property
    def verdict(self) -> str:
        """Either "pass" or "fail"."""
        return "fail" if self.faults else "pass"

    @property
    def checked(self) -> str:
        """What a pass stands for.

        >>> Result(examples=[True, True], tests={"test_sum": True}).checked
        "Checked: 2 examples, 1 teacher's test."
        >>> Result(account="50 scripts").checked
        'Checked: the contract. Its rules were not tested.'
        """
        if self.faults:
            return ""
        done = ["the contract"] * bool(self.account) + ["the recording"] * (_REPLAY in self.taken)
        for noun, marks in zip(_NOUNS, self.passes.values(), strict=True):
            of_all = f" of {len(marks)}" * (False in marks)  # the others were skipped
            done += [f"{sum(marks)}{of_all} {noun}{'s' * (len(marks) > 1)}"] * bool(marks)
        words = [f"Checked: {', '.join(done)}."]
        if not self.is_tested:
            has_own = any(self.examples) or any(self.own_tests.values())
            words += [f"Its rules were not tested{', except by its author' * has_own}."]
        words += [f"Not run: {', '.join(self.passed_over)}."] * bool(self.passed_over)
        return " ".join(words)

    @property
    def is_tested(self) -> bool:
        """Has any of the teacher's tests said that it does what was asked?"""
        return any(self.tests.values())

    @property
    def line(self) -> str:
        """The verdict, the path and the first fault, fit for a terminal.

        >>> Result("ada.py", faults=[Fault("contract", "Oops.", "ada.py, line 3", "1 / 0")]).line
        'fail  ada.py  |  Oops.  |  ada.py, line 3: 1 / 0'
        """
        whose = f" ({self.student})" * (self.student not in self.path)
        points = f"{self.marks.total} points" if self.marks else ""
        parts = [f"{self.verdict}  {self.path}{whose}", points, self.checked]
        for fault in self.faults[:1]:
            where = ": ".join(filter(None, [fault.place, fault.code]))
            parts += [fault.message, where, fault.script]
        parts += [f"and {len(self.faults) - 1} more"] * (len(self.faults) > 1)
        return "  |  ".join(map(plain, filter(None, parts)))


def plain(text: str) -> str:
    r"""Return text as one line, with anything that a terminal would obey spelt out.

    >>> print(plain("Zoë\n  \x1b[2J"))
    Zoë \x1b[2J
    """
    line = " ".join(part.strip() for part in text.splitlines()) if "\n" in text else text
    return "".join(
        ascii(one)[1:-1] if unicodedata.category(one) in ("Cc", "Cf", "Cs", "Zl", "Zp") else one
        for one in line
    )
