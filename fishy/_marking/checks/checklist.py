"""All that a program must get through, in order."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fishy._launch.replays import Playback
from fishy._marking.checks.steps import Steps
from fishy._marking.checks.subject import Subject
from fishy._marking.marks import Marks
from fishy._marking.results import LOADING, Orders, Result
from fishy._program.file_names import as_on_a_laptop
from fishy._program.loading import modules_before
from fishy._program.program import Program
from fishy._program.sources import folders_of, name_of
from fishy._review import Outline, design_notes
from fishy._usercode.timeout import Timeout
from fishy.files.internal import SERVER, read_replay
from fishy.testing import Party
from fishy.testing.internal import Finding, Report, search
from fishy.universe import Event, Tick, World

_EMPTY = "Hand in the file that has your work. This one defines nothing, so nothing was checked."
NOTHING_TO_CHECK = (
    "Add examples to its docstrings, or a test_*.py beside it, or end it with "
    "`big_bang(YourWorld())`. It has no example, test or world, so nothing was checked."
)


class Checklist:
    """Checks one program in a `folder`, and says each time that the `result` grows.

    Once the program has been `played`, that holds its first world and the input, for a film.
    """

    def __init__(
        self,
        folder: Path,
        orders: Orders,
        result: Result | None = None,
        on_progress: Callable[[], None] = lambda: None,
    ) -> None:
        self.result = result or Result()
        if orders.is_marked:
            self.result.marks = self.result.marks or Marks()
        self.played: tuple[World | Party, list[Event] | None] | None = None
        self.timeout = Timeout(max(3, orders.timeout / 6), self._is_timed)
        self.timeout.backstop = Timeout(orders.timeout)  # for a test, with no process to end
        self._own_tests: set[str] = set()
        self._folder, self._orders, self._steps = folder, orders, Steps(self.result, on_progress)

    def check(self, path: Path, server: Path | None = None) -> Result:
        """Check the program at a path, whose universe may be in a file of its own."""
        folders = self._steps.folders = folders_of(path, self._folder)
        with self.timeout, as_on_a_laptop(folders), self._steps.taking(LOADING):
            with self._steps.checking_types():
                served = Program.load(server, self._folder).require_served() if server else None
                program = self._load(path)
            self._own_tests = set(map(str, {*program.tests} - {*program.files}))
            with program.importable():
                self._check(Subject(program, served or program.served))
        with self.timeout, as_on_a_laptop(folders):
            self._check_source(path)
        self.result.is_final = True
        self._steps.on_progress()
        return self.result

    def give_up(self, finding: Finding) -> None:
        """Count a finding against the present step, since the process is about to end."""
        if not self.result.is_final:
            self.result.taken.append(self.result.step)
            self._steps.note(finding)
            self._steps.on_progress()

    def _load(self, path: Path) -> Program:
        """For points, go on with as much as has loaded. A last line may call a faulty method."""
        try:
            return Program.load(path, self._folder)
        except BaseException as error:
            if not (self._orders.is_marked and (modules := modules_before(error))):
                raise
            self._steps.note(Finding.of_error(error))
            return Program(path, modules, None, self._folder)

    def _check_source(self, path: Path) -> None:
        """Make the checks that a program need not load for. Only a sealed process has any."""

    def _review(self, program: Program) -> None:
        if marks := self.result.marks:
            notes, folders = design_notes(Outline.of(program)), self._steps.folders
            marks.notes = [one._replace(file=name_of(Path(one.file), folders)) for one in notes]
            marks.is_reviewed = True

    def _is_timed(self, file: str) -> bool:
        """Is this the student's code, and not anyone's test, which may take a whole step?"""
        return file.startswith((str(self._folder), "<doctest")) and file not in self._own_tests

    def _check(self, subject: Subject) -> None:
        from fishy._marking.checks.examples import run_examples

        steps, result, orders = self._steps, self.result, self._orders
        if all(name.startswith("__") for name in subject.program.names):
            return steps.note(Finding("nothing", _EMPTY, None))
        if orders.is_marked:
            self._take("design", lambda: self._review(subject.program))
        self._take("contract", lambda: self._check_contract(subject))
        self._take("examples", lambda: run_examples(subject.program.examples, steps))
        if replay := orders.replay:
            self._take("replay", lambda: self._play_recording(subject, Path(replay)))
        if orders.tests or subject.program.tests:
            from fishy._marking.checks.pytest_files import run_own_tests, run_teachers_tests
        if tests := orders.tests:  # before the student's own, which could change the program
            self._take("tests", lambda: run_teachers_tests(Path(tests), subject, steps))
        if subject.program.tests:
            self._take("own tests", lambda: run_own_tests(subject, steps))
        if not (result.account or result.faults or any(map(any, result.passes.values()))):
            with steps.taking("examples"):
                steps.note(Finding("nothing", NOTHING_TO_CHECK, None))
        return None

    def _take(self, check: str, action: Callable[[], None]) -> None:
        if not self._steps.is_taken(check):
            with self._steps.taking(check):
                action()

    def _check_contract(self, subject: Subject) -> None:
        with self._steps.checking_types():
            first = subject.to_play()
        if first:
            self.played = subject.to_film(), None
            self.result.account = self._search(first).summary
        subject.require_its_halves()

    def _play_recording(self, subject: Subject, path: Path) -> None:
        replay = read_replay(path)
        if not (game := subject.served if replay.header.role == SERVER else subject.program.game):
            raise LookupError("the program has nothing that this recording could be played on")
        first, events = Playback.of_input(replay, game).world, list(replay.events())
        self.played = first, events
        self._search(first, runs=0, opening=[1 if one == Tick() else one for one in events])

    def _search(self, first: World | Party, **options: Any) -> Report:
        # It may take as long again to shorten a script, and 3 seconds on an endless loop.
        seconds = max(min(3, self._orders.timeout / 4), self._orders.timeout / 10)
        is_sound = not self.result.faults  # or else a wrong type has been reported at its line
        report = search(first, seconds=seconds, types=is_sound, **options)
        for finding in filter(None, [report.failure, *report.warnings]):
            self._steps.note(finding)
        return report
