"""What the Test button does: `check`, and then `review`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fishy._marking.assignments.marker import points_so_far
from fishy._marking.assignments.visible import VISIBLE
from fishy._marking.checks.checklist import Checklist
from fishy._marking.faults import Fault
from fishy._marking.handing_out.progress import outlook, own_faults
from fishy._marking.marks import Score
from fishy._marking.results import LOADING, Orders, Result, Verdict
from fishy._program.sources import name_of, python_under, text_of
from fishy._review import review
from fishy._studio.editing.problems import problems_in
from fishy._studio.entries import Entry, Log, entry_for
from fishy._studio.workspace import Workspace
from fishy._usercode.quiet import quietly

_SECONDS = 30  # for each step, as `check` allows


class Tester:
    """Tests the program in a workspace, and tells a log."""

    def __init__(self, workspace: Workspace, log: Log) -> None:
        self._workspace, self._log, self._folder = workspace, log, workspace.folder
        self._path = Path()
        self._source = ""
        self._verdicts: list[Verdict] = []

    def check(self) -> dict[str, Any]:
        """Return the `verdicts`, any `points`, and whether the program `has_loaded`."""
        assignment = self._workspace.assignment
        self._path = self._folder / assignment.program if assignment else self._workspace.path
        self._source = self._workspace.source
        with quietly(), TemporaryDirectory() as spare:
            if assignment:
                result = points_so_far(assignment, self._path, Path(spare))
            else:
                result = Checklist(self._folder, Orders(_SECONDS)).check(self._path)
        self._verdicts = [one._replace(file=self._name(one.file)) for one in result.verdicts]
        sources = {self._name(str(one)): text_of(one) for one in python_under(self._folder)}
        entries = [
            *entries_for_too_new(sources),
            *map(self._entry, own_faults(result) if assignment else result.faults),
        ]
        if assignment and result.marks:
            entries += self._marks(result)
            first, *later = outlook(result.marks, assignment)
            entries += [
                Entry("bad" if entries and result.faults else "good", first, "\n".join(later))
            ]
        else:
            entries += [_summary(result)]
        for entry in (entries[-1], *entries[:-1]):
            self._log(entry)
        return {
            "verdicts": [list(one) for one in self._verdicts],
            "points": str(result.marks.behaviour) if result.marks else "",
            "has_loaded": all(one.check != LOADING for one in result.faults),
        }

    def review(self) -> dict[str, list[int]]:
        """Return the lines of each file that no example or test has run."""
        with quietly():
            found = review(self._workspace.program(self._path))
        notes = [one for one in found.notes if one.kind != "failing"]  # `check` has said those
        for note in notes:
            self._log(Entry("note", note.text, "", self._name(note.file), note.line))
        score = f"Examples catch {found.caught} of {found.changes} changes."
        self._log(Entry("info", f"The review has {_counted(len(notes), 'note')}. {score}"))
        return {self._name(file): lines for file, lines in found.unrun.items()}

    def _marks(self, result: Result) -> Iterator[Entry]:
        """Yield the points for the teacher's tests, and why any is not earned."""
        assert result.marks
        for test in result.marks.tests:
            fault = test.failure
            if fault and fault.check != LOADING and "NotImplementedError" not in fault.message:
                yield self._entry(fault._replace(message=f"{test.name}: {fault.message}"))
        lines = (f"{Score(one.earned, one.points)}  {one.name}" for one in result.marks.tests)
        left = ", ".join(f"`{name}`" for name in result.marks.unwritten)
        yield Entry("info", f"Left to write: {left}." if left else "The tests:", "\n".join(lines))

    def _entry(self, fault: Fault) -> Entry:
        entry = entry_for(fault._replace(file=self._name(fault.file)), self._source)
        examples = (one[:2] for one in self._verdicts if self._is_about(entry, fault.script, one))
        entry = entry._replace(example=next(examples, None) if fault.check == "examples" else None)
        if entry.example and entry.expected:
            return entry._replace(words="Mend this example, or the code that it runs.")
        return entry

    def _is_about(self, entry: Entry, call: str, verdict: Verdict) -> bool:
        """Is an entry at a failed example, or at a line that the example's `call` led to?"""
        if verdict.passed or not call:
            return not verdict.passed and verdict[:2] == (entry.file, entry.line)
        lines = text_of(self._folder / verdict.file).split("\n")[verdict.line - 1 :]
        return any(line.strip() == f">>> {call.splitlines()[0]}" for line in lines[:1])

    def _name(self, file: str) -> str:
        """Return the project's name for a file. The teacher's tests are run from a copy."""
        name = name_of(Path(file), [self._folder]) if Path(file).is_absolute() else file
        is_given = name and not (self._folder / name).exists()
        return (
            f"{VISIBLE}/{name}" if is_given and (self._folder / VISIBLE / name).exists() else name
        )


def entries_for_too_new(files: Mapping[str, object]) -> Iterator[Entry]:
    """Yield an error for each line of some files that would fail on a desktop."""
    for name, text in files.items():
        for one in problems_in(text) if name.endswith(".py") and isinstance(text, str) else ():
            if one.severity == "warning":
                yield Entry("error", one.words, "", name, one.line)


def _summary(result: Result) -> Entry:
    """Return how many examples and tests pass, and whether the contract holds."""
    nouns = {"example": result.examples, "test": list(result.own_tests.values())}
    parts = [f"{sum(all)} of {_counted(len(all), noun)}" for noun, all in nouns.items() if all]
    words = [f"{' and '.join(parts)} passed."] * bool(parts)
    if result.account and all(one.check != "contract" for one in result.faults):
        words += ["The contract holds."]
    words += [f"{_counted(len(result.faults), 'fault').capitalize()} to mend."] * bool(
        result.faults
    )
    return Entry("bad" if result.faults else "good", " ".join(words), result.account)


def _counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"
