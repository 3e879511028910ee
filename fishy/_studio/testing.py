"""What the Test button does: all that `check` does, and then `review`."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.marker import points_so_far
from fishy._marking.assignments.visible import VISIBLE
from fishy._marking.checks.checklist import NOTHING_TO_CHECK, Checklist
from fishy._marking.faults import Fault
from fishy._marking.handing_out.progress import outlook, own_faults
from fishy._marking.marks import Marks, Score
from fishy._marking.results import LOADING, Orders, Result, Step, Verdict
from fishy._program.sources import name_of, python_under, text_of
from fishy._review import Note, review
from fishy._studio.editing.problems import entries_for_desktops
from fishy._studio.entries import Entry, Log
from fishy._studio.workspace import Workspace
from fishy._usercode.quiet import quietly

_ORDERS = Orders(timeout=30)  # as `check` has
_CONTRACT = Step("contract")


class Tester:
    """Tests the program in a workspace, and tells a log. The quickest part comes first."""

    def __init__(self, workspace: Workspace, log: Log) -> None:
        self._workspace, self._log, self._folder = workspace, log, workspace.folder
        self._path, self._result = Path(), Result()

    def examples(self) -> dict[str, Any]:
        """Run examples and tests. Return the `verdicts`, any `points`, and if it `has_loaded`."""
        assignment = self._workspace.assignment
        self._path = self._folder / assignment.program if assignment else self._workspace.path
        with TemporaryDirectory() as spare:
            if assignment:
                result = points_so_far(assignment, self._path, Path(spare), [_CONTRACT])
            else:
                result = Checklist(self._folder, _ORDERS, Result(taken=[_CONTRACT])).check(
                    self._path
                )
        result.verdicts = [one._replace(file=self._name(one.file)) for one in result.verdicts]
        self._result = result
        sources = {self._name(str(one)): text_of(one) for one in python_under(self._folder)}
        for entry in (*self._entries(assignment), *entries_for_desktops(sources)):
            self._log(entry)
        return {
            "verdicts": [list(one) for one in result.verdicts],
            "points": str(result.marks.behaviour) if result.marks and result.marks.tests else "",
            "has_loaded": all(
                one.check != LOADING and "docstring for" not in one.message for one in result.faults
            ),
        }

    def contract(self) -> None:
        """Play random games on any world."""
        first, result = self._result, Result(taken=[*{*self._result.taken} - {_CONTRACT}])
        with quietly():
            Checklist(self._folder, _ORDERS, result).check(self._path)
        is_tested = all(one.message != NOTHING_TO_CHECK for one in first.faults)
        for fault in own_faults(result) if first.marks else result.faults:
            if not (fault.message == NOTHING_TO_CHECK and is_tested):
                self._log(self._entry(fault))
        if result.account and not result.faults:
            self._log(Entry("good", "The contract holds.", result.account))

    def design(self) -> dict[str, list[int]]:
        """Review the design. Return each file's lines that no example or test runs."""
        with quietly():  # with every slip taken as caught, so that none is tried
            found = review(self._workspace.program(self._path), is_fatal=lambda number: True)
        notes = [one for one in found.notes if one.kind != "failing"]  # which has been said
        self._note(notes)
        words = [f"The review has {_counted(len(notes), 'note')}."]
        words += ["The lines that no example ran are tinted."] * bool(found.unrun)
        self._log(Entry("info", " ".join(words)))
        return {self._name(file): lines for file, lines in found.unrun.items()}

    def strength(self) -> None:
        """Try slips on the examples, once they pass. Before that, a slip might be the fix."""
        if not any(own_faults(self._result)):
            with quietly():
                found = review(self._workspace.program(self._path))
            self._note([one for one in found.notes if one.kind == "unnoticed"])
            self._log(Entry("info", f"Examples catch {found.caught} of {found.changes} changes."))

    def _note(self, notes: list[Note]) -> None:
        for note in notes:
            self._log(Entry("note", note.text, "", self._name(note.file), note.line))

    def _entries(self, assignment: Assignment | None) -> Iterator[Entry]:
        """Yield the outcome, and then what is to be mended."""
        result, marks = self._result, self._result.marks
        faults = own_faults(result) if assignment else result.faults
        errors = [self._entry(one) for one in faults if one.message != NOTHING_TO_CHECK]
        kind = "bad" if result.faults else "good"
        if assignment and marks and marks.tests:  # and it has loaded
            points, *later = outlook(marks, assignment)
            yield Entry(kind, points, _passes(result))
            yield from (*errors, *self._failures(marks))
            tests = (f"{Score(one.earned, one.points)}  {one.name}" for one in marks.tests)
            left = ", ".join(f"`{name}`" for name in marks.unwritten)
            yield Entry("info", f"Left to write: {left}." * bool(left), "\n".join(tests))
            yield from [Entry("info", "\n".join(later))] * bool(later)
        else:
            yield from [Entry(kind, _passes(result))] * bool(_passes(result))
            yield from errors

    def _failures(self, marks: Marks) -> Iterator[Entry]:
        """Yield why each of the teacher's tests fails, unless it only waits for a method."""
        for name, fault in ((one.name, one.failure) for one in marks.tests):
            if fault and fault.check != LOADING and "NotImplementedError" not in fault.message:
                yield self._entry(fault._replace(message=f"{name}: {fault.message}"))

    def _entry(self, fault: Fault) -> Entry:
        fault = fault._replace(file=self._name(fault.file))
        entry = self._workspace.entry_for(fault)
        if fault.check == "examples":
            failed = (one[:2] for one in self._result.verdicts if self._has_led_to(fault, one))
            entry = entry._replace(example=next(failed, None))
        if fault.check == "examples" and (fault.expected or fault.got):
            return entry._replace(words="Mend this example, or the code that it runs.", detail="")
        if fault.check.endswith("tests") and "assert " in entry.words:
            detail = f"{entry.words}\n{entry.detail}".strip()
            return entry._replace(words="Mend the code that this test runs.", detail=detail)
        return entry

    def _has_led_to(self, fault: Fault, example: Verdict) -> bool:
        """Is a fault in an example, or in a call that the example made?"""
        if example.passed or not fault.script:
            return not example.passed and example[:2] == (fault.file, fault.line)
        lines = text_of(self._folder / example.file).split("\n")[example.line - 1 :]
        return any(line.strip() == f">>> {fault.script.splitlines()[0]}" for line in lines[:1])

    def _name(self, file: str) -> str:
        """Return the project's name for a file. The teacher's tests are run from a copy."""
        name = name_of(Path(file), [self._folder]) if Path(file).is_absolute() else file
        is_given = not (self._folder / name).exists() and (self._folder / VISIBLE / name).exists()
        return f"{VISIBLE}/{name}" if is_given else name


def _passes(result: Result) -> str:
    """Return how many of the student's own examples and tests pass, if there are any."""
    kinds = {"example": result.examples, "test": list(result.own_tests.values())}
    parts = [f"{sum(all)} of {_counted(len(all), noun)}" for noun, all in kinds.items() if all]
    return f"{' and '.join(parts)} passed." * bool(parts)


def _counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"
