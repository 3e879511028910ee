"""Giving the orders for an assignment's two processes, and making marks of what they find."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from fishy._disk import FileError
from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.blanks import unwritten_in
from fishy._marking.assignments.model_answers import model_answers_to
from fishy._marking.assignments.visible import VISIBLE, visible_files
from fishy._marking.checks.checklist import Checklist
from fishy._marking.faults import Fault
from fishy._marking.hand_ins.choosing import Choice
from fishy._marking.hand_ins.hand_in import HandIn, Part
from fishy._marking.marks import Mark, Marks, Score
from fishy._marking.results import VERSIONS, Orders, Result, Secrets, Step
from fishy._marking.teachers_files import copy_into, needed_by
from fishy._program.sources import is_test, python_under, tests_of, text_of, texts_of

_NOTES_FOR_NOTHING = 4  # so each costs a quarter of the points for design
_SHORTEST_SECRET = 16  # characters in a line. A shorter one is anybody's


class Marker:
    """Marks hand-ins for an `assignment`, whose files it copies to a `folder`.

    If there is a solution, it must first `learn` from that what there is to earn.
    """

    def __init__(self, assignment: Assignment, orders: Orders, folder: Path) -> None:
        self.assignment, self._folder = assignment, folder
        self._key: Result | None = None
        files = visible_files(assignment.tests, assignment.secrets)
        for place, data in files.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            (folder / place).write_bytes(data)
        tests = folder / VISIBLE / assignment.tests.name
        self.orders = orders._replace(
            tests=str(tests) if re.search(r"(?m)^\s*def test", text_of(tests)) else None,
            is_marked=True,
            barred=model_answers_to(assignment),
        )

    @property
    def given(self) -> list[str]:
        """The names that the visible tests may come back under. A test_*.py is the student's."""
        tests = self.assignment.tests
        return [VISIBLE] + [tests.name] * (not is_test(tests))

    @property
    def solution(self) -> HandIn:
        """The solution and its own tests, as if a student had handed them in."""
        solution, tests = self.assignment.solution, self.assignment.tests
        assert solution
        own = {*tests_of(solution, solution.parent)} - {*needed_by(tests)}
        tops = [solution.parent / one.relative_to(solution.parent).parts[0] for one in sorted(own)]
        paths = dict.fromkeys([*needed_by(solution, barred=[tests]), *tops])
        parts = tuple(Part(one, one, one.name) for one in paths)
        return HandIn(parts, chosen=Choice(Path(solution.name)))

    def seal(self) -> Secrets:
        """Copy the solution and all of the tests, for the second process. Return where."""
        assignment, sealed = self.assignment, self._folder / "sealed"
        (faulty := sealed / "faulty versions").mkdir(parents=True)
        for path in (*needed_by(assignment.tests), *(part.path for part in self.solution.parts)):
            copy_into(path, sealed)
        for number, file in enumerate(assignment.faulty):
            (faulty / f"{number:03}.py").write_bytes(file.read_bytes())
        blanks = assignment.blanks
        code = [line for one in (*blanks.written, *blanks.helpers) for line in one.code_lines]
        code += text_of(assignment.tests).splitlines()
        given = "\n".join(map(text_of, python_under(self._folder / VISIBLE)))
        lines = {line.strip() for line in code if line.strip() not in given}
        self._secret_lines = {line for line in lines if len(line) >= _SHORTEST_SECRET}
        self._constant = {one.name for one in blanks.written if one.is_constant}
        self._secrets = Secrets(str(sealed / assignment.program), assignment.write, str(faulty))
        return self._secrets

    def sealed_job(self, result: Result) -> tuple[Orders, Result]:
        """Return the orders for the second process, and a result in which the rest is done."""
        secrets = self._secrets._replace(faults=list(self._key.caught) if self._key else None)
        if not self.assignment.examples:
            secrets = secrets._replace(faults=[])
        tests = Path(secrets.solution).with_name(self.assignment.tests.name)
        orders = self.orders._replace(tests=str(tests), replay=None, films=False, secrets=secrets)
        return orders, Result(taken=[Step("tests", name) for name in result.tests])

    def learn(self, result: Result, sealed: Result) -> None:
        """Take the solution's results as the key, or raise if it cannot be one."""
        name, marks = self.assignment.program, _marks_of(result, sealed)
        own = [one for one in result.faults if one.check in ("hand-in", "loading", "tests")]
        for fault in (*own, *(one for one in sealed.faults if one.check != VERSIONS)):
            where = f" At {fault.place}." * bool(fault.place)
            raise FileError(f"Mend the assignment. With {name} itself: {fault.message}{where}")
        if self.assignment.examples and not sealed.caught:
            raise FileError(
                f"Add examples to {name}, or take `examples` out of the assignment. No faulty "
                "version can be told from the solution."
            )
        marks.tests = [one for one in marks.tests if one.earned == one.points]  # and not skipped
        self._key = evolve(sealed, marks=marks)

    def mark(self, result: Result, sealed: Result) -> None:
        """Fill in a hand-in's marks. With no solution, only the visible tests earn points."""
        assignment, marks = self.assignment, _marks_of(result, sealed)
        marks.unwritten = unwritten_in(result.sources, assignment.write)
        found = {one.name: one for one in marks.tests}
        wanted = self._key.marks.tests if self._key and self._key.marks else marks.tests
        marks.tests = [self._test(one, found.get(one.name), result) for one in wanted]
        if len(marks.unwritten) == len(assignment.write):  # so a test passed on what was given
            marks.tests = [one._replace(earned=0) for one in marks.tests]
        if self._key:
            self._mark_examples(marks, sealed, self._key, result.sources)
            self._mark_design(marks, result, self._key)
        result.tests = {one.name: one.failure is None for one in marks.tests}
        result.marks = marks

    def _test(self, wanted: Mark, found: Mark | None, result: Result) -> Mark:
        """Return the mark of one test. If a sealed one fails, that is a fault of the result."""
        if found and found.earned == wanted.points and not found.failure:
            return found
        unrun = next((one for one in result.faults if one.check in ("hand-in", "loading")), None)
        failure = (found and found.failure) or unrun or Fault("tests", "It did not run to its end.")
        if wanted.name not in result.tests and failure is not unrun:
            failure = self._censored(failure, result.sources)
            told = failure._replace(message=f"{wanted.name}: {failure.message}")
            result.faults.append(
                Fault("tests", "A hidden test fails.") if wanted.is_hidden else told
            )
        return wanted._replace(earned=0, failure=failure)

    def _censored(self, fault: Fault, sources: dict[str, str]) -> Fault:
        """Return a failure from the second process, less any line that is not the student's."""
        own = "\n".join(sources.values())
        if not _is_in(fault, sources):
            fault = fault._replace(place="", code="", file="", line=0)
        text = " ".join(map(str, fault))
        if any(line in text and line not in own for line in self._secret_lines):
            return Fault(fault.check, "It fails, in words that would give away the teacher's code.")
        return fault

    def _mark_examples(
        self, marks: Marks, sealed: Result, key: Result, sources: dict[str, str]
    ) -> None:
        """To catch as many faults as the solution's own examples do is enough for all the points.

        Each example that fails on the solution counts as one more fault, which was not caught.
        """
        missed = [name for name in key.caught if not sealed.caught.get(name)]
        marks.wrong_examples = [one for one in marks.wrong_examples if _is_in(one, sources)]
        marks.needed = sum(key.caught.values()) or len(key.caught)
        marks.caught = len(key.caught) - len(missed)
        marks.unnoticed = list(dict.fromkeys(name.split()[0] for name in missed))
        share = min(marks.caught, marks.needed) / (marks.needed + len(marks.wrong_examples) or 1)
        marks.examples = _share_of(self.assignment.examples, share)

    def _mark_design(self, marks: Marks, result: Result, key: Result) -> None:
        """Only what has been written has a design. A note that the solution gets is no fault."""
        excused = {(one.kind, one.text) for one in key.marks.notes} if key.marks else set()
        marks.notes = [one for one in marks.notes if (one.kind, one.text) not in excused]
        write = self.assignment.write
        owed = [name for name in write if name not in self._constant] or write
        left = unwritten_in(result.sources, owed, constants_too=owed is not write)
        share = (1 - len(left) / len(owed)) * max(0, 1 - len(marks.notes) / _NOTES_FOR_NOTHING)
        marks.design = _share_of(self.assignment.design, share * marks.is_reviewed)


def points_so_far(
    assignment: Assignment, program: Path, spare: Path, skipped: Sequence[Step] = ()
) -> Result:
    """Check the program in a starter's folder in this process, as a page must, with its marks.

    The tests are copied to a `spare` folder. Some steps may be `skipped`.
    """
    marker = Marker(assignment, Orders(30), spare)
    result = Result(program.name, sources=texts_of(program, assignment.folder), taken=[*skipped])
    Checklist(assignment.folder, marker.orders, result).check(program)
    marker.mark(result, Result())
    return result


def _marks_of(result: Result, sealed: Result) -> Marks:
    """Return what the two processes found between them."""
    first, second = result.marks or Marks(), sealed.marks or Marks()
    tests = first.tests + [one for one in second.tests if one.name not in result.tests]
    return evolve(first, tests=tests, wrong_examples=second.wrong_examples)


def _is_in(fault: Fault, sources: dict[str, str]) -> bool:
    """Is a fault's line one that the student wrote?"""
    return fault.file in sources and fault.code.removesuffix("...") in sources[fault.file]


def _share_of(points: float, share: float) -> Score:
    return Score(round(points * share, 2), points)
