"""All that a program must get through, in order."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from attrs import evolve

from fishy._launch.replays import Playback
from fishy._marking.checks.describing import fault_of
from fishy._marking.checks.subject import Subject
from fishy._marking.results import DONE, Orders, Result
from fishy._program.program import Program
from fishy._usercode.timeout import Stuck, Timeout
from fishy.files.internal import SERVER, read_replay
from fishy.testing import Party
from fishy.testing.internal import Finding, Report, search
from fishy.universe import Event, Tick, World

_MOST_FAULTS = 40
_NOTHING_TO_CHECK = (
    "Add examples to its docstrings, or a test_*.py beside it, or end it with "
    "`big_bang(YourWorld())`. It has no example, test or world, so nothing was checked."
)


class Checklist:
    """Checks one program in a `folder`. Each time that the `result` grows, it is shown to someone.

    Once the program has been `played`, that holds its first world and the input, for a film.
    """

    def __init__(
        self, folder: Path, orders: Orders, on_progress: Callable[[Result], None] = lambda _: None
    ) -> None:
        self.result = Result("")
        self.played: tuple[World | Party, list[Event] | None] | None = None
        own = (str(folder), "<doctest")  # and not the teacher's tests, which may take long
        self.timeout = Timeout(max(3, orders.timeout / 6), lambda file: file.startswith(own))
        self._folder, self._orders, self._on_progress = folder, orders, on_progress

    def check(self, path: Path, server: Path | None = None) -> Result:
        """Check the program at a path, whose universe may be in a file of its own."""
        with self.timeout, self._stage("loading"):
            served = Program.load(server).require_served() if server else None
            program = Program.load(path)
            subject = Subject(program, served or program.served)
            with program.importable():
                self._check(subject)
        return self.finish()

    def note(self, finding: Finding) -> None:
        """Count a finding against the program. After an endless loop, the next gets less time."""
        if isinstance(finding.error, Stuck):
            self.timeout.seconds = 1
        fault, faults = fault_of(finding, self.result.stage, self._folder), self.result.faults
        if len(faults) < _MOST_FAULTS and all(fault[1:4] != other[1:4] for other in faults):
            faults.append(fault)
            self._on_progress(self.result)

    def finish(self) -> Result:
        """Make the verdict final."""
        self.result.stage = DONE
        self._on_progress(self.result)
        return self.result

    def _check(self, subject: Subject) -> None:
        result, orders, own_tests = self.result, self._orders, subject.program.tests
        with self._stage("contract"):
            self._check_contract(subject)
        with self._stage("examples"):
            from fishy._marking.checks.examples import run_examples

            run_examples(subject.program.examples, self._note_example)
        if orders.replay:
            with self._stage("replay"):
                self._play_recording(subject, Path(orders.replay))
        if orders.tests or own_tests:
            from fishy._marking.checks.pytest_files import run_own_tests, run_teachers_tests
        if orders.tests:  # before the student's own, which could change the program
            with self._stage("tests"):
                run_teachers_tests(Path(orders.tests), subject, self._marker(result.tests))
        if own_tests:
            with self._stage("own tests"):
                run_own_tests(own_tests, subject, self._marker(result.own_tests))
        if not (self.played or result.faults or any(map(any, result.marks.values()))):
            with self._stage("examples"):
                self.note(Finding("nothing", _NOTHING_TO_CHECK, None))

    @contextmanager
    def _stage(self, name: str) -> Iterator[None]:
        self.result.stage = name
        self._on_progress(self.result)
        try:
            yield
        except BaseException as error:
            self.note(Finding.of_error(error))

    def _check_contract(self, subject: Subject) -> None:
        if first := subject.to_play():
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
        report = search(first, seconds=seconds, **options)
        for finding in filter(None, [report.failure, *report.warnings]):
            self.note(finding)
        return report

    def _note_example(self, finding: Finding | None) -> None:
        self.result.examples.append(finding is None)
        if finding:
            self.note(finding)

    def _marker(self, marks: dict[str, bool]) -> Callable[[str, Finding | None], None]:
        def mark(name: str, finding: Finding | None) -> None:
            marks[name] = finding is None
            if finding and finding.message:
                self.note(evolve(finding, message=f"{name}: {finding.message}"))
            self._on_progress(self.result)

        return mark
